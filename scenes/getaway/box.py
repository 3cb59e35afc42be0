"""The game's box. It is drawn at launch, so it imports nothing else of the game."""

from assets.phrases import Phrase
from scenes.app.game_box import GameBox
from scenes.ui.canvas import Canvas
from scenes.ui.geometry import Box
from scenes.ui.sizes import TITLE_XL
from scenes.ui.theme import AMBER, CREAM, NIGHT
from scenes.ui.widgets import NAVY, heading, lettering


def _draw_logo(ui: Canvas, box: Box) -> None:
    lettering(ui, Phrase("getaway_box.logo_first"), box.part(42, 40, 400, 120), 112, AMBER, [(NIGHT, 4, 5)])
    heading(ui, Phrase("getaway_box.logo_second"), box.part(44, 170, 400, 60), CREAM, TITLE_XL)


BOX = GameBox("getaway", Phrase("getaway_box.title"), Phrase("getaway_box.minutes"), range(2, 3), NAVY, _draw_logo)
