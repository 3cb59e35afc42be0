"""What the title screen shows of a game, which needs none of the game's screens."""

from collections.abc import Callable
from typing import Any, NamedTuple

from assets.phrases import Phrase
from scenes.ui.layout import Node
from scenes.ui.widgets import Style


class GameBox(NamedTuple):
    id: str
    title: Phrase
    minutes: Phrase
    players: range  # As printed on the box. A test holds it to the rules' seat counts.
    style: Style  # Of buttons that suit the box.
    logo: Callable[[], Node]  # The lettering on the art `box`, at its full size.
    progress: Callable[[Any], Phrase]  # How far the game at that table has come, for Continue.
