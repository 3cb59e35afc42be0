"""The poster that sets the scene before a new game."""

from dataclasses import dataclass

from game.session.game_text import Poster
from scenes.app.game_ui import AnyGameUI
from scenes.app.parts.menu import BACKDROP
from scenes.ui.layout import Art, Backdrop, Column, Node, Panel, Paragraph, Stack, Title
from scenes.ui.sizes import TITLE_S
from scenes.ui.theme import AMBER, CREAM, Shadow
from scenes.ui.widgets import panel

_PICTURE = (1500, 624)


@dataclass
class OpeningPoster:
    game_ui: AnyGameUI
    poster: Poster

    def build(self) -> Node:
        poster = Column(
            Panel(Art(self.poster.art).sized(*_PICTURE).margin(10), fill=CREAM, radius=30, shadow=Shadow.CARD),
            Title(self.poster.headline, 84, AMBER, align="centre").margin(20, 0, top=20),
            Paragraph(self.poster.story, TITLE_S, CREAM, align="centre").margin(70, 0).grow(),
        )
        return Stack(Backdrop(BACKDROP), panel(self.game_ui.dark, poster.margin(30)).margin(170, 50))
