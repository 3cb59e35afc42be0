"""A game night in the window: from the title to the saved picture, and its timer."""

import errno
from dataclasses import replace
from unittest.mock import Mock

import pygame
import pytest

from assets.phrases import Phrase
from game.core.model import TABLE
from game.core.setup import NightRound
from game.night.series import nights
from game.session import asides
from scenes.app.night import picture
from scenes.app.night.show import DRUM_ROLL, AwardShow
from scenes.app.speech.read_aloud import ReadAloud
from scenes.catalogue import GAME_UIS
from tests.game.night.nights import example, in_night, save_night
from tests.playing import begin, played, position
from tests.scenes.driver import LONGEST_NAMES, Driver
from tests.scenes.legibility import faults
from tests.scenes.phones.sofa import Sofa, keep_to_loopback
from tests.twins import twins

SMALL = (640, 360)
FACING_AN_OFFER = played(begin("getaway"), "hide A4, box blue_key, offer money light")


def press(driver, ids):
    for id in ids.split():
        driver.press(id)


def resign(driver, seat):
    driver.settle()
    driver.match_scene.flow.visits.to_table()
    asides.resign(driver.match_scene.flow, seat)
    while driver.match_scene:
        driver.wait(3)


def seated(driver):
    return [(player.name, player.score) for player in driver.match.players], driver.match.setup.night_round[1:]


def test_a_match_is_played_by_keys_across_two_restarts_to_a_saved_picture(tmp_path, monkeypatch):
    monkeypatch.setattr(picture, "folders", lambda: [tmp_path / "absent", tmp_path])
    driver = Driver(tmp_path / "home", SMALL, keyboard=True)
    press(driver, "night night.timer.getaway.60 night.new.getaway start")
    first, second = (player.name for player in driver.match.players)
    resign(driver, 1)

    driver = Driver(tmp_path / "home", SMALL, keyboard=True, seed=1)
    press(driver, "night night.open.getaway.0 night.play")
    assert seated(driver) == ([(second, 1), (first, 0)], (2, 2, 60))
    driver.match_scene.deal_again()

    driver = Driver(tmp_path / "home", SMALL, keyboard=True, seed=2)
    press(driver, "night night.open.getaway.0 night.play")
    assert seated(driver) == ([(second, 1), (first, 0)], (2, 2, 60))
    assert len(driver.app.library.entries()) == 3
    resign(driver, 2)
    driver.press("ending.rematch")
    assert "wins the night" not in driver.text
    driver.wait(DRUM_ROLL)
    assert f"{second} wins the night!" in driver.text
    press(driver, "show.next poster.save")
    (saved,) = tmp_path.glob("*.png")
    assert pygame.image.load(saved).size == picture.SIZE
    assert str(saved) in driver.stack.top.text.say("en")


def test_one_more_game_opens_a_night_that_was_over(tmp_path):
    driver = Driver(tmp_path, SMALL)
    save_night(driver.app.library, "getaway", played=2, games=2)
    press(driver, "night night.open.getaway.0 night.play")
    assert seated(driver) == ([("Ana", 0), ("Ben", 2)], (3, 3, 0))
    assert not nights(driver.app.library.entries())[0].over


def test_a_second_try_belongs_to_no_night(tmp_path):
    driver = Driver(tmp_path, SMALL)
    driver.app.practise(in_night(example("getaway-criminal-escape"), 1, 2), 4)
    assert driver.match.setup.night_round is None


