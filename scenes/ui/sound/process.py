"""Plays the sounds in a process of their own, so that an audio device that hangs cannot freeze the window.

A thread would not do, since pygame holds the interpreter's lock while it opens the device.
"""

import json
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from subprocess import DEVNULL, PIPE, Popen, TimeoutExpired

from assets import ROOT
from scenes.ui.sound.speaker import Mixer

_LATE = 0.5  # Seconds. An effect that has waited longer for the device is dropped.


class SoundProcess:
    """A Speaker that never waits."""

    def __init__(self) -> None:
        self._process: Popen[bytes] | None = None
        self._sender = ThreadPoolExecutor(1, "sound")  # A pipe that nobody reads fills up, and then blocks.
        self._looping: tuple[str | None, float] = (None, 0)

    def open(self) -> None:
        program = [sys.executable] if getattr(sys, "frozen", False) else [sys.executable, "-m", "scenes"]
        with suppress(OSError):
            # Its output is dropped, since ALSA prints a page of complaints if there is no sound card.
            self._process = Popen(
                [*program, "--play-sounds"], bufsize=0, stdin=PIPE, stdout=DEVNULL, stderr=DEVNULL, cwd=ROOT.parent
            )
        self.loop(*self._looping)

    def close(self) -> None:
        process, self._process = self._process, None
        if process and process.stdin:
            process.kill()
            with suppress(TimeoutExpired):
                process.wait(1)
            self._sender.submit(process.stdin.close)

    def play(self, name: str, volume: float) -> None:
        self._send("play", name, volume)

    def loop(self, name: str | None, volume: float) -> None:
        self._looping = name, volume
        self._send("loop", name, volume)

    def _send(self, verb: str, name: str | None, volume: float) -> None:
        if self._process and self._process.stdin:
            line = json.dumps([verb, name, volume, time.time()]) + "\n"
            self._sender.submit(self._process.stdin.write, line.encode())


def play_sounds() -> int:
    """Be that process: obey each line of standard input, until the app has gone."""
    mixer = Mixer()
    mixer.open()
    for verb, name, volume, sent in map(json.loads, sys.stdin):
        if verb == "loop":
            mixer.loop(name, volume)
        elif time.time() - sent < _LATE:
            mixer.play(name, volume)
    mixer.close()
    return 0
