"""Every game's scenes, in the order of the title screen."""

from scenes.app.game_ui import AnyGameUI
from scenes.getaway.game_ui import GetawayUI
from scenes.mayday.game_ui import MaydayUI

GAME_UIS: dict[str, AnyGameUI] = {game_ui.id: game_ui for game_ui in (GetawayUI(), MaydayUI())}
