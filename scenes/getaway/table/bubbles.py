"""The bots' speech bubbles. They lie between the street and each speaker's panel, where they hide nothing."""

from assets.phrases import Phrase
from game.getaway.pieces import CRIMINAL, NEGOTIATOR
from scenes.app.speech_bubble import MARGINS, TAIL, speech_bubble
from scenes.getaway.table.layout import CRIMINAL_PANEL, NEGOTIATOR_PANEL
from scenes.getaway.table.shown_table import ShownTable
from scenes.getaway.text.banter import speeches
from scenes.ui.canvas import Canvas
from scenes.ui.geometry import Box
from scenes.ui.theme import BOLD, Shadow

_SIZE = 24
_HEIGHT = 48
_TIP = 68  # From the bubble's left, so that the tail points at the portrait.
LANES = {
    NEGOTIATOR: Box(NEGOTIATOR_PANEL.x, NEGOTIATOR_PANEL.bottom + 6, NEGOTIATOR_PANEL.w, _HEIGHT),
    CRIMINAL: Box(CRIMINAL_PANEL.x - 10, CRIMINAL_PANEL.y - 4 - _HEIGHT, CRIMINAL_PANEL.w + 30, _HEIGHT),
}


def draw_bubbles(ui: Canvas, shown: ShownTable) -> None:
    for seat, line in speeches(shown.context.snapshot):
        box = LANES[seat]._replace(w=min(LANES[seat].w, width_for(ui, line))).inset(0, -TAIL)
        ui.piece(speech_bubble, box, shown.players[seat - 1], line, _TIP, seat == CRIMINAL, _SIZE, shadow=Shadow.CARD)


def width_for(ui: Canvas, line: Phrase) -> float:
    """Give the width of a bubble that holds the line unshrunk."""
    return ui.measure(line, _SIZE, BOLD) + MARGINS + 4
