"""`hotseat [FILE]`: open the window and run the app."""

import gc
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from game.core.errors import GameError
from scenes.cli.environment import load_pygame, system_language

if TYPE_CHECKING:
    from scenes.app.app import App


def launch(file: Path | None, prepare: "Callable[[App], None] | None" = None) -> int:
    """Run the app, after `prepare`, and give the exit status. Whatever goes wrong is said in one line."""
    gc.disable()  # Loading makes many objects and no garbage. The runner starts the collector again.
    try:
        load_pygame()
    except GameError as error:
        from scenes.cli.console import warn

        warn(error.cause)
        return 1
    try:
        from game.core.home import data_home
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


def _give_up(error: Exception) -> None:
    from scenes.app import crash
    from scenes.cli import console

    crashed = error if isinstance(error, crash.Crashed) else crash.Crashed(crash.write_log(error))
    title, text = crashed.wording(crashed.language or system_language())
    console.warn(f"{title}: {text}".replace("\n", " "))
    crash.show_natively(title, text)
