"""The first step of a launch. It imports no game and no screen, so that the art thread can draw while they load."""

from pathlib import Path

from game.storage import SettingsFile
from scenes.app.menus.title_art import title_art
from scenes.ui.art.masters import Art
from scenes.ui.geometry import Viewport
from scenes.ui.window import Window


def open_window(home: Path) -> Window:
    """Open the window as it was last left, and start on the title's art at that size."""
    # The window needs no game's last table. The app reads those, and tells of any problem.
    settings, _ = SettingsFile(home, games={}).load()
    window = Window("Hot Seat", settings.window)
    window.set_fullscreen(settings.fullscreen)
    Art(Viewport.fitting(window.surface.size)).prepare(title_art())
    return window
