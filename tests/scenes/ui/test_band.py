"""How the mixer plays music: its cross-fades, its changes of theme and its ducking."""

import shutil

import numpy as np
import pygame
import pytest

from assets import ROOT
from scenes.ui.sound import band
from scenes.ui.sound.band import Music
from scenes.ui.sound.process import SoundProcess
from scenes.ui.sound.speaker import Mixer
from tests.window.desktop import eventually


@pytest.fixture
def mixer(tmp_path, monkeypatch):
    """A mixer whose themes are short, since the real ones take a while to decode."""
    (tmp_path / "music").mkdir()
    for name in ("long-0", "long-1", "long-2", "short-0"):
        shutil.copy(ROOT / "music/sting-lie.ogg", tmp_path / f"music/{name}.ogg")
    monkeypatch.setattr(band, "ROOT", tmp_path)
    mixer = Mixer()
    mixer.open()
    mixer.music(Music("long"), 0.5)
    wait(mixer, 3)
    yield mixer
    mixer.close()


def wait(mixer, seconds):
    for _ in range(round(seconds / 0.05)):
        mixer.advance(0.05)


def playing():
    return list(filter(None, (pygame.mixer.Channel(number).get_sound() for number in (1, 2, 3))))


def volumes():
    return pytest.approx([sound.get_volume() for sound in playing()], abs=0.02)


def test_intensities_cross_fade_and_none_starts_again(mixer):
    sounds = playing()
    assert volumes() == [0.5, 0, 0]
    mixer.music(Music("long", 2), 0.5)
    wait(mixer, 1.25)
    assert volumes() == [0.25, 0, 0.25]
    wait(mixer, 1.3)
    assert volumes() == [0, 0, 0.5] and playing() == sounds


def test_a_new_theme_waits_for_the_old_to_fade_and_for_the_effects_to_end(mixer):
    mixer.play("sting-rescue", 1)
    mixer.music(Music("short"), 0.5)
    wait(mixer, 3)
    assert volumes() == [0, 0, 0]
    for number in range(4, pygame.mixer.get_num_channels()):
        pygame.mixer.Channel(number).stop()
    wait(mixer, 3)
    assert volumes() == [0.5]


def test_the_music_ducks_under_a_sting_and_outlasts_any_number_of_effects(mixer):
    sounds = playing()
    for _ in range(20):
        mixer.play("sting-rescue", 1)
    wait(mixer, 0.2)
    assert volumes() == [0.15, 0, 0] and playing() == sounds


@pytest.mark.parametrize(("music", "volume"), [(Music("long"), 0), (Music("unwritten"), 1)])
def test_muted_music_or_a_game_without_a_theme_keeps_nothing_in_memory(mixer, music, volume):
    mixer.music(music, volume)
    wait(mixer, 1)
    assert not playing()


def test_music_that_was_asked_for_before_the_process_started_reaches_the_device(tmp_path, monkeypatch):
    device = tmp_path / "device"
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(device))
    speaker = SoundProcess()
    speaker.music(Music("title", 1), 1)
    speaker.open()
    try:
        eventually(lambda: device.exists() and np.fromfile(device, np.int16).any(), lambda: "nothing was played")
    finally:
        speaker.close()
