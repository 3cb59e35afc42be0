"""The app in a real window, with the real clock, sound and chance."""

import time
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime
from pathlib import Path
from random import Random, SystemRandom

import pygame

from assets import ROOT
from scenes.app.app import App
from scenes.app.game_list import GameList
from scenes.app.recovery import Recovery
from scenes.app.spare_time import SpareTime
from scenes.ui.input.devices import Devices
from scenes.ui.input.input_router import InputRouter
from scenes.ui.scene_stack import SceneStack
from scenes.ui.sound.process import SoundProcess
from scenes.ui.window import Window

FRAME_RATE = 60
_RESTING_RATE = 30  # To save a battery.
_RESTS_AFTER = 2.0  # Seconds with no input and no new picture.


def devices_for(app: App) -> Devices:
    hotkeys = {
        pygame.K_F1: app.ask_for_help,
        pygame.K_F2: app.switch_language,
        pygame.K_F3: app.toggle_read_aloud,
        pygame.K_F4: app.speech.read_screen,
        pygame.K_F11: app.toggle_fullscreen,
    }
    devices = Devices(InputRouter(app.stack), hotkeys, app.open_file, app.quit)
    devices.played_from_afar = lambda: bool(app.phones and app.phones.on)
    return devices


class Runner:
    def __init__(self, window: Window, game_uis: GameList, home: Path, system_language: str) -> None:
        self.window = window
        self._speaker = SoundProcess()
        self.stack = SceneStack(window.surface.size, system_language, self._speaker, Random())
        self.stack.now = time.monotonic()
        self.app = App(self.stack, game_uis, home, SystemRandom(), lambda: datetime.now().astimezone())
        self.app.background = ThreadPoolExecutor(1, "thinking")
        self._devices = devices_for(self.app)
        self.spare_time = SpareTime(self.app)

    def frame(self) -> bool:
        """Returns whether it had work: a new picture to show, or something to get ready."""
        self.window.set_fullscreen(self.app.settings.fullscreen)
        painted = self.window.frame(self.stack, self._devices, time.monotonic())
        if self.app.phones:
            self.app.phones.after_frame()
        return painted or self.spare_time.use()

    def settle_in(self) -> None:
        """Whatever can wait until the title is in sight."""
        self.window.native.set_icon(pygame.image.load_sized_svg(ROOT / "art/app/app-icon.svg", (128, 128)))
        self._speaker.open()
        self._devices.gamepads.listen()

    def run(self, file: Path | None = None) -> int:
        """Opens on the record `file`, if one is given. Raises Crashed."""
        clock = pygame.Clock()
        recovery = Recovery(self.app)
        try:
            with recovery:
                if file:
                    self.app.open_file(file)
                self.frame()
            self.settle_in()
            opened_at = self.window.place
            busy_at = self.stack.now
            while self.stack.running:
                with recovery:
                    if self.frame() or self.app.phones:
                        busy_at = self.stack.now
                resting = self.stack.now - max(busy_at, self.stack.last_input) > _RESTS_AFTER
                clock.tick(_RESTING_RATE if resting else FRAME_RATE)
            if self.window.place != opened_at:
                self.app.change(window=self.window.place)
        finally:
            self.window.native.hide()  # Its last picture may be a secret, and a message box may follow.
            self.stack.sprite_cache.art.prepare(())
            self.app.speech.stop()
            self._speaker.close()
        return 0
