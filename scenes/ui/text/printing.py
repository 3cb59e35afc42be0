"""Where set lines come to lie in a box, and their pictures."""

from functools import lru_cache
from typing import Literal, NamedTuple

from scenes.ui.art import sprites
from scenes.ui.art.sprite_cache import Printed, Sprite
from scenes.ui.geometry import Box
from scenes.ui.text import fonts
from scenes.ui.text.typeset import LEADING, Setting, as_read
from scenes.ui.theme import Colour, Face

Align = Literal["left", "centre", "right"]
SHARES = {"left": 0, "centre": 0.5, "right": 1}


class Line(NamedTuple):
    """One line as it is drawn, and so the key of its sprite. `pixels` and `spacing` are real ones."""

    text: str
    face: Face
    pixels: int
    colour: Colour
    spacing: int

    def sprite(self) -> Sprite:
        return Sprite(sprites.trimmed(fonts.render(*self)))


@lru_cache(maxsize=512)  # Most of a screen's words lie where they lay on the screen before.
def printed(
    setting: Setting, box: Box, *, key: str, colour: Colour, align: Align, top: bool
) -> tuple[Printed, list[tuple[Line, Box]]]:
    """Place each line, centred in the box's height unless `top`, and describe the whole."""
    style = setting.style
    em = setting.pixels / style.scale
    height = em + (len(setting.lines) - 1) * em * LEADING
    y = box.y if top else box.cy - height / 2

    def place(pixels: int, y: float, h: float) -> Box:
        w = max(1, pixels) / style.scale
        return Box(box.x + (box.w - w) * SHARES[align], y, w, h)

    lines = [
        (Line(text, style.face, setting.pixels, colour, style.spacing), place(width, y + index * em * LEADING, em))
        for index, (text, width) in enumerate(zip(setting.lines, setting.widths, strict=True))
    ]
    filled = place(max(setting.widths), y, height)
    return Printed(tuple(map(as_read, setting.lines)), filled, colour, setting.cut and bool(key), key, em), lines
