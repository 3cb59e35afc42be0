"""Plays effects, a looping ambience and music by name, or nothing where there is no audio device."""

from contextlib import suppress
from typing import Protocol

import pygame

from assets import ROOT
from scenes.ui.sound.band import INTENSITIES, Band, Music

_LOOP_CHANNEL = 0
_BAND_CHANNEL = 1
_EFFECT_CHANNELS = range(_BAND_CHANNEL + INTENSITIES, 12)
_STING = "sting-"
_FADE_IN_MS = 800


class Speaker(Protocol):
    def play(self, name: str, volume: float) -> None: ...

    def loop(self, name: str | None, volume: float) -> None:
        """Repeat a sound in place of the one that was looping. The same name only changes the volume."""

    def music(self, music: Music, volume: float) -> None:
        """Fade to this music. Another intensity of the same theme carries on from the same beat."""


class Silence:
    def play(self, name: str, volume: float) -> None:
        pass

    def loop(self, name: str | None, volume: float) -> None:
        pass

    def music(self, music: Music, volume: float) -> None:
        pass


class Mixer:
    def __init__(self) -> None:
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        self._band = Band(_BAND_CHANNEL)

    def open(self) -> None:
        """Open the audio device, which may take any time, or never end."""
        with suppress(pygame.error, NotImplementedError, OSError):
            pygame.mixer.init(22050, -16, 1, 512)
            pygame.mixer.set_num_channels(_EFFECT_CHANNELS.stop)
            pygame.mixer.set_reserved(_EFFECT_CHANNELS.start)
            files = [*(ROOT / "sounds").glob("*.wav"), *(ROOT / "music").glob(f"{_STING}*.ogg")]
            self._sounds = {path.stem: pygame.mixer.Sound(path) for path in files}

    def close(self) -> None:
        if self._sounds:
            self._sounds = {}
            pygame.mixer.quit()

    def play(self, name: str, volume: float) -> None:
        if volume and (sound := self._sounds.get(name)):
            sound.set_volume(volume)
            sound.play()

    def loop(self, name: str | None, volume: float) -> None:
        if not self._sounds:
            return
        channel = pygame.mixer.Channel(_LOOP_CHANNEL)
        if not name or not volume:
            channel.stop()
            return
        sound = self._sounds[name]
        sound.set_volume(volume)
        if channel.get_sound() is not sound:
            channel.play(sound, loops=-1, fade_ms=_FADE_IN_MS)

    def music(self, music: Music, volume: float) -> None:
        self._band.ask(music, volume)

    def advance(self, seconds: float) -> None:
        """Let time pass for the music's fades."""
        if self._sounds:
            sting = any(sound.get_num_channels() for name, sound in self._sounds.items() if name.startswith(_STING))
            effects = any(pygame.mixer.Channel(number).get_busy() for number in _EFFECT_CHANNELS)
            self._band.advance(seconds, sting=sting, effects=effects)
