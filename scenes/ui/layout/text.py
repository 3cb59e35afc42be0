"""Text that measures itself, so that a longer language or large text makes room."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import KW_ONLY, dataclass

from scenes.ui.canvas import Canvas
from scenes.ui.geometry import Box
from scenes.ui.layout.containers import Column, Stack
from scenes.ui.layout.node import CENTRE, Child, Extent, Node
from scenes.ui.sizes import TEXT_M, TEXT_S
from scenes.ui.text.printing import SHARES, Align
from scenes.ui.text.typeset import FULLEST, LEADING, Text
from scenes.ui.theme import AMBER, BODY, HEAD, INK, LOGO, Colour, Face

MANY = 99  # Lines, for a paragraph.
_ICON_SIDE = 1.04  # In ems.
_ICON_LEAD = 1.46  # An icon and the gap after it, in ems.
_SLACK = 0.01  # For rounding, so that a caption fits the width that it asked for.


@dataclass(eq=False)
class Label(Node):
    """Text on at most that many `lines`. In too small a box it shrinks, and then shortens the names in it.

    It is centred in its height unless `top`. Lettering that is part of a picture does not grow with large text.
    """

    text: Text
    size: float = TEXT_S
    colour: Colour = INK
    _: KW_ONLY
    face: Face = BODY
    align: Align = "left"
    lines: int = 1
    top: bool = False
    spacing: float = 0
    grows: bool = True

    def measure(self, ui: Canvas, room: Extent) -> Extent:
        setting = ui.set_text(
            self.text, room, self.size, self.face, lines=self.lines, spacing=self.spacing, grows=self.grows
        )
        scale = ui.viewport.scale
        # With a pixel to spare, so that rounding never makes it shrink.
        return Extent((max(setting.widths) + 1) / scale, setting.pixels / scale * LEADING * len(setting.lines))

    def draw(self, ui: Canvas, box: Box) -> None:
        self._print(ui, box, self.colour)

    def _print(self, ui: Canvas, box: Box, colour: Colour) -> None:
        ui.text(
            self.text,
            box,
            size=self.size,
            colour=colour,
            face=self.face,
            align=self.align,
            lines=self.lines,
            top=self.top,
            spacing=self.spacing,
            grows=self.grows,
        )


@dataclass(eq=False, kw_only=True)
class Title(Label):
    """A label in the face of names and headings."""

    face: Face = HEAD


@dataclass(eq=False, kw_only=True)
class Paragraph(Label):
    lines: int = MANY


@dataclass(eq=False, kw_only=True)
class Lettering(Label):
    """A logo's line over drop shadows, each given as (colour, dx, dy)."""

    shadows: Sequence[tuple[Colour, float, float]]
    face: Face = LOGO

    def draw(self, ui: Canvas, box: Box) -> None:
        for colour, dx, dy in self.shadows:
            self._print(ui, box.moved(dx, dy), colour)
            del ui.labels[-1:]  # A shadow is not there to be read. A survey has no labels.
        super().draw(ui, box)


@dataclass(eq=False, kw_only=True)
class Caption(Title):
    """A line of text after an icon of the same colour and size."""

    icon: str | None = None
    align: Align = "centre"

    def measure(self, ui: Canvas, room: Extent) -> Extent:
        size = self._size_in(ui, room)
        return Extent(min(room.w, self._width(ui, size)), size * LEADING)

    def draw(self, ui: Canvas, box: Box) -> None:
        size = self._size_in(ui, Extent(box.w, box.h))
        width = self.measure(ui, Extent(box.w, box.h)).w
        both = box.part((box.w - width) * SHARES[self.align], 0, width, box.h)
        if self.icon:
            side = size * _ICON_SIDE
            ui.art(self.icon, Box.around((both.x + side / 2, box.cy), side), self.colour)
        align = "left" if self.icon else self.align
        line = Label(self.text, size, self.colour, face=self.face, align=align, spacing=self.spacing, grows=False)
        line.draw(ui, both.trimmed(left=self._lead(size)))

    def _size_in(self, ui: Canvas, room: Extent) -> float:
        if not (ui.large_text and self.grows):
            return self.size
        size = min(ui.text_size(self.size), room.h * FULLEST)
        while size > self.size and self._width(ui, size) > room.w + _SLACK:
            size = math.ceil(size) - 1
        return max(self.size, size)

    def _width(self, ui: Canvas, size: float) -> float:
        return self._lead(size) + ui.measure(self.text, size, self.face, self.spacing, grows=False)

    def _lead(self, size: float) -> float:
        return size * _ICON_LEAD if self.icon else 0


def heading(text: Text, colour: Colour = AMBER, size: float = TEXT_M, *, align: Align = "left") -> Label:
    """Make a letter-spaced heading. Its text is written in capitals where the language has them."""
    return Title(text, size, colour, align=align, spacing=size / 14)


def two_lines(first: Child, second: Child) -> Node:
    """Make a line with a lesser one under it, in the middle of their cell's height."""
    return Column(first, second, justify=CENTRE)


class TellingApart(Stack):
    """A tree in which these names are shortened so that they still differ. It holds for the dialogs above too."""

    def __init__(self, names: Iterable[str], *children: Child) -> None:
        super().__init__(*children)
        self.names = list(names)

    def draw(self, ui: Canvas, box: Box) -> None:
        ui.tell_apart(self.names)
        super().draw(ui, box)
