"""Plays a theme. All its intensities run at once, each on its own channel, so they stay in step as they cross-fade."""

from typing import NamedTuple

import pygame

from assets import ROOT

MENU_THEME = "title"
INTENSITIES = 3  # At most.
# Seconds.
_CROSS_FADE = 2.5
_LEAVE = 0.8
_DUCK = 0.15
_RECOVER = 1.0
_UNDER_A_STING = 0.3  # Of the volume.


class Music(NamedTuple):
    """Names the file `assets/music/THEME-INTENSITY.ogg`. The calmest intensity is 0."""

    theme: str
    intensity: int = 0


class Band:
    def __init__(self, first_channel: int) -> None:
        self._channels = range(first_channel, first_channel + INTENSITIES)
        self._wanted: Music | None = None
        self._volume = 0.0
        self._theme: str | None = None  # Only one is in memory.
        self._shares: dict[pygame.mixer.Sound, float] = {}  # By intensity, calmest first.
        self._ducking = 1.0

    def ask(self, music: Music, volume: float) -> None:
        self._wanted = music if volume else None
        self._volume = volume

    def advance(self, seconds: float, *, sting: bool, effects: bool) -> None:
        """Move the fades on, given whether a sting or any effect is sounding."""
        theme, intensity = self._wanted or (None, 0)
        leaving = theme != self._theme
        # The mixer stops while it decodes, which would cut an effect in two.
        if leaving and not effects and not any(self._shares.values()):
            self._start(theme)
            return
        if sting:
            self._ducking = _towards(self._ducking, _UNDER_A_STING, seconds / _DUCK)
        else:
            self._ducking = _towards(self._ducking, 1, seconds / _RECOVER)
        step = seconds / (_LEAVE if leaving else _CROSS_FADE)
        for index, (sound, share) in enumerate(self._shares.items()):
            heard = index == intensity and not leaving
            self._shares[sound] = _towards(share, float(heard), step)
            sound.set_volume(self._shares[sound] * self._volume * self._ducking)

    def _start(self, theme: str | None) -> None:
        channels = [pygame.mixer.Channel(number) for number in self._channels]
        for channel in channels:
            channel.stop()
        self._shares.clear()
        self._theme = theme
        for path in sorted((ROOT / "music").glob(f"{theme}-?.ogg")) if theme else ():
            sound = pygame.mixer.Sound(path)
            sound.set_volume(0)
            self._shares[sound] = 0
        for channel, sound in zip(channels, self._shares, strict=False):
            channel.play(sound, loops=-1)


def _towards(value: float, goal: float, step: float) -> float:
    return min(max(goal, value - step), value + step)
