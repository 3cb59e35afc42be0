"""Rounded boxes with smooth edges."""

import math
from functools import lru_cache
from typing import NamedTuple

from pygame import Surface

from scenes.ui.art import sprites
from scenes.ui.geometry import Box, Size, Viewport
from scenes.ui.theme import Colour, Shadow

Corners = tuple[float, float, float, float]  # From the top left, clockwise.

_MIDDLE = 96  # The length of the part that is repeated along a large box.
_LARGE = 300_000  # The stage pixels of a box whose opaque slices are worth telling apart.


class Look(NamedTuple):
    """A rounded box of any size. The edge lies inside it, and `fade_to` is the fill at its foot."""

    fill: Colour | None
    radius: float | Corners = 0
    edge: Colour | None = None
    width: float = 2  # Of the edge.
    dashed: bool = False
    fade_to: Colour | None = None
    shadow: Shadow | None = None


class Shape(NamedTuple):
    size: Size
    fill: Colour | None
    corners: Corners = (0, 0, 0, 0)
    edge: Colour | None = None
    width: float = 0  # Of the edge.
    dashed: bool = False
    fade_to: Colour | None = None
    shadow: Shadow | None = None


class Slices(NamedTuple):
    """A shape as parts of a smaller one, the `core`, which boxes of many sizes share."""

    core: Shape
    size: Size  # With its shadow.
    parts: tuple[tuple[int, int, sprites.Area], ...]  # Where each goes, and which part of the core's sprite it is.


@lru_cache(maxsize=1024)
def laid(look: Look, box: Box, viewport: Viewport) -> tuple[Shape, list[tuple[sprites.Area, sprites.Area, bool]]]:
    """Give the core that a box is cut from and, for each slice, its places in window and core, and if it is solid."""
    fill, radius, edge, width, dashed, fade_to, shadow = look
    corners = radius if isinstance(radius, tuple) else (radius, radius, radius, radius)
    size = viewport.pixels(box.w, box.h)
    shape = Shape(size, fill, corners, edge=edge, width=width, dashed=dashed, fade_to=fade_to, shadow=shadow)
    core, size, parts = sliced(shape, viewport.scale)
    left, top = viewport.corner(box, *size)
    opaque = fill and not dashed and all(len(colour) == len("#RRGGBB") for colour in (fill, edge, fade_to) if colour)
    copied = bool(opaque) and box.w * box.h > _LARGE

    def solid(x: int, y: int, w: int, h: int) -> bool:
        return copied and 0 < x < core.size[0] - w and (not shadow or 0 < y < core.size[1] - h)

    return core, [((left + x, top + y, *area[2:]), area, solid(*area)) for x, y, area in parts]


def sliced(shape: Shape, scale: float) -> Slices:
    """Cut a shape into its corners and a repeated middle, which take a fraction of the memory."""
    w, h = shape.size
    pad = sprites.shadow_pad(shape.shadow, scale)
    rounding = min(max(shape.corners) * scale, w / 2, h / 2)
    end = math.ceil(max(rounding, shape.width * scale, 1)) + pad + 2  # Past it, every row or column looks alike.
    longest = 2 * end + round(_MIDDLE * scale)
    core_w = w if shape.dashed or w < 2 * end else longest
    core_h = h if shape.dashed or shape.fade_to or h < 2 * end else longest
    parts = tuple(
        (x, y, (left, top, part_w, part_h))
        for y, top, part_h in _spans(h + 2 * pad, core_h + 2 * pad, end + pad)
        for x, left, part_w in _spans(w + 2 * pad, core_w + 2 * pad, end + pad)
    )
    return Slices(shape._replace(size=(core_w, core_h)), (w + 2 * pad, h + 2 * pad), parts)


