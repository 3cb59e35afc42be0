"""Turns the SVG art into pixels: whole, or in bands that two threads can share."""

from functools import cache
from itertools import pairwise
from typing import NamedTuple
from xml.etree import ElementTree

import pygame
from pygame import Rect, Surface

from assets import ROOT, AssetError
from scenes.ui.art import sprites
from scenes.ui.geometry import Box, Point, Size, Viewport

# Backdrops are drawn this far beyond the stage, for windows of other shapes.
BLEED = Box(-320, -180, 2560, 1440)

_SVG = "http://www.w3.org/2000/svg"
ElementTree.register_namespace("", _SVG)  # SDL reads no prefixes.
# Each band of a backdrop parses the whole drawing again, so they are few.
BAND_PIXELS = 450_000
_MOST_BANDS = 10


class _Drawing(NamedTuple):
    size: tuple[float, float]
    view: Box
    body: str  # One group, to be framed at any size.


@cache
def _source(name: str) -> _Drawing:
    try:
        root = ElementTree.parse(ROOT / "art" / f"{name}.svg").getroot()
        size = float(root.attrib.pop("width")), float(root.attrib.pop("height"))
        view = Box(*map(float, root.attrib.pop("viewBox").replace(",", " ").split()))
    except OSError as error:
        raise AssetError(f"assets/art/{name}.svg: {error.strerror}") from error
    except ElementTree.ParseError as error:
        raise AssetError(f"assets/art/{name}.svg: {error}") from error
    except (KeyError, ValueError, TypeError) as error:
        raise AssetError(
            f"assets/art/{name}.svg: the root needs width, height and viewBox, in plain numbers"
        ) from error
    root.tag = f"{{{_SVG}}}g"
    return _Drawing(size, view, ElementTree.tostring(root, "unicode"))


def natural_size(name: str) -> tuple[float, float]:
    return _source(name).size


def _rasterised(name: str, view: Box, size: Size) -> Surface:
    """Draw that part of a picture, stretched to that size."""
    frame = f'width="{size[0]}" height="{size[1]}" viewBox="{view.x} {view.y} {view.w} {view.h}"'
    return sprites.rasterised(
        f'<svg xmlns="{_SVG}" {frame} preserveAspectRatio="none">{_source(name).body}</svg>', size
    )


def draw_piece(name: str, size: Size) -> Surface:
    return piece_band(name, size, 0, size[1])


def piece_band(name: str, size: Size, top: int, bottom: int) -> Surface:
    view = _source(name).view
    part = view.part(0, view.h * top / size[1], view.w, view.h * (bottom - top) / size[1])
    return sprites.premultiplied(_rasterised(name, part, (size[0], bottom - top)))


def _covered(viewport: Viewport) -> Rect:
    """Find the part of a window that backdrops reach."""
    bleed = Rect(viewport.to_pixel((BLEED.x, BLEED.y)), viewport.pixels(BLEED.w, BLEED.h)).inflate(-2, -2)
    return Rect((0, 0), viewport.size).clip(bleed)


def band_rows(viewport: Viewport) -> list[Rect]:
    """Split a window into bands, for two threads to share and to keep the rasteriser's own memory small."""
    w, h = viewport.size
    area = _covered(viewport)
    count = min(_MOST_BANDS, area.w * area.h // BAND_PIXELS + 1)
    cuts = sorted({0, h, *(area.top + area.h * index // count for index in range(1, count))})
    return [Rect(0, top, w, bottom - top) for top, bottom in pairwise(cuts)]


def shifted(name: str, shift: Point) -> str:
    """Name a backdrop as moved by so many stage pixels. It stays one opaque picture, which is the cheapest to show."""
    return f"{name}@{shift[0]}@{shift[1]}" if any(shift) else name


def backdrop_band(name: str, viewport: Viewport, rows: Rect) -> Surface:
    name, *shift = name.split("@")
    if shift:
        left, top = viewport.to_pixel((float(shift[0]), float(shift[1])))
        viewport = viewport._replace(left=left, top=top)
    band = Surface(rows.size, 0, 32)
    part = _covered(viewport).clip(rows)
    place = part.move(0, -rows.top)
    view = Box(*viewport.to_stage(part.topleft), part.w / viewport.scale, part.h / viewport.scale)
    # SDL's own blending is the quick one between surfaces that order their channels differently.
    band.blit(_rasterised(name, view, part.size), place, special_flags=pygame.BLEND_ALPHA_SDL2)
    _extend(band, place)
    return band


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
