"""Rounded boxes with smooth edges."""

import math
from typing import NamedTuple

from pygame import Surface

from scenes.ui.art import sprites
from scenes.ui.geometry import Size
from scenes.ui.theme import Colour, Shadow

Corners = tuple[float, float, float, float]  # From the top left, clockwise.


class Shape(NamedTuple):
    size: Size
    fill: Colour | None
    corners: Corners
    edge: Colour | None
    width: float
    dashed: bool
    fade_to: Colour | None
    shadow: Shadow | None


def end_width(shape: Shape, scale: float) -> int:
    """Measure the ends of a shape's sprite, between which every column looks alike."""
    rounding = min(max(shape.corners) * scale, shape.size[1] / 2)
    return math.ceil(max(rounding, shape.width * scale, 1)) + 2 * sprites.shadow_pad(shape.shadow, scale) + 2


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
    left, top, right, bottom = inset, inset, size[0] - inset, size[1] - inset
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