def test_a_refusing_disk_is_named(tmp_path, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(picture, "folders", lambda: [tmp_path])
    monkeypatch.setattr(picture, "atomic_write", full)
    driver = Driver(tmp_path, SMALL)
    save_night(driver.app.library, "getaway", played=1, games=1)
    press(driver, "night night.open.getaway.0 night.awards show.skip poster.save")
    assert "could not be saved" in driver.text and "full" in driver.text


def test_the_phones_deal_the_next_game_and_call_for_the_awards(tmp_path, monkeypatch):
    keep_to_loopback(monkeypatch)
    sofa = Sofa(tmp_path / "home", SMALL)
    sofa.switch_on()
    try:
        sofa.drop(in_night(FACING_AN_OFFER, 1, 2))
        for name in ("Ana", "Ben"):
            sofa.let_in(name)
        for onward in ("night.next_game", "night.awards"):
            resign(sofa, 1)
            assert sofa.screen("Ana")["ending"]["onward"] == Phrase(onward)
            for name in ("Ana", "Ben"):
                sofa.post(sofa.keys[name], "rematch", ready=True)
        assert isinstance(sofa.stack.top, AwardShow)
        assert sofa.screen("Ana")["ending"]["wins"] == [1, 1]
    finally:
        sofa.switch_off()


@pytest.mark.parametrize(("game", "language"), [("getaway", "ja"), ("mayday", "en")])
def test_every_screen_is_legible_with_the_longest_names(tmp_path, game, language):
    driver = Driver(tmp_path, language=language)
    if game == "mayday":
        driver.app.library.new_file().save(in_night(example("mayday-8-honest"), 1, 1, names=LONGEST_NAMES))
    else:
        save_night(driver.app.library, game, played=4, games=4, names=LONGEST_NAMES)
    found = []
    for id in ("night", f"night.open.{game}.0", "night.awards"):
        driver.press(id)
        driver.stack.point(None)
        found += faults(driver)
    while "show.next" in driver.widgets:
        driver.wait(DRUM_ROLL)
        driver.wait(4)
        found += faults(driver, colours=False)
        driver.press("show.next")
    assert found + faults(driver) == []


# The timer.


def timed(home, match):
    driver = Driver(home, SMALL)
    driver.open(replace(match, setup=replace(match.setup, night_round=NightRound("a", 1, 2, timer=30))))
    driver.settle()
    driver.wait(0)
    driver.ear.heard.clear()
    return driver


def left(driver):
    return driver.match_scene.timer_sign.timer.left


def test_the_timer_nudges_twice_waits_in_a_pause_and_never_moves(tmp_path):
    driver = timed(tmp_path, FACING_AN_OFFER)
    driver.wait(5)
    driver.match_scene.open_menu()
    driver.wait(100)
    driver.key(pygame.K_ESCAPE)
    driver.wait(0)
    assert left(driver) == pytest.approx(25)
    for _ in range(100):
        driver.wait(1)
    assert [sound for sound in driver.ear.heard if sound != "press"] == ["tick", "alarm"]
    assert "Time’s up!" in driver.text and driver.match.moves == FACING_AN_OFFER.moves
    driver.match_scene.play(driver.match.rules.parse("open none"))
    driver.settle()
    assert left(driver) is None


def test_a_voice_says_the_nudges_and_not_the_seconds(tmp_path):
    driver = timed(tmp_path, FACING_AN_OFFER)
    voice = Mock()
    reader = ReadAloud(driver.stack, voice)
    reader.update()
    voice.reset_mock()
    for _ in range(40):
        driver.wait(1)
        driver.stack.refresh()
        reader.update()
    assert [call.args[0] for call in voice.speak.call_args_list] == ["10 seconds to talk.", "Time’s up!"]


@pytest.mark.parametrize("game", ["getaway", "mayday"])
def test_twins_have_the_same_timer(tmp_path, game):
    def film(match):
        driver = timed(tmp_path, match)
        frames = []
        for seconds in (0, 21, 10):
            driver.wait(seconds)
            frames.append((left(driver), tuple(driver.ear.heard), driver.pixels()))
        return frames

    pair = twins(game, TABLE, seed=1)
    stops = ([position(match, moves) for match in pair] for moves in range(len(pair[0].moves) + 1))
    unlike = ((one, other) for one, other in stops if (one.moves, one.setup) != (other.moves, other.setup))
    one, other = map(film, next(stop for stop in unlike if GAME_UIS[game].timed(stop[0].decision)))
    assert [seconds for seconds, *_ in one] == [30, 9, 0]
    assert one == other
