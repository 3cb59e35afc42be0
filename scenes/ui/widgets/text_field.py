"""A text field with its caret, its selection and an input method's composition."""

import os
from dataclasses import KW_ONLY, dataclass
from functools import cached_property
from itertools import accumulate

import pygame

from assets.phrases import Phrase
from scenes.ui.canvas import Canvas
from scenes.ui.geometry import Box
from scenes.ui.input.controls import Widget
from scenes.ui.input.editing import TextEditor
from scenes.ui.layout.containers import Panel, Stack
from scenes.ui.layout.node import Extent, Node
from scenes.ui.layout.text import Label
from scenes.ui.sizes import EDGE_M, ROUND_S, TEXT_XL
from scenes.ui.text import fonts
from scenes.ui.text.typeset import Text
from scenes.ui.theme import BOLD, CRIMSON, INK, LAMPLIGHT, PAPER, SAND, UMBER, Colour, mixed

_CARET = 3
_AIR = 13  # Above the text and below it.


def input_method_is_out_of_reach() -> bool:
    """Tell whether the desktop types through IBus, which pygame's SDL lacks and whose XIM server it refuses."""
    return "@im=ibus" in os.environ.get("XMODIFIERS", "") and pygame.display.get_driver() == "x11"


@dataclass(eq=False)
class TextField(Node):
    """A field that shows `prompt` while it is empty. A first click selects all, and a second places the caret.

    A `live` field shows its caret even without the focus.
    """

    id: str
    entry: TextEditor
    prompt: Text
    _: KW_ONLY
    wrong: bool = False
    size: float = TEXT_XL
    live: bool = False

    def measure(self, ui: Canvas, room: Extent) -> Extent:
        return Extent(room.w, ui.text_size(self.size) + 2 * _AIR)

    def draw(self, ui: Canvas, box: Box) -> None:
        entry = self.entry
        inner = box.inset(16, 8)
        size = max(self.size, min(ui.text_size(self.size), inner.h * 0.85))
        line = _Line(entry, inner, size, ui.viewport.scale)
        focused = ui.attention.focused == self.id
        editing = focused or self.live
        hint = Phrase("ui.paste_instead") if focused and not self.live and input_method_is_out_of_reach() else None
        widget = Widget(
            self.id,
            box,
            self.prompt,
            hint=hint,
            radius=ROUND_S,
            drag=lambda share: line.place_caret(box.x + share * box.w),
            entry=entry,
            value=entry.text,
        )
        lit = ui.add(widget)
        edge = CRIMSON if self.wrong else INK if editing or lit else mixed(SAND, UMBER, 0.5)
        Panel(
            None if line.text else Label(self.prompt, size * 0.8, UMBER).at(inner.trimmed(left=6)),
            line.being_edited() if editing else Label(line.text, size, face=BOLD, grows=False).at(inner),
            fill=PAPER,
            radius=ROUND_S,
            edge=edge,
            edge_width=EDGE_M if editing or self.wrong else 2,
        ).draw(ui, box)


class _Line:
    """A field's text as it lies in its box, scrolled to keep the caret in sight."""

    def __init__(self, entry: TextEditor, box: Box, size: float, scale: float) -> None:
        self._entry = entry
        self._box = box
        self._size = size
        self._scale = scale
        self._pixels = max(4, round(size * scale))
        self._caret = entry.caret + entry.composing_caret
        self.text = entry.with_composition

    def being_edited(self) -> Node:
        box = self._box
        entry = self._entry
        underline = box._replace(y=box.bottom - 2, h=3)
        return Stack(
            *self._marks(*entry.selection, box, LAMPLIGHT),
            *self._marks(entry.caret, entry.caret + len(entry.composing), underline, INK),
            Label(self._in_sight, self._size, face=BOLD, grows=False).at(box.trimmed(right=-4)),
            Panel(fill=INK).at(box.inset(0, 2)._replace(x=self._x_of(self._caret) - 1, w=_CARET)),
        )

    def place_caret(self, x: float) -> None:
        if not self._entry.composing:
            stops = [stop for stop in self._entry.stops if self._shown.start <= stop <= self._shown.stop]
            self._entry.place(min(stops, key=lambda stop: abs(self._x_of(stop) - x)))

    @cached_property
    def _shown(self) -> range:
        return _fitting(self.text, self._caret, self._pixels, (self._box.w - _CARET) * self._scale)

    @property
    def _in_sight(self) -> str:
        return self.text[self._shown.start : self._shown.stop]

    @cached_property
    def _extents(self) -> list[tuple[float, float]]:
        """The x at which each character in sight begins and ends."""
        extents = fonts.extents(self._in_sight, BOLD, self._pixels)
        return [(self._box.x + begins / self._scale, self._box.x + ends / self._scale) for begins, ends in extents]

    def _x_of(self, index: int) -> float:
        if index > self._shown.start:
            return self._extents[index - self._shown.start - 1][1]
        return self._extents[0][0] if self._extents else self._box.x

    def _marks(self, start: int, end: int, band: Box, colour: Colour) -> list[Node]:
        extents = (extent for index, extent in zip(self._shown, self._extents, strict=True) if start <= index < end)
        return [Panel(fill=colour).at(band._replace(x=min(each), w=max(each) - min(each) + 1)) for each in extents]


def _fitting(text: str, caret: int, pixels: int, room: float) -> range:
    """Scroll a long text just far enough to keep the caret in sight."""
    stops = sorted({0, caret, *accumulate(map(len, fonts.clusters(text)))})
    first = next(stop for stop in stops if stop == caret or fonts.width(text[stop:caret], BOLD, pixels) < room)
    last = next(stop for stop in stops[::-1] if stop == caret or fonts.width(text[first:stop], BOLD, pixels) < room)
    return range(first, last)
