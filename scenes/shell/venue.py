"""The window, the stage and the mixer. This imports no scene, so that the title's art is drawn while they load."""

import sys
import time
from random import Random

from assets import ROOT
from scenes.kit import heap
from scenes.kit.geometry import Size
from scenes.kit.sound import Mixer
from scenes.kit.stage import Stage
from scenes.kit.window import Window

TITLE_BACKDROP = "shell/backdrop-title"


class Venue:
    def __init__(self, language: str, size: Size | None = None) -> None:
        # The art thread needs the interpreter only for moments, and by default would wait 5 ms for each.
        sys.setswitchinterval(0.001)
        heap.tune()
        self.window = Window("Hot Seat", size)
        self.mixer = Mixer()
        self.stage = Stage(self.window.surface.size, language, self.mixer, Random())
        self.stage.now = time.monotonic()
        boxes = sorted(f"{path.parent.name}/box" for path in (ROOT / "art").glob("*/box.svg"))
        self.stage.studio.art.prepare([TITLE_BACKDROP, *boxes, "shell/chair"])
