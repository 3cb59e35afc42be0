"""A chart's curve, as a smooth-edged sprite."""

from typing import NamedTuple

from pygame import Surface

from scenes.ui.art import sprites
from scenes.ui.geometry import Box, Point, Size
from scenes.ui.theme import Colour

WIDTH = 5  # Of the line, in stage pixels. The sprite is larger than its plot by this much all round.
_SHADE = 0.22


class Curve(NamedTuple):
    size: Size
    values: tuple[float, ...]
    colour: Colour


def place(plot: Box, values: tuple[float, ...], index: int) -> Point:
    """Find where one of the evenly spaced values, from 0 to 1, lies on a plot."""
    return plot.x + plot.w * index / max(1, len(values) - 1), plot.bottom - plot.h * values[index]


def render(curve: Curve, scale: float) -> Surface:
    """Draw the line, and shade the area under it."""
    (w, h), values, colour = curve
    plot = Box(0, 0, w, h).inset(WIDTH * scale)
    line = "M" + "L".join("{:.1f} {:.1f}".format(*place(plot, values, index)) for index in range(len(values)))
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{w}" height="{h}">'
        f'<path d="{line}V{plot.bottom:.1f}H{plot.x:.1f}Z" fill="{colour}" fill-opacity="{_SHADE}"/>'
        f'<path d="{line}" fill="none" stroke="{colour}" stroke-width="{WIDTH * scale:.2f}"'
        ' stroke-linejoin="round" stroke-linecap="round"/></svg>'
    )
    return sprites.premultiplied(sprites.rasterised(svg, curve.size))
