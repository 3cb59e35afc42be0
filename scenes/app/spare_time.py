"""What the app does while nothing moves, so that a later press or animation need not wait for it."""

import gc
import time
from collections.abc import Hashable, Iterator
from importlib import import_module

from assets.phrases import chapter
from scenes.app.app import App
from scenes.app.crash import write_log
from scenes.app.menus.title import TitleScreen

_SLICE = 0.008  # Seconds of each frame. A press waits for no more than this and one step.
# Once a generation's count passes ten, Python collects it, which takes from 4 ms to several frames and may fall in any.
_COLLECTION_NEAR = 6


class SpareTime:
    def __init__(self, app: App) -> None:
        self._app = app
        self._steps: Iterator[object] = iter(())
        self._chosen_for: Hashable = None

    def use(self) -> bool:
        """Work for part of a frame. Returns whether more is left."""
        near = [generation for generation in (1, 2) if gc.get_count()[generation] >= _COLLECTION_NEAR]
        if near and not self._app.stack.canvas.movers:
            gc.collect(max(near))
            return True
        self._choose_work()
        until = time.perf_counter() + _SLICE
        try:
            return any(time.perf_counter() > until for _ in self._steps)
        except Exception as error:
            # The game needs none of this work, and would meet the same error each time that it was resumed.
            write_log(error, self._app.home)
            return False

    def _choose_work(self) -> None:
        stack = self._app.stack
        base = stack.scenes[0]
        scene = None if isinstance(base, TitleScreen) else self._app.match_scene
        ended = bool(scene and scene.context.snapshot.hindsight)
        situation = base, ended, stack.sprite_cache.viewport, stack.language, stack.large_text
        if situation == self._chosen_for:
            return
        self._chosen_for = situation
        if scene:
            from scenes.app.match.rehearsal import rehearsal

            self._steps = rehearsal(self._app.off_stage(), scene)
        else:
            self._steps = self._loading()

    def _loading(self) -> Iterator[object]:
        """Load what a game needs and the title does not."""
        app = self._app
        yield import_module("game.session.match_flow")
        yield import_module("scenes.app.match.match_scene")
        for game in app.game_uis:
            yield app.game_uis[game]
            yield chapter(app.stack.language, game)
