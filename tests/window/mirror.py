"""Plays the real program from outside, with no way in but its window.

A copy of the app runs in the test, at the same size, and is given the same input. It knows where the widgets are and
what the window should show. Before each real press, the window must come to show that, in every pixel.
"""

import math
import os
import shutil
import signal
import subprocess
import time

import pygame

from game.catalogue import GAMES
from game.core.match import Match
from game.records import load_record
from scenes.ui.input.input_router import DRIFT, REPEAT_DELAY
from scenes.ui.scene_stack import FRESH
from tests.scenes.driver import Driver
from tests.window import program
from tests.window.desktop import eventually

_KEYS = {pygame.K_RETURN: "Return", pygame.K_ESCAPE: "Escape", pygame.K_TAB: "Tab", pygame.K_F2: "F2"}
_KEYS |= {pygame.K_F11: "F11", pygame.K_BACKSPACE: "BackSpace"}
_LONGEST_FLOURISH = 6.0  # Seconds in which any screen's own animation ends.


class Mirror(Driver):
    def __init__(self, desktop, folder, settings):
        self.desktop, self.folder, self.home = desktop, folder, program.home_in(folder)
        for home in (self.home, folder / "mirror"):
            home.mkdir()
            (home / "settings.yaml").write_text(settings, "utf-8")
        super().__init__(folder / "mirror")
        self._clicked = (math.inf, math.inf)
        self._wrong_row = 0

    def launch(self):
        self.desktop.do("mousemove", 0, 0)
        # A pipe, since Python under Wine cannot start with its output in a file.
        streams = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "start_new_session": True}
        self.process = program.start(self.folder, display=self.desktop.display, **streams)
        os.set_blocking(self.process.stdout.fileno(), False)
        self.window = self.until(lambda: self.desktop.find_window(), "no window opened")
        self._follow_window()
        self.desktop.do("windowfocus", self.window)

    def kill(self):
        if self.process.poll() is None:
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()
        self.process.stdout.close()
        eventually(lambda: not self.desktop.find_window(), lambda: "the window outlived its program")

    # Looking at the real program.

    def until(self, look, failure):
        def while_running():
            assert self.process.poll() is None, self._report(f"the program ended with {self.process.returncode}")
            return look()

        return eventually(while_running, lambda: self._report(failure))

    def catch_up(self):
        self.settle()
        self.wait(_LONGEST_FLOURISH)
        self.settle()
        expected = self.frame()
        self.until(lambda: self._shows(expected), f"the window never showed this:\n{self.text}")

    def saved(self):
        (file,) = self.until(lambda: list(self.home.glob("games/*.yaml")), "no game was saved")
        return load_record(file, GAMES).match

    def await_size(self, size):
        self.until(lambda: self.desktop.area(self.window).size == size, f"the window never became {size}")
        self._follow_window()

    def _follow_window(self):
        """It may still be on its way to its place, and may pass under the pointer."""

        def arrived():
            self.area = self.desktop.area(self.window)
            if self.area.size != self.surface.size:
                self.resize(self.area.size)
            self.desktop.do("mousemove", self.area.x + 2, self.area.y + 2)
            self.send(pygame.MOUSEMOTION, pos=(2, 2))
            return self.desktop.screen.get_rect().contains(self.area) and self._shows(self.frame())

        self.until(arrived, "the window was never drawn at its new size")

    def screenshot(self):
        return pygame.image.frombytes(pygame.image.tobytes(self._live(), "RGB"), self.area.size, "RGB")

    def _live(self):
        return self.desktop.screen.subsurface(self.area)

    def _shows(self, expected):
        # Beginning at the row that differed last time makes waiting cheap.
        live = self._live()
        for y in (self._wrong_row % self.area.h, *range(self.area.h)):
            row = 0, y, self.area.w, 1
            if not program.alike(live.subsurface(row), expected.subsurface(row)):
                self._wrong_row = y
                return False
        return True

    def _report(self, failure):
        if hasattr(self, "area"):
            pygame.image.save(self.screenshot(), self.folder / "real.png")
            self.save(self.folder / "expected.png")
        said = [(self.process.stdout.read() or b"").decode(errors="replace")]
        said += [log.read_text("utf-8") for log in self.home.glob("logs/*")]
        return "\n".join([failure, f"The pictures and the saved game are in {self.folder}", *said])

    # Input goes to both.

    def start(self, game):
        """From the title, with the table that is suggested. The real program deals, and its save tells the deal."""
        self.press(f"play.{game}")
        self.press("start")
        self.app.go_home()
        shutil.rmtree(self.app.library.folder)
        real = self.saved()
        self.open(Match.begin(real.rules, real.setup), resumed=False)

    def click_at(self, position):
        self.catch_up()
        x, y = map(round, position)
        point = self.stack.sprite_cache.viewport.to_stage((x, y))
        guarded = any(widget.guarded and widget.box.holds(point) for widget in self.widgets.values())
        if guarded or math.dist(point, self._clicked) <= DRIFT + 2:
            time.sleep(FRESH + 0.1)  # Any sooner and the app would rightly take it for a slip.
        self._clicked = point
        self.desktop.do("mousemove", self.area.x + x, self.area.y + y, "mousedown", 1, "mouseup", 1)
        super().click_at((x, y))

    def key(self, key, mod=0):
        self.catch_up()
        time.sleep(REPEAT_DELAY + 0.1)  # Just after the focus comes, a key counts as held from another window.
        self.desktop.do("key", _KEYS[key])
        super().key(key, mod)

    def type(self, text):
        self.catch_up()
        self.desktop.do("type", text)
        super().type(text)

    def paste(self, text):
        self.catch_up()
        with self.desktop.clipboard(text):
            self.desktop.do("key", "ctrl+v")
            super().type(text)
            self.catch_up()
