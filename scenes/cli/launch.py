"""`hotseat [FILE]`: open the window and run the app."""

from pathlib import Path

from scenes.cli.environment import load_pygame, system_language


def launch(file: Path | None) -> int:
    """Raises GameError if no window can open."""
    load_pygame()
    from game.core.storage import data_home
    from scenes.catalogue import CLIENTS
    from scenes.shell.runner import Runner

    runner = Runner(CLIENTS, data_home(), system_language())
    if file:
        runner.app.open_file(file)
    return runner.run()
