"""The window with the title in it, shown before the app, the storage and the games are imported."""

import re
import sys
import time
from contextlib import suppress
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from assets import ROOT
from assets.phrases import LANGUAGES
from scenes.ui.art import Art
from scenes.ui.geometry import Viewport
from scenes.ui.placement import Place
from scenes.ui.sound import Mixer
from scenes.ui.window import Window

if TYPE_CHECKING:
    from scenes.app.game_box import GameBox

_GLANCE = 4096  # Bytes. The settings that shape the first picture come before the tables.
_PLACE = r"\[(-?\d{1,6}), *(-?\d{1,6}), *(\d{1,5}), *(\d{1,5})\]"
_BOXES = sorted(f"{path.parent.name}/box" for path in (ROOT / "art").glob("*/box.svg"))


class Bootstrap:
    def __init__(self, system_language: str, home: Path) -> None:
        # The art thread needs the interpreter only for moments, and by default would wait 5 ms for each.
        sys.setswitchinterval(0.0002)
        self.system_language, self.home = system_language, home
        saved = _glance_at(home / "settings.yaml")
        self.window = Window("Hot Seat", _place(saved.get("window")))
        self.window.set_fullscreen(saved.get("fullscreen") == "true")
        size = self.window.surface.size
        art = Art(Viewport.fitting(size))
        art.prepare([*_BOXES, "app/chair", "app/backdrop-title"])

        from scenes.ui.scene_stack import SceneStack  # While the art is rasterised.

        self.mixer = Mixer()
        language = saved["language"] if saved.get("language") in LANGUAGES else system_language
        self.stack = SceneStack(size, language, self.mixer, Random())
        self.stack.sprite_cache.art = art
        self.stack.large_text = saved.get("large_text") == "true"
        self.stack.now = time.monotonic()

    def show_title(self, games: "tuple[GameBox, ...]") -> None:
        from scenes.app.menus.title_picture import TitlePicture

        self.stack.show(TitlePicture(games))
        self.stack.paint(self.window.surface)
        self.window.native.flip()


def _glance_at(settings: Path) -> dict[str, str]:
    """Pick out the top-level lines as the app writes them. The full reader is slow to import, and has the last word."""
    with suppress(OSError):
        if settings.is_file():
            with settings.open("rb") as file:
                return dict(re.findall(r"(?m)^(\w+): *([^#\n]*[^#\s])", file.read(_GLANCE).decode("latin-1")))
    return {}


def _place(text: str | None) -> Place | None:
    found = text and re.fullmatch(_PLACE, text)
    return (int(found[1]), int(found[2]), int(found[3]), int(found[4])) if found else None
