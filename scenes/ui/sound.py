"""Short effects by name, or silence where there is no audio device."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from threading import Thread
from typing import Protocol

import pygame

from assets import ROOT


class Speaker(Protocol):
    def play(self, name: str, volume: float) -> None: ...


class Silence:
    def play(self, name: str, volume: float) -> None:
        pass


class Mixer:
    def __init__(self) -> None:
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        self._opening = Thread(target=self._open, name="sound", daemon=True)

    def open(self) -> None:
        """On a thread: finding a device, or finding none, can take longer than the rest of start-up."""
        self._opening.start()

    def close(self) -> None:
        if self._opening.is_alive():
            self._opening.join(2)
        self._sounds = {}

    def play(self, name: str, volume: float) -> None:
        if volume and (sound := self._sounds.get(name)):
            sound.set_volume(volume)
            sound.play()

    def _open(self) -> None:
        with suppress(pygame.error, NotImplementedError, OSError):
            with _alsa_hushed():
                pygame.mixer.init(22050, -16, 1, 512)
            self._sounds = {path.stem: pygame.mixer.Sound(path) for path in (ROOT / "sounds").glob("*.wav")}


@contextmanager
def _alsa_hushed() -> Iterator[None]:
    """With no sound card, ALSA prints a page of complaints straight to standard error."""
    if sys.platform != "linux":
        yield
        return
    real, nowhere = os.dup(2), os.open(os.devnull, os.O_WRONLY)
    try:
        os.dup2(nowhere, 2)
        yield
    finally:
        os.dup2(real, 2)
        os.close(real)
        os.close(nowhere)
