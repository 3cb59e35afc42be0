"""Operations on surfaces. Every sprite has premultiplied alpha, so that sprites made of sprites keep clean edges."""

import io
import math
from functools import lru_cache

import pygame
from pygame import Surface

from scenes.ui.geometry import Size
from scenes.ui.theme import Colour, Shadow

OVER = pygame.BLEND_PREMULTIPLIED

Area = tuple[int, int, int, int]
Blit = tuple[Surface, Area, Area | None, int]  # What, where, which part of it, and how.


def blank(size: Size) -> Surface:
    return Surface(size, pygame.SRCALPHA, 32)


def paint(surface: Surface, blits: list[Blit]) -> None:
    surface.blits(blits, doreturn=False)  # type: ignore[arg-type]  # The stubs omit that an area may be None.


@lru_cache(maxsize=4)  # The compositor knows a sprite by its identity.
def unblended(sprite: Surface) -> Surface:
    """Give a view of a sprite whose opaque parts are copied, which is three times as quick as blending them."""
    view = sprite.subsurface(sprite.get_rect())
    view.set_alpha(None)
    return view


def rasterised(svg: str, size: Size) -> Surface:
    """Draw an SVG, with straight alpha, in the loader's own pixel format."""
    return pygame.image.load_sized_svg(io.BytesIO(svg.encode()), size)


def premultiplied(surface: Surface) -> Surface:
    # Blending is several times faster when both surfaces order their channels alike.
    return surface.convert(blank((1, 1))).premul_alpha_ip()


def trimmed(sprite: Surface) -> Surface:
    """Drop empty rows, as many above as below so that the centre stays put."""
    # `get_bounding_rect` would take longer than drawing a line of text does.
    pixels = sprite.get_buffer().raw
    empty = bytes(sprite.get_pitch())
    spare = 0
    while 2 * spare + 2 < sprite.height:
        skipped = spare * len(empty)
        if not (pixels.startswith(empty, skipped) and pixels.endswith(empty, 0, len(pixels) - skipped)):
            break
        spare += 1
    return sprite.subsurface(0, spare, sprite.width, sprite.height - 2 * spare).copy() if spare else sprite


def tinted(sprite: Surface, colour: Colour) -> Surface:
    return _multiplied(sprite.copy(), pygame.Color(colour).premul_alpha())


def shadowed(sprite: Surface, shadow: Shadow, scale: float) -> Surface:
    """Lay the sprite over its own shadow, padded alike on every side so that its centre stays put."""
    offset = shadow[0] * scale
    blur = shadow[1] * scale
    opacity = shadow[2]
    pad = shadow_pad(shadow, scale)
    size = sprite.width + 2 * pad, sprite.height + 2 * pad
    shade = blank(size)
    shade.blit(sprite, (pad, pad + round(offset)), special_flags=OVER)
    # Blurring a small copy looks the same and costs far less.
    shrink = max(1.5, blur / 1.5)
    small = pygame.transform.smoothscale(shade, (max(3, round(size[0] / shrink)), max(3, round(size[1] / shrink))))
    for _ in range(2 if blur > 3 else 1):
        small = _blurred(small)
    small = _multiplied(small, pygame.Color(0, 0, 0, round(255 * opacity)))
    pygame.transform.smoothscale(small, size, shade)
    shade.blit(sprite, (pad, pad), special_flags=OVER)
    return shade


def _blurred(sprite: Surface) -> Surface:
    """Average each pixel with those round it, in a fifth of the time that `box_blur` takes."""
    for dx, dy in ((1, 0), (0, 1)):
        third = _multiplied(sprite, pygame.Color(85, 85, 85, 85))
        sprite = third.copy()
        sprite.fblits([(third, (dx, dy)), (third, (-dx, -dy))], pygame.BLEND_RGBA_ADD)
    return sprite


def shadow_pad(shadow: Shadow | None, scale: float) -> int:
    return math.ceil((shadow[0] + 2 * shadow[1]) * scale) + 1 if shadow else 0


def posed(sprite: Surface, angle: float, zoom: float, squeeze: float, opacity: float, rough: bool = False) -> Surface:
    """Squeeze a sprite sideways, zoom it, turn it anticlockwise in degrees and fade it, all about its centre.

    `rough` does without smoothing, which is much quicker.
    """
    result = sprite
    if zoom != 1 or squeeze != 1:
        size = max(1, round(sprite.width * zoom * squeeze)), max(1, round(sprite.height * zoom))
        scale = pygame.transform.scale if rough else pygame.transform.smoothscale
        result = scale(result, size)
    if angle % 90 and not rough:
        padded = blank((result.width + 4, result.height + 4))
        padded.blit(result, (2, 2), special_flags=OVER)
        result = pygame.transform.rotozoom(padded, angle, 1)
    elif angle:
        result = pygame.transform.rotate(result, angle)
    if opacity < 1:
        level = round(255 * opacity)
        result = _multiplied(result.copy() if result is sprite else result, pygame.Color(level, level, level, level))
    return result


def stretched(sprite: Surface, size: Size) -> Surface:
    """Enlarge a sprite by repeating its middle column and row."""
    for axis in (0, 1):
        old = sprite.size
        extra = size[axis] - sprite.size[axis]
        if extra <= 0:
            continue
        half = old[axis] // 2
        wider = blank((size[0], old[1]) if axis == 0 else (old[0], size[1]))
        for start, length, to, to_length in (
            (0, half, 0, half),
            (half, 1, half, extra),
            (half, old[axis] - half, half + extra, old[axis] - half),
        ):
            source = sprite.subsurface((start, 0, length, old[1]) if axis == 0 else (0, start, old[0], length))
            target = wider.subsurface((to, 0, to_length, old[1]) if axis == 0 else (0, to, old[0], to_length))
            pygame.transform.scale(source, target.size, target)
        sprite = wider
    return sprite


def _multiplied(sprite: Surface, colour: pygame.Color) -> Surface:
    sprite.fill(colour, special_flags=pygame.BLEND_RGBA_MULT)
    return sprite
