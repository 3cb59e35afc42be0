"""Plays the sounds in a process of their own, so that an audio device that hangs cannot freeze the window.

A thread would not do, since pygame holds the interpreter's lock while it opens the device.
"""

import json
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from queue import Empty, SimpleQueue
from subprocess import DEVNULL, PIPE, Popen, TimeoutExpired
from threading import Thread

from assets import ROOT
from scenes.ui.sound.band import Music
from scenes.ui.sound.speaker import Mixer

_LATE = 0.5  # Seconds. An effect that has waited longer for the device is dropped.
_FADE_STEP = 0.025  # Seconds.


class SoundProcess:
    """A Speaker that never waits."""

    def __init__(self) -> None:
        self._process: Popen[bytes] | None = None
        self._sender = ThreadPoolExecutor(1, "sound")  # A pipe that nobody reads fills up, and then blocks.
        self._looping: tuple[str | None, float] = (None, 0)
        self._music: tuple[Music, float] | None = None

    def open(self) -> None:
        program = [sys.executable] if getattr(sys, "frozen", False) else [sys.executable, "-m", "scenes"]
        with suppress(OSError):
            # Its output is dropped, since ALSA prints a page of complaints if there is no sound card.
            self._process = Popen(
                [*program, "--play-sounds"], bufsize=0, stdin=PIPE, stdout=DEVNULL, stderr=DEVNULL, cwd=ROOT.parent
            )
        self.loop(*self._looping)
        if self._music:
            self.music(*self._music)

    def close(self) -> None:
        process = self._process
        self._process = None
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

    def music(self, music: Music, volume: float) -> None:
        self._music = music, volume
        self._send("music", music, volume)

    def _send(self, verb: str, name: Music | str | None, volume: float) -> None:
        if self._process and self._process.stdin:
            line = json.dumps([verb, name, volume, time.time()]) + "\n"
            self._sender.submit(self._process.stdin.write, line.encode())


def play_sounds() -> int:
    """Be that process: obey each line of standard input, until the app has gone."""
    mixer = Mixer()
    mixer.open()
    lines = SimpleQueue[str]()
    Thread(target=_listen, args=(lines,), daemon=True).start()
    advanced = time.monotonic()
    while True:
        with suppress(Empty):
            if not (line := lines.get(timeout=_FADE_STEP)):
                break
            _obey(mixer, line)
        now = time.monotonic()
        mixer.advance(min(now - advanced, 2 * _FADE_STEP))  # A fade does not jump after a theme has been decoded.
        advanced = now
    mixer.close()
    return 0


def _listen(lines: SimpleQueue[str]) -> None:
    try:
        for line in sys.stdin:
            lines.put(line)
    finally:
        lines.put("")


def _obey(mixer: Mixer, line: str) -> None:
    verb, name, volume, sent = json.loads(line)
    if verb == "music":
        mixer.music(Music(*name), volume)
    elif verb == "loop":
        mixer.loop(name, volume)
    elif time.time() - sent < _LATE:
        mixer.play(name, volume)
