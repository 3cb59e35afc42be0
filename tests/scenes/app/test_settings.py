import pygame
import pytest

from assets.phrases import LANGUAGES
from game.core.settings import Pace, Settings
from scenes.app.menus.title import TitleScreen
from tests.scenes.driver import Driver
from tests.scenes.legibility import faults


def settings(home, **options):
    driver = Driver(home, **options)
    driver.press("settings")
    return driver


@pytest.mark.parametrize("keyboard", [False, True])
def test_every_setting_is_remembered(tmp_path, keyboard):
    driver = settings(tmp_path, keyboard=keyboard)
    for id in ("language.ja", "fullscreen.on", "pace.reduced", "memory_aids.off", "notebook.on", "done"):
        driver.press(id)
    assert isinstance(driver.stack.top, TitleScreen)
    assert Driver(tmp_path).app.settings == Settings("ja", True, 70, Pace.REDUCED, False, True)


def test_large_text_takes_effect_at_once_and_is_remembered(tmp_path):
    def sizes(driver):
        return {label.key: label.size for label in driver.labels}

    driver = settings(tmp_path)
    before = sizes(driver)
    driver.press("large_text.on")
    assert sizes(driver)["settings.volume.text"] > 1.1 * before["settings.volume.text"]
    assert sizes(settings(tmp_path)) == sizes(driver)


def test_the_volume_plays_a_sample_and_goes_down_to_silence(tmp_path):
    driver = settings(tmp_path)
    driver.press("volume")
    assert (driver.app.settings.volume, driver.stack.volume, driver.ear.heard[-1]) == (50, 0.5, "chip")
    driver.focus("volume")
    for _ in range(6):
        driver.key(pygame.K_LEFT)
    assert driver.stack.volume == 0 and "Muted" in driver.text


def test_it_follows_the_hotkeys(tmp_path):
    driver = settings(tmp_path)
    driver.key(pygame.K_F11)
    driver.key(pygame.K_F2)
    assert driver.widgets["fullscreen.on"].chosen and driver.widgets["language.ja"].chosen


@pytest.mark.parametrize("language", LANGUAGES)
def test_it_is_legible(tmp_path, language):
    assert faults(settings(tmp_path, language=language)) == []


def test_no_two_controls_are_spoken_alike(tmp_path):
    spoken = [(widget.group, widget.text) for widget in settings(tmp_path).widgets.values()]
    assert len(set(spoken)) == len(spoken)
