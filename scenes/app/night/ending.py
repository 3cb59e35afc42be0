"""The ending of a night's game, which leads on to the next game or to the awards."""

from collections.abc import Iterable
from functools import partial

from assets.phrases import Phrase
from game.core.host import Host
from game.night.series import night_of
from scenes.app.game_ui import AnyGameUI
from scenes.app.match.ending import Ending
from scenes.app.navigator import Navigator
from scenes.app.night.evening import Evening, round_name
from scenes.app.night.show import AwardShow
from scenes.app.night.standings import Standings
from scenes.app.parts.menu import FootButton
from scenes.ui.widgets import Button


class NightEnding(Ending):
    def __init__(self, app: Navigator, game_ui: AnyGameUI, host: Host, art: Iterable[str]) -> None:
        super().__init__(app, game_ui, host, art)
        self._evening = Evening(app, night_of(host.match, app.library), host.match)
        self._players = self._evening.night.scored(self._players)

    def rematch(self) -> None:
        stack = self._app.stack
        if not self._evening.night.over:
            self._evening.play_on()
        elif not any(isinstance(scene, AwardShow) for scene in stack.scenes):  # The phones may ask twice.
            stack.push(AwardShow(self._evening))

    def _way_out(self) -> Button:
        standings = partial(self._app.stack.push, Standings(self._evening))
        return FootButton("night.standings", Phrase("night.standings.title"), standings, icon="icon/list")

    def _way_on(self, default: bool) -> Button:
        night = self._evening.night
        text = Phrase("night.awards") if night.over else round_name(night.upcoming)
        if ready := self._ready_phones():
            text = Phrase("night.ready", onward=text, **dict(ready.values))
        icon = "icon/trophy" if night.over else "icon/play"
        return FootButton("ending.rematch", text, self.rematch, icon=icon, default=default)
