"""`hotseat [FILE]`: open the window and run the app."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from game.core.errors import GameError
from game.storage.home import data_home
from scenes.cli import console
from scenes.cli.environment import load_pygame, system_language

if TYPE_CHECKING:
    from scenes.app.app import App


def launch(file: Path | None, prepare: "Callable[[App], None] | None" = None) -> int:
    """Run the app, after `prepare`, and give the exit status. Whatever goes wrong is said in one line."""
    try:
        load_pygame()
    except GameError as error:
        console.warn(error.cause)
        return 1
    try:
        # These need pygame, which is only now known to be there.
        from scenes.app.runner import Runner
        from scenes.catalogue import GAME_UIS

        runner = Runner(GAME_UIS, data_home(), system_language())
        if prepare:
            prepare(runner.app)
        return runner.run(file)
    except Exception as error:
        _give_up(error)
        return 1


def _give_up(error: Exception) -> None:
    from scenes.app import crash  # It needs pygame too.

    crashed = error if isinstance(error, crash.Crashed) else crash.Crashed(crash.write_log(error))
    title, text = crashed.wording(crashed.language or system_language())
    console.warn(f"{title}: {text}".replace("\n", " "))
    crash.show_natively(title, text)
