"""No look at a secret goes without a trace, whatever is done with the window or the file."""

import pygame
import pytest

from game.core.looks import looks_in
from game.core.model import Peeked
from game.records import write_record
from scenes.app.recovery import Recovery
from scenes.app.saving import CHECK_EVERY
from tests.playing import EXAMPLES, begin
from tests.scenes.crowd import at_random, play_until
from tests.scenes.driver import Driver

CASE = EXAMPLES.parent / "cases/before-an-offer.yaml"
SIZE = (512, 288)


def dropped(home, path=CASE):
    driver = Driver(home, SIZE)
    driver.send(pygame.DROPFILE, file=str(path))
    driver.settle()
    return driver


def continued(home):
    driver = Driver(home, SIZE)
    driver.press("continue")
    return driver


def announced(driver):
    """List the looks that the table shows from now until it rests."""
    events = []
    driver.watchers.append(lambda driver: events.append(driver.match_scene.context.event))
    driver.settle(0.5)
    return list(dict.fromkeys(event for event in events if isinstance(event, Peeked)))


def open_the_curtain(driver):
    play_until(driver, at_random(0), lambda driver: driver.in_private)


def test_a_curtain_that_was_open_when_the_window_closed_is_announced(tmp_path):
    open_the_curtain(dropped(tmp_path))
    assert announced(continued(tmp_path)) == [Peeked(1)]


def test_so_is_a_visit_that_was_left_between_its_two_moves(tmp_path):
    match = begin("mayday")
    (tmp_path / "look.yaml").write_bytes(write_record(match))
    driver = dropped(tmp_path, tmp_path / "look.yaml")
    play_until(driver, at_random(0), lambda driver: len(driver.match.moves) > len(match.moves))
    assert driver.in_private and announced(continued(tmp_path)) == [Peeked(match.decision.seat)]


def test_and_one_that_an_error_cut_short(tmp_path):
    driver = dropped(tmp_path)
    open_the_curtain(driver)
    with Recovery(driver.app):
        raise RuntimeError
    driver.press("crash.resume")
    assert announced(driver) == [Peeked(1)]


def test_a_look_that_ends_in_its_move_is_not(tmp_path):
    play_until(dropped(tmp_path), at_random(0), lambda driver: len(driver.match.moves) == 3)
    assert not looks_in(continued(tmp_path).match)


def test_a_look_in_a_second_window_is_announced_in_the_first(tmp_path):
    here = dropped(tmp_path)
    there = continued(tmp_path)
    there.settle()
    there.match_scene.flow.visits.peek(2)
    there.press("curtain.open")
    here.wait(CHECK_EVERY)
    assert announced(here) == [Peeked(2)]
    play_until(here, at_random(0), lambda driver: len(driver.match.moves) == 3)
    assert list(looks_in(continued(tmp_path).match).elements()) == [Peeked(2)]
    assert len(here.app.library.entries()) == 1


@pytest.mark.parametrize("deleted", [False, True])
def test_a_game_that_was_replayed_from_a_leftover_cannot_be_played_on(tmp_path, deleted):
    dropped(tmp_path)
    (path,) = tmp_path.glob("games/*.yaml")
    path.with_name("leftover.yaml").write_bytes(path.read_bytes())
    driver = Driver(tmp_path, SIZE)
    for id in ("past_games", "game.1.replay", "yes", "debrief.close", *(["game.1.delete", "yes"] * deleted)):
        driver.press(id)
    assert not any(id.endswith("resume") for id in driver.widgets)
    assert Driver(tmp_path, SIZE).widgets["continue"].why_not
    assert "debrief.close" in dropped(tmp_path).widgets
