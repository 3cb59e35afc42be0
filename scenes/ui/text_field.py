"""A text field."""

from scenes.ui import fonts
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Widget
from scenes.ui.editing import TextEditor
from scenes.ui.geometry import Box
from scenes.ui.theme import BOLD, CRIMSON, INK, LAMPLIGHT, PAPER, SAND, UMBER, mixed
from scenes.ui.typeset import Text


def field(
    ui: Canvas, id: str, box: Box, entry: TextEditor, prompt: Text, wrong: bool = False, size: float = 30
) -> None:
    """`prompt` shows while it is empty. A first click selects all of it, and a second places the caret."""
    inner = box.inset(16, 8)
    size = max(size, min(ui.text_size(size), inner.h * 0.85))
    editing = ui.attention.focused == id
    if not editing:
        entry.composing = ""
    text = entry.text[: entry.caret] + entry.composing + entry.text[entry.caret :]
    caret = entry.caret + (entry.composing_caret if entry.composing else 0)
    scale = ui.viewport.scale

    def width(start: int, end: int) -> float:
        return fonts.width(text[start:end], BOLD, max(4, round(size * scale))) / scale

    # Too long a text scrolls, to keep the caret in sight.
    first = next(index for index in range(caret + 1) if width(index, caret) < inner.w - 4 or index == caret)
    last = next(index for index in range(len(text), first - 1, -1) if width(first, index) < inner.w or index == first)

    def x_of(index: int) -> float:
        return inner.x + width(first, min(max(index, first), last))

    def place(share: float) -> None:
        entry.place(min(range(first, last + 1), key=lambda index: abs(x_of(index) - box.x - share * box.w)))

    def mark(start: int, end: int, y: float, h: float, colour: str) -> None:
        if x_of(end) > x_of(start):
            ui.rect(Box(x_of(start), y, x_of(end) - x_of(start), h), colour)

    lit = ui.add(Widget(id, box, prompt, radius=12, drag=place, entry=entry, value=entry.text))
    edge = CRIMSON if wrong else INK if editing or lit else mixed(SAND, UMBER, 0.5)
    ui.rect(box, PAPER, 12, edge=edge, width=4 if editing or wrong else 2)
    if not text:
        ui.text(prompt, inner.trimmed(left=6), size * 0.8, UMBER)
    if not editing:
        ui.text(text, inner, size, INK, BOLD, grows=False)
        return
    mark(*entry.selection, inner.y, inner.h, LAMPLIGHT)
    mark(entry.caret, entry.caret + len(entry.composing), inner.bottom - 2, 3, INK)
    ui.text(text[first:last], inner.trimmed(right=-4), size, INK, BOLD, grows=False)
    ui.rect(Box(x_of(caret) - 1, inner.y + 2, 3, inner.h - 4), INK)
