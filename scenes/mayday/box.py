"""The game's box. It is drawn at launch, so it imports none of the game's screens."""

from assets.phrases import Phrase
from game.mayday.text.progress import progress
from scenes.app.game_box import GameBox
from scenes.ui.layout import Lettering, Node, Row
from scenes.ui.theme import CABIN, CREAM, HEAD, LAMPLIGHT
from scenes.ui.widgets import TEAL


def _logo() -> Node:
    first = Lettering(Phrase("mayday_box.logo_first"), 92, CREAM, shadows=[(CABIN, 5, 5)])
    second = Lettering(Phrase("mayday_box.logo_second"), 58, LAMPLIGHT, face=HEAD, shadows=[(CABIN, 3, 3)])
    return Row(first.at_most(360), second.margin(top=16), gap=22).part(0.046, 0.079, 0.88, 0.216)


BOX = GameBox(
    id="mayday",
    title=Phrase("mayday_box.title"),
    minutes=Phrase("mayday_box.minutes"),
    players=range(5, 9),
    style=TEAL,
    logo=_logo,
    progress=progress,
)
