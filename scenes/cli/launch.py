"""`hotseat [FILE]`: open the window and run the app."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from game.core.errors import GameError
from game.storage.home import data_home
from scenes.cli import console
from scenes.cli.environment import load_pygame, window_language

if TYPE_CHECKING:
    from scenes.app.app import App
    from scenes.app.runner import Runner


def launch(file: Path | None, prepare: "Callable[[App], None] | None" = None) -> int:
    """Run the app, after `prepare`, and give the exit status. Whatever goes wrong is said in one line."""
    try:
        load_pygame()
    except GameError as error:
        console.warn(error.cause)
        return 1
    try:
        runner = open_app(data_home(), window_language())
        if prepare:
            prepare(runner.app)
        return runner.run(file)
    except Exception as error:
        _give_up(error)
        return 1


def open_app(home: Path, language: str) -> "Runner":
    """Open the window and put the app in it. pygame must be loaded, which is why the imports wait until here."""
    from scenes.app.first_window import open_window

    window = open_window(home)

    # The art thread draws the title's pictures meanwhile.
    from scenes.app.runner import Runner
    from scenes.catalogue import GAME_UIS

    return Runner(window, GAME_UIS, home, language)


def _give_up(error: Exception) -> None:
    from scenes.app import crash  # It needs pygame too.

    crashed = error if isinstance(error, crash.Crashed) else crash.Crashed(crash.write_log(error))
    title, text = crashed.wording(crashed.language or window_language())
    console.warn(f"{title}: {text}".replace("\n", " "))
    crash.show_natively(title, text)
