"""The window, the stage and the mixer. This imports no scene, so that the title's art is drawn while they load."""

import sys
import time
from random import Random

from assets import ROOT
from scenes.ui import malloc_tuning
from scenes.ui.geometry import Size
from scenes.ui.scene_stack import SceneStack
from scenes.ui.sound import Mixer
from scenes.ui.window import Window

TITLE_BACKDROP = "app/backdrop-title"


class Bootstrap:
    def __init__(self, language: str, size: Size | None = None) -> None:
        # The art thread needs the interpreter only for moments, and by default would wait 5 ms for each.
        sys.setswitchinterval(0.001)
        malloc_tuning.tune()
        self.window = Window("Hot Seat", size)
        self.mixer = Mixer()
        self.stack = SceneStack(self.window.surface.size, language, self.mixer, Random())
        self.stack.now = time.monotonic()
        boxes = sorted(f"{path.parent.name}/box" for path in (ROOT / "art").glob("*/box.svg"))
        self.stack.sprite_cache.art.prepare([TITLE_BACKDROP, *boxes, "app/chair"])
