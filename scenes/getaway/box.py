"""The game's box. It is drawn at launch, so it imports none of the game's screens."""

from assets.phrases import Phrase
from game.getaway.text.progress import progress
from scenes.app.game_box import GameBox
from scenes.ui.layout import Column, Lettering, Node, heading
from scenes.ui.sizes import TITLE_XL
from scenes.ui.theme import AMBER, CREAM, NIGHT
from scenes.ui.widgets import NAVY


def _logo() -> Node:
    first = Lettering(Phrase("getaway_box.logo_first"), 112, AMBER, shadows=[(NIGHT, 4, 5)])
    second = heading(Phrase("getaway_box.logo_second"), CREAM, TITLE_XL)
    return Column(first.sized(h=120), second.sized(h=60), gap=10).part(0.057, 0.072, 0.54, 0.35)


BOX = GameBox(
    id="getaway",
    title=Phrase("getaway_box.title"),
    minutes=Phrase("getaway_box.minutes"),
    players=range(2, 3),
    style=NAVY,
    logo=_logo,
    progress=progress,
)
