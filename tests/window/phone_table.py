"""The real program with phones on, in a real window. A copy of the app in the test knows where its buttons are."""

import os
import shutil
import signal
import subprocess
import time
from contextlib import suppress

import pygame

from game.catalogue import GAMES
from game.records import load_record
from tests.scenes.driver import Driver
from tests.scenes.phones.proxy import Proxy
from tests.window import program
from tests.window.browser import HOST
from tests.window.desktop import eventually

_PRESS_AGAIN = 2.0  # Seconds. The window rightly ignores a press that comes too soon.


class PhoneTable:
    """Phones reach it through `proxy`, which records their traffic."""

    def __init__(self, desktop, folder):
        self.desktop, self.folder, self.home = desktop, folder, program.home_in(folder)
        self.copy = Driver(folder / "copy")
        self.copy.app.change(language="en", pace="fast")
        self.proxy, self.process = Proxy(), None

    def launch(self, *file):
        if not self.home.exists():
            shutil.copytree(self.folder / "copy", self.home)
        address, port = self.proxy.target
        flags = "--phones", "--bind", address, "--port", port, "--name", HOST
        streams = {"stdout": subprocess.PIPE, "start_new_session": True}
        self.process = program.start(self.folder, *file, *flags, display=self.desktop.display, **streams)
        self.address = self.process.stdout.readline().decode().strip()

    def kill(self):
        if self.process:
            with suppress(ProcessLookupError):
                os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()
            self.process.stdout.close()

    @property
    def file(self):
        return eventually(lambda: list(self.home.glob("games/*.yaml")), lambda: "no game was saved")[0]

    def saved(self):
        return load_record(self.file, GAMES).match

    def press(self, id, done=None):
        """Click a widget until `done` or, without it, until the middle of the window looks like the copy's."""
        window = eventually(self.desktop.find_window, lambda: "no window opened")
        area, clicked = self.desktop.area(window), [0.0]
        self.copy.resize(area.size)
        x, y = map(round, self.copy.position(id))
        self.copy.press(id)
        self.copy.settle()
        self.copy.wait(6)
        expected = None if done else self.copy.frame()

        def looks_right():
            live, rows = self.desktop.screen.subsurface(area), range(area.h // 4, area.h * 3 // 4, 9)
            return all(program.alike(*(each.subsurface(0, y, area.w, 1) for each in (live, expected))) for y in rows)

        def pressed():
            if clicked[0] and (done or looks_right)():
                return True
            if time.monotonic() - clicked[0] > _PRESS_AGAIN:
                self.desktop.do("windowfocus", window, "mousemove", area.x + x, area.y + y, "click", 1)
                clicked[0] = time.monotonic()
            return False

        def failure():
            live = pygame.image.tobytes(self.desktop.screen.subsurface(area), "RGB")
            pygame.image.save(pygame.image.frombytes(live, area.size, "RGB"), self.folder / "real.png")
            self.copy.save(self.folder / "expected.png")
            return f"pressing {id} did nothing; the pictures are in {self.folder}"

        eventually(pressed, failure)
