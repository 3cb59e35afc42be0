"""Turns the SVG art into pixels: whole, or in bands that two threads can share."""

import re
from functools import cache
from itertools import pairwise

import pygame
from pygame import Rect, Surface

from assets import ROOT, AssetError
from scenes.ui import sprites
from scenes.ui.geometry import Box, Size, Viewport

# Backdrops are drawn this far beyond the stage, for windows of other shapes.
BLEED = Box(-320, -180, 2560, 1440)

_ROOT_TAG = re.compile(r'<svg [^>]*width="([\d.]+)" height="([\d.]+)" viewBox="([^"]+)"\s*>')
# A backdrop begins with rectangles of full width, which vary only from top to bottom, and then perhaps a soft glow.
_LAYERS = re.compile(
    r'\s*(<defs>.*?</defs>)?((?:\s*<rect x="-320" y="[^"]+" width="2560" [^>]*/>)*)(\s*<circle fill="url[^>]*/>)?(.*)',
    re.DOTALL,
)
_GLOW_STEP = 8  # Pixels between the points at which a glow is worked out.
# Each band of a backdrop parses the whole drawing again, so they are few.
BAND_PIXELS, _MOST_BANDS = 450_000, 10


@cache
def _source(name: str) -> tuple[float, float, str, str]:
    """Read an SVG's width, height, view box and body."""
    try:
        text = (ROOT / "art" / f"{name}.svg").read_text("utf-8")
    except OSError as error:
        raise AssetError(f"assets/art/{name}.svg: {error.strerror}") from error
    root = _ROOT_TAG.search(text)
    if not root:
        raise AssetError(f"assets/art/{name}.svg: the root needs width, height and viewBox")
    return float(root[1]), float(root[2]), root[3], text[root.end() :]


def natural_size(name: str) -> tuple[float, float]:
    return _source(name)[:2]


def _rasterised(view: str, body: str, size: Size) -> Surface:
    root = f'width="{size[0]}" height="{size[1]}" viewBox="{view}" preserveAspectRatio="none"'
    return sprites.rasterised(f'<svg xmlns="http://www.w3.org/2000/svg" {root}>{body}', size)


def draw_piece(name: str, size: Size) -> Surface:
    return sprites.premultiplied(_rasterised(*_source(name)[2:], size))


def piece_band(name: str, size: Size, top: int, bottom: int) -> Surface:
    _, _, view, body = _source(name)
    x, y, w, h = map(float, view.split())
    part = f"{x} {y + h * top / size[1]} {w} {h * (bottom - top) / size[1]}"
    return sprites.premultiplied(_rasterised(part, body, (size[0], bottom - top)))


def _covered(viewport: Viewport) -> Rect:
    """Find the part of a window that backdrops reach."""
    bleed = Rect(viewport.to_pixel((BLEED.x, BLEED.y)), viewport.pixels(BLEED.w, BLEED.h)).inflate(-2, -2)
    return Rect((0, 0), viewport.size).clip(bleed)


def band_rows(viewport: Viewport) -> list[Rect]:
    """Split a window into bands, for two threads to share and to keep the rasteriser's own memory small."""
    (w, h), area = viewport.size, _covered(viewport)
    count = min(_MOST_BANDS, area.w * area.h // BAND_PIXELS + 1)
    cuts = sorted({0, h, *(area.top + area.h * index // count for index in range(1, count))})
    return [Rect(0, top, w, bottom - top) for top, bottom in pairwise(cuts)]


def draw_band(screen: Surface, name: str, viewport: Viewport, rows: Rect) -> None:
    # Not drawn in a subsurface: scaling into one locks the whole screen against the other thread.
    screen.blit(backdrop_band(name, viewport, rows), rows)


def backdrop_band(name: str, viewport: Viewport, rows: Rect) -> Surface:
    def drawn(body: str, part: Rect, step: int = 1) -> Surface:
        x, y = viewport.to_stage(part.topleft)
        view = f"{x} {y} {part.w / viewport.scale} {part.h / viewport.scale}"
        return _rasterised(view, body, (part.w // step, part.h // step))

    band, part = Surface(rows.size, 0, 32), _covered(viewport).clip(rows)
    place = part.move(0, -rows.top)
    stripes, glow, rest = _layers(name)
    # Stretching one column is many times quicker than the rasteriser's filling.
    column = drawn(stripes, Rect(part.centerx, part.y, 4, part.h)).subsurface(0, 0, 1, part.h)
    pygame.transform.scale(column.convert(band), place.size, band.subsurface(place))
    # SDL's own blending is the quick one between surfaces that order their channels differently.
    if glow:
        # Enlarging puts the first point on one corner and the last on the other, so they overhang by half a step.
        size = [(length // _GLOW_STEP + 1) * _GLOW_STEP for length in part.size]
        points = drawn(glow, Rect(part.topleft, size).inflate(_GLOW_STEP, _GLOW_STEP), _GLOW_STEP)
        band.blit(pygame.transform.smoothscale(points, size), place, special_flags=pygame.BLEND_ALPHA_SDL2)
    band.blit(drawn(rest, part), place, special_flags=pygame.BLEND_ALPHA_SDL2)
    _extend(band, place)
    return band


def _layers(name: str) -> tuple[str, str, str]:
    """Split a backdrop into its stripes, its glow if it has one, and all that lies on them."""
    found = _LAYERS.match(_source(name)[3])
    assert found
    defs, stripes, glow, rest = found.groups("")
    return f"{defs}{stripes}</svg>", glow and f"{defs}{glow}</svg>", defs + rest


def _extend(surface: Surface, area: Rect) -> None:
    """Repeat the edges of `area` out to the surface's own, for a window longer than the bleed."""
    w, h = surface.size
    for edge, margin in (
        ((area.left, area.top, 1, area.h), (0, area.top, area.left, area.h)),
        ((area.right - 1, area.top, 1, area.h), (area.right, area.top, w - area.right, area.h)),
        ((0, area.top, w, 1), (0, 0, w, area.top)),
        ((0, area.bottom - 1, w, 1), (0, area.bottom, w, h - area.bottom)),
    ):
        if margin[2] and margin[3]:
            surface.blit(pygame.transform.scale(surface.subsurface(edge), margin[2:]), margin[:2])
