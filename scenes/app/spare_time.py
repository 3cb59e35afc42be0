"""What the app does while nothing moves, so that a later press need not wait for it."""

import time
from collections.abc import Hashable, Iterator
from importlib import import_module

from assets.phrases import chapter
from game.core.setup import Setup
from scenes.app.app import App
from scenes.app.menus.title import TitleScreen

_SLICE = 0.008  # Seconds of each frame. A press waits for no more than this and one step.
_DONE = object()


class SpareTime:
    def __init__(self, app: App) -> None:
        self._app = app
        self._steps: Iterator[object] = iter(())
        self._made_for: Hashable = None

    def use(self) -> bool:
        """Work for part of a frame. Returns whether more is left."""
        self._choose_work()
        until = time.perf_counter() + _SLICE
        while next(self._steps, _DONE) is not _DONE:
            if time.perf_counter() > until:
                return True
        return False

    def _choose_work(self) -> None:
        stack = self._app.stack
        wanted = stack.scenes[0], stack.sprite_cache, stack.language, stack.large_text
        if wanted != self._made_for:
            self._made_for = wanted
            self._steps = self._loading() if isinstance(stack.scenes[0], TitleScreen) else self._rehearsing()

    def _loading(self) -> Iterator[object]:
        """Load what a game needs and the title does not."""
        app = self._app
        yield import_module("game.session.match_flow")
        yield import_module("scenes.app.match.match_scene")
        for game in app.game_uis:
            yield app.game_uis[game]
            yield chapter(app.stack.language, game)

    def _rehearsing(self) -> Iterator[None]:
        """Make the sprites of stand-in games at the table that is being played, if there is one."""
        from scenes.app.match.rehearsal import rehearsal
        from scenes.ui.rehearsing import rehearse

        app = self._app
        if scene := app.match_scene:
            setup = scene.host.match.setup
            table = Setup(setup.players, setup.options, voting=setup.voting)
            yield from rehearse(rehearsal(app.off_stage(), scene.game_ui, table), app.stack.canvas.blank())
