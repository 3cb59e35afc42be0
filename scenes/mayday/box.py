"""The game's box. It is drawn at launch, so it imports nothing else of the game."""

from assets.phrases import Phrase
from scenes.app.game_box import GameBox
from scenes.ui.canvas import Canvas
from scenes.ui.geometry import Box
from scenes.ui.theme import CABIN, CREAM, HEAD, LAMPLIGHT
from scenes.ui.widgets import TEAL, lettering


def _draw_logo(ui: Canvas, box: Box) -> None:
    first = lettering(ui, Phrase("mayday_box.logo_first"), box.part(34, 44, 360, 120), 92, CREAM, [(CABIN, 5, 5)])
    second = Box(first.right + 22, box.y + 72, 270, 80)
    lettering(ui, Phrase("mayday_box.logo_second"), second, 58, LAMPLIGHT, [(CABIN, 3, 3)], HEAD)


BOX = GameBox("mayday", Phrase("mayday_box.title"), Phrase("mayday_box.minutes"), range(5, 9), TEAL, _draw_logo)
