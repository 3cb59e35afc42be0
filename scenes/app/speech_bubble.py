"""A speech bubble in its speaker's colour, to be drawn with `Canvas.piece`."""

from assets.phrases import Phrase
from game.core.setup import Player
from scenes.app.portraits import emblem
from scenes.ui.canvas import Canvas, Pose
from scenes.ui.geometry import Box
from scenes.ui.sizes import EDGE_M, EDGE_S, ROUND_L, ROUND_M
from scenes.ui.theme import BOLD, CREW, INK, PAPER, Colour

TAIL = 14  # Room above and below the body, for the tail.
MARGINS = 66  # Round the words, with the speaker's sign.


def speech_bubble(ui: Canvas, box: Box, speaker: Player, text: Phrase, tip: float, above: bool, size: int) -> None:
    """Draw a bubble that lies `above` its speaker or below, with its tail `tip` from its left."""
    colour, body = CREW[speaker.portrait].fill, box.inset(0, TAIL)
    ui.rect(body, PAPER, ROUND_L, edge=colour, width=EDGE_S)
    ui.piece(_diamond, Box.around((tip, body.bottom - 4 if above else body.y + 4), 24), colour, pose=Pose(45))
    ui.rect(body.inset(3), PAPER, ROUND_M)
    emblem(ui, speaker, Box.around((body.x + 28, body.cy), 34), ring=False)
    ui.text(text, body.trimmed(MARGINS - 14, 2, 14, 2), size, INK, BOLD, lines=3 if body.h > 80 else 2)


def _diamond(ui: Canvas, box: Box, edge: Colour) -> None:
    ui.rect(box, PAPER, 3, edge=edge, width=EDGE_M)
