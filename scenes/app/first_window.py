"""The first step of a launch. It imports no screen, so that the art thread can draw while they are imported."""

from collections.abc import Mapping
from pathlib import Path

from game.core.bots import Game
from game.storage import SettingsFile
from scenes.app.menus.title_art import title_art
from scenes.ui.art.masters import Art
from scenes.ui.geometry import Viewport
from scenes.ui.window import Window


def open_window(home: Path, games: Mapping[str, Game]) -> Window:
    """Open the window as it was last left, and start on the title's art at that size."""
    settings, _ = SettingsFile(home, games).load()  # The app tells of any problem.
    window = Window("Hot Seat", settings.window)
    window.set_fullscreen(settings.fullscreen)
    Art(Viewport.fitting(window.surface.size)).prepare(title_art(games))
    return window
