"""After an unexpected error: the game is kept, its screen is taken away, and the title says what happened."""

from __future__ import annotations

from contextlib import suppress
from functools import partial
from types import TracebackType
from typing import TYPE_CHECKING

from assets.phrases import Phrase
from game.records import write_save
from scenes.app.app import App
from scenes.app.crash import Crashed, write_log, write_somewhere
from scenes.ui.widgets import PLAIN
from scenes.ui.widgets.dialog import OK, Answer, Dialog

if TYPE_CHECKING:
    from scenes.app.match.match_scene import MatchScene


class Recovery:
    """Wraps each frame. Raises Crashed if another error comes before the dialog about the last one is answered."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._dialog: Dialog | None = None
        self._kept: list[Phrase] = []

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, trace: TracebackType | None) -> bool:
        if not isinstance(error, Exception):
            return False
        app = self._app
        stack = self._app.stack
        again = self._dialog in stack.scenes
        game = app.match_scene
        if game and not game.stored:
            game = None
        if game or not again:
            self._kept = [self._keep(game)] if game else []
        if not again:
            try:
                self._offer(game, write_log(error, app.home))
            except Exception as second:
                error = second  # Its log shows the first error too.
            else:
                return True
        raise Crashed(*self._kept, write_log(error, app.home), language=stack.language) from error

    def _keep(self, game: MatchScene) -> Phrase:
        with suppress(Exception):
            game.flow.visits.hide()  # A look that the error has cut short is announced like any other.
        with suppress(Exception):
            game.host.save()
            if not game.host.save_error:
                return Phrase("crash.saved")
        with suppress(Exception):
            if path := write_somewhere(write_save(game.host.to_save), ".yaml", self._app.home):
                return Phrase("crash.copied", file=path)
        return Phrase("crash.unsaved")

    def _offer(self, game: MatchScene | None, log: Phrase) -> None:
        app = self._app
        stack = self._app.stack
        app.show_title()
        stack.new_screen(forget_pointer=True)
        text = Phrase("crash.text", game=self._kept[0], log=log) if game else log
        answers = [OK]
        if game:
            # From the match in memory, so that even a game that no disk would take goes on.
            resume = partial(app.show_match, game.game_ui, game.host, resumed=True)
            answers = [
                Answer("crash.resume", Phrase("pause.menu.resume"), resume),
                Answer("crash.title", Phrase("pause.menu.leave"), app.go_home, PLAIN),
            ]
        self._dialog = Dialog(stack, Phrase("crash.title"), text, answers)
        stack.push(self._dialog)
