"""Draws a text field with its caret, its selection and an input method's composition."""

import os
from functools import cache
from itertools import accumulate

import pygame

from assets.phrases import Phrase
from scenes.ui import fonts
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Widget
from scenes.ui.editing import TextEditor
from scenes.ui.geometry import Box
from scenes.ui.sizes import ROUND_S
from scenes.ui.theme import BOLD, CRIMSON, INK, LAMPLIGHT, PAPER, SAND, UMBER, mixed
from scenes.ui.typeset import Text

_CARET = 3


def input_method_is_out_of_reach() -> bool:
    """Tell whether the desktop types through IBus, which pygame's SDL lacks and whose XIM server it refuses."""
    return "@im=ibus" in os.environ.get("XMODIFIERS", "") and pygame.display.get_driver() == "x11"


def field(
    ui: Canvas,
    id: str,
    box: Box,
    entry: TextEditor,
    prompt: Text,
    wrong: bool = False,
    size: float = 30,
    live: bool = False,
) -> None:
    """Draw a field that shows `prompt` while it is empty. A first click selects all, and a second places the caret.

    A `live` field shows its caret even without the focus.
    """
    inner = box.inset(16, 8)
    size = max(size, min(ui.text_size(size), inner.h * 0.85))
    focused = ui.attention.focused == id
    editing = focused or live
    text, scale = entry.with_composition, ui.viewport.scale
    pixels = max(4, round(size * scale))
    caret = entry.caret + entry.composing_caret

    @cache
    def in_sight() -> tuple[range, list[tuple[float, float]]]:
        """Give the characters that fit round the caret, and the x at which each begins and ends."""
        shown = _fitting(text, caret, pixels, (inner.w - _CARET) * scale)
        extents = fonts.extents(text[shown.start : shown.stop], BOLD, pixels)
        return shown, [(inner.x + begins / scale, inner.x + ends / scale) for begins, ends in extents]

    def x_of(index: int) -> float:
        shown, extents = in_sight()
        return extents[index - shown.start - 1][1] if index > shown.start else extents[0][0] if extents else inner.x

    def place(share: float) -> None:
        if not entry.composing:
            shown = in_sight()[0]
            stops = [stop for stop in entry.stops if shown.start <= stop <= shown.stop]
            entry.place(min(stops, key=lambda stop: abs(x_of(stop) - box.x - share * box.w)))

    def mark(start: int, end: int, y: float, h: float, colour: str) -> None:
        for index, extent in zip(*in_sight(), strict=True):
            if start <= index < end:
                ui.rect(Box(min(extent), y, max(extent) - min(extent) + 1, h), colour)

    hint = Phrase("ui.paste_instead") if focused and not live and input_method_is_out_of_reach() else None
    lit = ui.add(Widget(id, box, prompt, hint=hint, radius=ROUND_S, drag=place, entry=entry, value=entry.text))
    edge = CRIMSON if wrong else INK if editing or lit else mixed(SAND, UMBER, 0.5)
    ui.rect(box, PAPER, ROUND_S, edge=edge, width=4 if editing or wrong else 2)
    if not text:
        ui.text(prompt, inner.trimmed(left=6), size * 0.8, UMBER)
    if not editing:
        ui.text(text, inner, size, INK, BOLD, grows=False)
        return
    mark(*entry.selection, inner.y, inner.h, LAMPLIGHT)
    mark(entry.caret, entry.caret + len(entry.composing), inner.bottom - 2, 3, INK)
    shown = in_sight()[0]
    ui.text(text[shown.start : shown.stop], inner.trimmed(right=-4), size, INK, BOLD, grows=False)
    ui.rect(Box(x_of(caret) - 1, inner.y + 2, _CARET, inner.h - 4), INK)


def _fitting(text: str, caret: int, pixels: int, room: float) -> range:
    """Scroll a long text just far enough to keep the caret in sight."""
    stops = sorted({0, caret, *accumulate(map(len, fonts.clusters(text)))})
    first = next(stop for stop in stops if stop == caret or fonts.width(text[stop:caret], BOLD, pixels) < room)
    last = next(stop for stop in stops[::-1] if stop == caret or fonts.width(text[first:stop], BOLD, pixels) < room)
    return range(first, last)
