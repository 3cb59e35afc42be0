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
from scenes.ui.layout import Node
from scenes.ui.widgets import MAIN, PLAIN, Button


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

    def _buttons(self) -> list[Node]:
        night = self._evening.night
        _, debrief, review, _ = super()._buttons()
        button = partial(Button, size=38, guarded=True)
        onward = Phrase("night.awards") if night.over else round_name(night.upcoming)
        if ready := self._app.phones and self._app.phones.rematch_label():
            onward = Phrase("night.ready", onward=onward, **dict(ready.values))
        icon = "icon/trophy" if night.over else "icon/play"
        return [
            button("night.standings", Phrase("night.standings.title"), self._standings, style=PLAIN, icon="icon/list"),
            debrief,
            review,
            button("ending.rematch", onward, self.rematch, style=MAIN, icon=icon, default=True),
        ]

    def _standings(self) -> None:
        self._app.stack.push(Standings(self._evening))
