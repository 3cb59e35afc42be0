import threading

import pygame
import pytest

from game.catalogue import GAMES
from game.core.setup import Setup
from scenes.catalogue import GAME_UIS
from scenes.ui.sound import Mixer
from tests.scenes.crowd import at_random, play_until
from tests.scenes.driver import Driver, players


@pytest.fixture
def mixer():
    mixer = Mixer()
    yield mixer
    mixer.close()


def test_the_device_is_opened_and_closed_on_the_callers_thread(mixer, monkeypatch):
    calls = []

    def spy(name, real):
        monkeypatch.setattr(
            pygame.mixer, name, lambda *args: (calls.append((name, threading.get_ident())), real(*args))
        )

    spy("init", pygame.mixer.init)
    spy("quit", pygame.mixer.quit)
    mixer.open()
    mixer.close()
    assert calls == [("init", threading.get_ident()), ("quit", threading.get_ident())]


def test_with_no_device_all_is_silent(mixer, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")
    mixer.open()
    mixer.play("press", 1)
    mixer.loop("ambience-mayday", 1)
    assert not pygame.mixer.get_init()


def test_the_loop_waits_for_the_device_outlasts_effects_and_follows_its_volume(mixer):
    mixer.loop("ambience-mayday", 0.5)
    mixer.open()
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
