"""The focus ring, the shade on a pressed widget, and the note that explains whatever is hovered or focused."""

from assets.phrases import Phrase
from scenes.ui.art.shapes import Look
from scenes.ui.canvas import Canvas
from scenes.ui.geometry import STAGE, Box
from scenes.ui.input.pad_prompts import draw_prompts
from scenes.ui.layout.containers import Panel
from scenes.ui.layout.node import Extent
from scenes.ui.layout.text import Paragraph
from scenes.ui.sizes import EDGE_L, ROUND_S
from scenes.ui.text.typeset import Text
from scenes.ui.theme import CREAM, INK, LAMPLIGHT, NIGHT, PAPER, Shadow, faded

_SIZE = 24
_WIDEST = 560


def draw_attention(ui: Canvas, notice: Text | None = None) -> None:
    attention = ui.attention
    widget = next((widget for widget in ui.widgets if attention.on(widget.id)), None)
    field = next((each for each in ui.widgets if each.entry and each.id == attention.focused), None)
    if widget and attention.pressed == widget.id and widget.press and not widget.why_not:
        ui.rect(widget.box, Look(faded(INK, 0.22), widget.radius))
    if widget and attention.keyboard:
        # Light inside dark, so that it shows on any ground.
        ui.rect(widget.box.inset(-10), Look(None, widget.radius + 10, edge=INK, width=9))
        ui.rect(widget.box.inset(-8), Look(None, widget.radius + 8, edge=PAPER, width=EDGE_L))
    draw_prompts(ui)
    if field and field.hint and widget in (None, field):
        _draw_note(ui, field.hint, field.box)  # For as long as the player types.
    elif widget and attention.too_soon == widget.id:
        _draw_note(ui, Phrase("ui.too_soon"), widget.box)
    elif widget and (note := widget.why_not or widget.hint) and not attention.hushed:
        _draw_note(ui, note, widget.box)
    if notice:
        _draw_note(ui, notice, STAGE._replace(h=0))


def _draw_note(ui: Canvas, note: Text, beside: Box) -> None:
    text = Paragraph(note, _SIZE, CREAM).at_most(_WIDEST * ui.text_size(_SIZE) / _SIZE).margin(22, 14)
    panel = Panel(text, fill=NIGHT, radius=ROUND_S, edge=LAMPLIGHT, shadow=Shadow.CARD)
    w, h = panel.extent(ui, Extent(STAGE.w, STAGE.h))
    y = beside.y - h - 16 if beside.y > h + 28 else min(beside.bottom + 16, STAGE.h - h - 12)
    box = Box(min(max(beside.cx - w / 2, 12), STAGE.w - w - 12), y, w, h)
    ui.conceal(box.inset(-12))
    panel.place(ui, box)
