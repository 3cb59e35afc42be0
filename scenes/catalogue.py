"""Every game's box and scenes, in the order of the title screen. The scenes are imported on first use."""

from typing import TYPE_CHECKING

from game.catalogue import GAMES
from scenes.app.game_list import GameList
from scenes.getaway.box import BOX as GETAWAY_BOX
from scenes.mayday.box import BOX as MAYDAY_BOX

if TYPE_CHECKING:
    from scenes.app.game_ui import AnyGameUI


def _getaway() -> "AnyGameUI":
    from scenes.getaway.game_ui import GetawayUI

    return GetawayUI()


def _mayday() -> "AnyGameUI":
    from scenes.mayday.game_ui import MaydayUI

    return MaydayUI()


GAME_UIS = GameList({GETAWAY_BOX: _getaway, MAYDAY_BOX: _mayday}, GAMES)
