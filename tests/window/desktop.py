"""An X server of our own, with a real pointer, keyboard and clipboard."""

import mmap
import os
import shutil
import struct
import subprocess
import time
from contextlib import contextmanager

import pygame
import pytest

SIZE = (1280, 800)
# Seconds. Only a failing test waits this long, and it is less than a private screen takes to close by itself.
PATIENCE = 50


def need(*tools):
    """In CI a missing tool is a failure, so that these tests cannot be skipped unnoticed."""
    if missing := [tool for tool in tools if not shutil.which(tool)]:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(f"needs {', '.join(missing)}")


def eventually(look, failure):
    """What `look` returns, once that is anything. `failure` makes the message."""
    deadline = time.monotonic() + PATIENCE
    while not (found := look()):
        assert time.monotonic() < deadline, failure()
        time.sleep(0.02)
    return found


class Desktop:
    def __init__(self, folder):
        need("Xvfb", "xdotool")
        self._folder = folder
        ready, report = os.pipe()
        screen = ["-screen", "0", "{}x{}x24".format(*SIZE), "-fbdir", folder]
        command = ["Xvfb", "-displayfd", str(report), *screen, "-nocursor", "-noreset", "-nolisten", "tcp"]
        self._server = subprocess.Popen(command, pass_fds=[report], stderr=subprocess.DEVNULL)
        os.close(report)
        with os.fdopen(ready) as pipe:
            number = pipe.readline().strip()
        assert number, "Xvfb did not start"
        self.display = f":{number}"
        self._env = {"DISPLAY": self.display, "LC_ALL": "C.UTF-8"}
        # Xvfb keeps its screen in this file, as an X window dump: a header, a colour table, then the pixels.
        with (folder / "Xvfb_screen0").open("rb") as file:
            dump = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        header = struct.unpack_from(">25I", dump)
        start = header[0] + 12 * header[19]
        self.screen = pygame.image.frombuffer(memoryview(dump)[start : start + SIZE[0] * SIZE[1] * 4], SIZE, "BGRA")

    def close(self):
        self._server.terminate()
        self._server.wait()

    def do(self, *words, check=True):
        command = [shutil.which("xdotool"), *map(str, words)]
        return subprocess.run(command, env=self._env, capture_output=True, text=True, check=check).stdout.strip()

    def find_window(self):
        return self.do("search", "--onlyvisible", "--class", "hotseat", check=False).partition("\n")[0]

    def area(self, window):
        facts = dict(line.split("=") for line in self.do("getwindowgeometry", "--shell", window).splitlines())
        return pygame.Rect([int(facts[name]) for name in ("X", "Y", "WIDTH", "HEIGHT")])

    def take_focus_away(self):
        self.do("windowfocus", self.do("search", "--maxdepth", 0, "--name", ".*"))

    @contextmanager
    def clipboard(self, text):
        need("xclip")
        xclip = [shutil.which("xclip"), "-selection", "clipboard"]
        quiet = {"env": self._env, "stderr": subprocess.DEVNULL}
        with subprocess.Popen([*xclip, "-quiet"], stdin=subprocess.PIPE, **quiet) as owner:
            try:
                owner.stdin.write(text.encode())
                owner.stdin.close()
                eventually(
                    lambda: subprocess.run([*xclip, "-o"], stdout=subprocess.PIPE, **quiet).stdout == text.encode(),
                    lambda: "xclip never took the clipboard",
                )
                yield
            finally:
                owner.terminate()

    @contextmanager
    def window_manager(self):
        """Fullscreen needs one. It draws no frames, which would throw xdotool's positions off."""
        need("openbox")
        config, started = self._folder / "openbox.xml", self._folder / "started"
        rule = '<applications><application class="*"><decor>no</decor></application></applications>'
        theme = "<theme><keepBorder>no</keepBorder></theme>"
        config.write_text(f'<openbox_config xmlns="http://openbox.org/3.4/rc">{theme}{rule}</openbox_config>')
        started.unlink(missing_ok=True)
        command = [shutil.which("openbox"), "--config-file", config, "--startup", f"touch '{started}'"]
        env = {**self._env, "HOME": str(self._folder), "PATH": os.defpath}
        with subprocess.Popen(command, env=env, stderr=subprocess.DEVNULL) as manager:
            try:
                eventually(started.exists, lambda: "openbox did not start")
                yield
            finally:
                manager.terminate()
