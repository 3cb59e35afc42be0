"""The app in a real window, with the real clock, sound and chance."""

import gc
import time
from collections.abc import Mapping
from datetime import datetime
from pathlib import Path
from random import SystemRandom

import pygame

from assets import ROOT
from scenes.kit.devices import Devices
from scenes.shell.app import App
from scenes.shell.client import AnyClient
from scenes.shell.recovery import Recovery
from scenes.shell.venue import Venue

FRAME_RATE = 60


def devices_for(app: App) -> Devices:
    hotkeys = {pygame.K_F1: app.ask_for_help, pygame.K_F2: app.switch_language, pygame.K_F11: app.toggle_fullscreen}
    return Devices(app.stage, hotkeys, app.open_file)


class Runner:
    def __init__(self, venue: Venue, clients: Mapping[str, AnyClient], home: Path) -> None:
        self.window, self.stage, self._mixer = venue.window, venue.stage, venue.mixer
        self.app = App(self.stage, clients, home, SystemRandom(), lambda: datetime.now().astimezone())
        self._devices = devices_for(self.app)

    def frame(self) -> bool:
        """Returns whether a new picture was shown."""
        self.window.set_fullscreen(self.app.settings.fullscreen)
        return self.window.frame(self.stage, self._devices, time.monotonic())

    def settle_in(self) -> None:
        """Whatever can wait until the title is in sight."""
        self.window.native.set_icon(pygame.image.load_sized_svg(ROOT / "art/shell/app-icon.svg", (128, 128)))
        self._mixer.open()
        gc.freeze()  # The collector need not walk the modules again in the middle of an animation.
        gc.enable()

    def run(self, file: Path | None = None) -> int:
        """Opens on the record `file`, if one is given. Raises Crashed."""
        clock, recovery = pygame.Clock(), Recovery(self.app)
        try:
            with recovery:
                if file:
                    self.app.open_file(file)
                self.frame()
            self.settle_in()
            while self.stage.running:
                with recovery:
                    if not self.frame():
                        self.window.rehearse(self.stage)
                clock.tick(FRAME_RATE)
        finally:
            self.window.native.hide()  # Its last picture may be a secret, and a message box may follow.
            self.stage.studio.art.prepare(())
            self._mixer.close()
        return 0
