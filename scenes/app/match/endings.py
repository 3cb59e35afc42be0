"""Chooses a finished match's ending: a rival's, a game night's or the usual one."""

from collections.abc import Iterable

from game.core.host import Host
from game.session.ladder import meeting
from scenes.app.game_ui import AnyGameUI
from scenes.app.match.ending import Ending
from scenes.app.navigator import Navigator
from scenes.app.night.ending import NightEnding
from scenes.app.rivals.ending import RivalEnding


def ending_for(app: Navigator, game_ui: AnyGameUI, host: Host, art: Iterable[str]) -> Ending:
    setup = host.match.setup
    if met := meeting(setup.players):
        return RivalEnding(app, game_ui, host, art, met)
    if setup.night_round and not setup.practice:
        return NightEnding(app, game_ui, host, art)
    return Ending(app, game_ui, host, art)
