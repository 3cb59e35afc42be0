"""`hotseat [FILE]`: open the window and run the app."""

import gc
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from game.core.errors import GameError
from game.core.home import data_home
from scenes.cli.environment import load_pygame, system_language

if TYPE_CHECKING:
    from scenes.app.app import App

# pygame holds these to be optional. The title needs none, and the mixer is imported when it is opened.
_SPARE_PARTS = ("mixer", "mixer_music", "_debug")


def launch(file: Path | None, prepare: "Callable[[App], None] | None" = None) -> int:
    """Run the app, after `prepare`, and give the exit status. Whatever goes wrong is said in one line."""
    gc.disable()  # Loading makes many objects and no garbage. The runner starts the collector again.
    try:
        with _left_out(_SPARE_PARTS):
            load_pygame(meanwhile=_import_ahead)
    except GameError as error:
        from scenes.cli.console import warn

        warn(error.cause)
        return 1
    try:
        from scenes.app.bootstrap import Bootstrap

        bootstrap = Bootstrap(system_language(), data_home())

        from scenes.catalogue import GAME_UIS

        if not file:
            bootstrap.show_title(GAME_UIS.boxes)

        from scenes.app.runner import Runner

        runner = Runner(bootstrap, GAME_UIS)
        if prepare:
            prepare(runner.app)
        return runner.run(file)
    except Exception as error:
        _give_up(error)
        return 1


@contextmanager
def _left_out(parts: tuple[str, ...]) -> Iterator[None]:
    """Make these modules of pygame's fail to import, for the time being."""
    names = {f"pygame.{part}" for part in parts} - sys.modules.keys()
    sys.modules.update(dict.fromkeys(names))  # type: ignore[arg-type]  # None is Python's mark for that.
    try:
        yield
    finally:
        for name in names:
            del sys.modules[name]


def _import_ahead() -> None:
    with suppress(Exception):  # The main thread imports the same, and reports any failure.
        from importlib.resources import files

        import scenes.app.bootstrap  # noqa: F401

        data_home()
        files("pygame")  # As a new window does, to find its icon.


def _give_up(error: Exception) -> None:
    from scenes.app import crash
    from scenes.cli import console

    crashed = error if isinstance(error, crash.Crashed) else crash.Crashed(crash.write_log(error))
    title, text = crashed.wording(crashed.language or system_language())
    console.warn(f"{title}: {text}".replace("\n", " "))
    crash.show_natively(title, text)
