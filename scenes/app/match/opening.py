"""The poster that sets the scene before a new game."""

from dataclasses import dataclass

from scenes.app.game_ui import AnyGameUI
from scenes.app.menu_parts import BACKDROP, panel
from scenes.flow.game_text import Poster
from scenes.ui.canvas import Canvas
from scenes.ui.geometry import Box
from scenes.ui.sizes import TITLE_S
from scenes.ui.theme import AMBER, CREAM, HEAD, Shadow

_PANEL = Box(170, 50, 1580, 980)
_PICTURE = Box(210, 90, 1500, 624)
_HEADLINE = Box(230, 744, 1460, 110)
_STORY = Box(270, 860, 1380, 136)


@dataclass
class OpeningPoster:
    game_ui: AnyGameUI
    poster: Poster

    def draw(self, ui: Canvas) -> None:
        ui.backdrop(BACKDROP)
        panel(ui, _PANEL, self.game_ui.dark)
        ui.rect(_PICTURE.inset(-10), CREAM, 30, shadow=Shadow.CARD)
        ui.art(self.poster.art, _PICTURE)
        ui.text(self.poster.headline, _HEADLINE, 84, AMBER, HEAD, "centre")
        ui.text(self.poster.story, _STORY, TITLE_S, CREAM, align="centre", lines=3)
