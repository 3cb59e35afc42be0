"""The question before a move that loses on the spot or names a room that is ruled out."""

from assets.phrases import Phrase
from scenes.getaway.text.words import phrase
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Action
from scenes.ui.dialog import card
from scenes.ui.geometry import Box
from scenes.ui.sizes import TEXT_XL
from scenes.ui.theme import INK
from scenes.ui.widgets import DANGER, button

# High on the screen, where none of the presses that lead here can have left the pointer over its final button.
_CARD = Box(400, 24, 1120, 350)
_BUTTON_HEIGHT = 76


def draw_warning(ui: Canvas, move: Phrase, warning: Phrase, think_again: Action, play: Action) -> None:
    """Draw it as part of the table, so that it goes with its prompt if a phone answers first."""
    ui.cover()
    inside = card(ui, _CARD, phrase("warning.title"), "icon/warning")
    ui.text(warning, inside.trimmed(bottom=_BUTTON_HEIGHT + 20), TEXT_XL, INK, lines=2)
    no, yes = inside.trimmed(top=inside.h - _BUTTON_HEIGHT).columns(2, 28)
    button(ui, "warning.no", no, phrase("warning.think_again"), think_again, default=True, size=TEXT_XL)
    button(ui, "warning.yes", yes, move, play, DANGER, guarded=True, size=TEXT_XL)
