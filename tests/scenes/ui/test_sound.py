import json
import math
import os
import subprocess
import sys

import pygame
import pytest

from assets import ROOT
from game.catalogue import GAMES
from game.core.setup import Setup
from scenes.catalogue import GAME_UIS
from scenes.cli.main import main
from scenes.ui.sound.process import SoundProcess
from scenes.ui.sound.speaker import Mixer
from tests.scenes.crowd import at_random, play_until
from tests.scenes.driver import Driver, players
from tests.window.desktop import eventually


@pytest.fixture
def mixer():
    mixer = Mixer()
    yield mixer
    mixer.close()


@pytest.fixture
def device(tmp_path, monkeypatch):
    """A file to which SDL writes what it would have played."""
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tmp_path / "device"))
    return tmp_path / "device"


def test_a_loop_that_was_asked_for_before_the_process_started_reaches_the_device(device):
    speaker = SoundProcess()
    speaker.loop("ambience-mayday", 1)
    speaker.open()
    try:
        eventually(lambda: device.exists() and any(device.read_bytes()), lambda: "nothing was played")
    finally:
        speaker.close()


_WITH_A_HUNG_DEVICE = """
import pygame
from scenes.app.runner import Runner
from scenes.cli.main import main

def frame(self, real=Runner.frame, count=iter(range(9))):
    for _ in range(2000):  # More than a pipe holds.
        self.stack.play("press")
    if next(count) == 3:
        pygame.event.post(pygame.Event(pygame.QUIT))
    return real(self)

Runner.frame = frame
raise SystemExit(main([]))
"""


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs a named pipe")
def test_with_a_device_that_never_opens_the_title_takes_input_and_the_app_closes(device):
    os.mkfifo(device)  # Opening it blocks until somebody reads, and nobody does.
    run = subprocess.run([sys.executable, "-c", _WITH_A_HUNG_DEVICE], cwd=ROOT.parent, capture_output=True, timeout=60)
    assert (run.returncode, run.stderr) == (0, b"")


def test_effects_that_waited_for_a_slow_device_are_dropped_and_the_loop_is_not(monkeypatch):
    heard = []
    for verb in ("play", "loop"):
        monkeypatch.setattr(Mixer, verb, lambda _, name, volume: heard.append(name))
    lines = [["play", "old", 1, 0], ["loop", "ambience", 1, 0], ["play", "new", 1, math.inf]]
    monkeypatch.setattr(sys, "stdin", map(json.dumps, lines))
    assert main(["--play-sounds"]) == 0 and heard == ["ambience", "new"]


def test_with_no_device_all_is_silent(mixer, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")
    mixer.open()
    mixer.play("press", 1)
    mixer.loop("ambience-mayday", 1)
    assert not pygame.mixer.get_init()


def test_the_loop_outlasts_effects_and_follows_its_volume(mixer):
    mixer.open()
    mixer.loop("ambience-mayday", 0.5)
    channel = pygame.mixer.Channel(0)
    sound = channel.get_sound()
    assert sound.get_length() > 5 and sound.get_volume() == 0.5
    for _ in range(20):
        mixer.play("siren", 1)
    mixer.loop("ambience-mayday", 0.25)
    assert channel.get_sound() is sound and sound.get_volume() == 0.25
    mixer.loop(None, 0.25)
    assert not channel.get_busy()


@pytest.mark.parametrize("game", GAMES)
def test_the_ambience_runs_unbroken_through_private_screens_and_menus(tmp_path, game):
    driver = Driver(tmp_path)
    driver.app.start(GAME_UIS[game], Setup(players(GAMES[game].rules.seat_counts[0])))
    play_until(driver, at_random(0), lambda driver: len(driver.match.moves) >= 2 and driver.in_private)
    driver.key(pygame.K_F1)
    driver.wait(1)
    assert driver.ear.loops == [(GAME_UIS[game].ambience, 0.4)] and GAME_UIS[game].ambience
    driver.app.go_home()
    driver.wait(0)
    assert driver.ear.loops[1:] == [(None, 0.4)]


def test_the_ambience_has_its_own_slider_with_a_sample_and_is_silent_in_a_muted_app(tmp_path):
    driver = Driver(tmp_path)
    driver.app.change(volume=0)
    assert driver.stack.ambience_volume == 0
    driver.press("settings")
    driver.press("ambience")
    driver.press("done")
    assert driver.ear.loops[-1] == ("ambience-getaway", 0.5)
    assert (Driver(tmp_path).stack.ambience_volume, driver.stack.volume) == (0.5, 0)