def _spans(length: int, core: int, end: int) -> list[tuple[int, int, int]]:
    """Cover a length with spans of a shorter core: (where it goes, where in the core it starts, its length)."""
    if length == core:
        return [(0, 0, length)]
    middle = core - 2 * end
    if length < core:
        return [(0, 0, length - end), (length - end, core - end, end)]
    starts = range(core - end, length - end, middle)
    last = length - starts[-1]
    return [(0, 0, core - end), *((start, end, middle) for start in starts[:-1]), (starts[-1], core - last, last)]


def render(shape: Shape, scale: float) -> Surface:
    """Draw a shape. Only the corners are rasterised and blurred; the plain middle is stretched."""
    w, h = shape.size
    corners = tuple(min(radius * scale, w / 2, h / 2) for radius in shape.corners)
    width = max(1.0, shape.width * scale) if shape.edge else 0
    pad = sprites.shadow_pad(shape.shadow, scale)
    core = 2 * math.ceil(max(*corners, width) + pad) + 3
    small = shape.size if shape.dashed else (min(w, core), h if shape.fade_to else min(h, core))
    sprite = sprites.premultiplied(sprites.rasterised(_svg(shape, small, corners, width), small))
    if shape.shadow:
        sprite = sprites.shadowed(sprite, shape.shadow, scale)
    return sprites.stretched(sprite, (w + 2 * pad, h + 2 * pad))


def _svg(shape: Shape, size: Size, corners: tuple[float, ...], width: float) -> str:
    parts = [f'<svg xmlns="http://www.w3.org/2000/svg" width="{size[0]}" height="{size[1]}">']
    if shape.fill:
        paint = _paint("fill", shape.fill)
        if shape.fade_to:
            stops = "".join(
                f'<stop offset="{at}" stop-color="{colour[:7]}" stop-opacity="{_opacity(colour)}"/>'
                for at, colour in enumerate((shape.fill, shape.fade_to))
            )
            parts.append(f'<linearGradient id="g" x1="0%" y1="0%" x2="0%" y2="100%">{stops}</linearGradient>')
            paint = 'fill="url(#g)"'
        parts.append(f'<path d="{_outline(size, corners, width / 2)}" {paint}/>')
    if shape.edge:
        dash = _dashes(size, corners, width) if shape.dashed else ""
        stroke = f'fill="none" {_paint("stroke", shape.edge)} stroke-width="{width:.2f}" {dash}'
        parts.append(f'<path d="{_outline(size, corners, width / 2)}" {stroke}/>')
    return "".join(parts) + "</svg>"


def _dashes(size: Size, corners: tuple[float, ...], width: float) -> str:
    """Space dashes to end in a gap, since the SVG loader draws a dash that is cut short from unset memory."""
    rounding = sum(max(0.0, radius - width / 2) for radius in corners) * (2 - math.pi / 2)
    length = 2 * (size[0] + size[1] - 2 * width) - rounding + width / 2
    period = length / max(1, round(length / (width * 5.5)))
    return f'stroke-dasharray="{period * 0.55:.5f} {period * 0.45:.5f}"'


def _outline(size: Size, corners: tuple[float, ...], inset: float) -> str:
    left = inset
    top = inset
    right = size[0] - inset
    bottom = size[1] - inset
    a, b, c, d = (max(0.0, radius - inset) for radius in corners)
    ends = (
        ((right - b, top), b, (right, top + b)),
        ((right, bottom - c), c, (right - c, bottom)),
        ((left + d, bottom), d, (left, bottom - d)),
        ((left, top + a), a, (left + a, top)),
    )
    sides = (f"L{x:.2f} {y:.2f}A{r:.2f} {r:.2f} 0 0 1 {to[0]:.2f} {to[1]:.2f}" for (x, y), r, to in ends)
    return f"M{left + a:.2f} {top:.2f}{''.join(sides)}Z"


def _paint(attribute: str, colour: Colour) -> str:
    return f'{attribute}="{colour[:7]}" {attribute}-opacity="{_opacity(colour)}"'


def _opacity(colour: Colour) -> str:
    return f"{int(colour[7:] or 'FF', 16) / 255:.3f}"
