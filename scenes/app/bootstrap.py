"""The window with the title in it, shown before the app, the storage and the games are imported."""

import re
import sys
import time
from contextlib import suppress
from pathlib import Path
from random import Random

from assets.phrases import LANGUAGES
from scenes.app.game_box import GameBox
from scenes.app.menus.title_picture import TitlePicture
from scenes.ui import malloc_tuning
from scenes.ui.placement import Place
from scenes.ui.scene_stack import SceneStack
from scenes.ui.sound import Mixer
from scenes.ui.window import Window

_GLANCE = 4096  # Bytes. The settings that shape the first picture come before the tables.
_PLACE = re.compile(r"\[(-?\d{1,6}), *(-?\d{1,6}), *(\d{1,5}), *(\d{1,5})\]")


class Bootstrap:
    def __init__(self, system_language: str, home: Path, games: tuple[GameBox, ...]) -> None:
        # The art thread needs the interpreter only for moments, and by default would wait 5 ms for each.
        sys.setswitchinterval(0.001)
        malloc_tuning.tune()
        self.system_language, self.home = system_language, home
        saved = _glance_at(home / "settings.yaml")
        self.window = Window("Hot Seat", _place(saved.get("window", "")))
        self.window.set_fullscreen(saved.get("fullscreen") == "true")
        self.mixer = Mixer()
        language = saved["language"] if saved.get("language") in LANGUAGES else system_language
        self.stack = SceneStack(self.window.surface.size, language, self.mixer, Random())
        self.stack.large_text = saved.get("large_text") == "true"
        self.stack.now = time.monotonic()
        title = TitlePicture(games)
        self.stack.sprite_cache.art.prepare(title.art())
        self.stack.show(title)

    def show_title(self) -> None:
        self.stack.paint(self.window.surface)
        self.window.native.flip()


def _glance_at(settings: Path) -> dict[str, str]:
    """Pick out the top-level lines as the app writes them. The full reader is slow to import, and has the last word."""
    with suppress(OSError):
        if settings.is_file():
            with settings.open("rb") as file:
                return dict(re.findall(r"(?m)^(\w+): *([^#\n]*[^#\s])", file.read(_GLANCE).decode("latin-1")))
    return {}


def _place(text: str) -> Place | None:
    found = _PLACE.fullmatch(text)
    return (int(found[1]), int(found[2]), int(found[3]), int(found[4])) if found else None
