from unittest.mock import patch

import pygame
import pytest

from assets.phrases import LANGUAGES
from game.core.model import TABLE
from scenes.app.game_list import GameList
from scenes.app.match.tutorial import Tutorial
from scenes.app.menus.set_up import SetUp
from scenes.catalogue import GAME_UIS
from scenes.ui.art import rasterising
from tests.playing import example
from tests.scenes.driver import Driver
from tests.scenes.legibility import faults


def with_saved(home, name, language="en"):
    match = example(name)
    Driver(home).app.library.new_file().save(match)
    return Driver(home, language=language), match


@pytest.mark.parametrize("game", GAME_UIS)
def test_a_box_leads_to_its_set_up_and_the_label_under_it_to_its_lesson(tmp_path, game):
    driver = Driver(tmp_path)
    driver.turn_shelf_to(game)
    driver.press(f"play.{game}")
    assert isinstance(driver.stack.top, SetUp) and driver.stack.top.seating.rules.id == game
    driver.key(pygame.K_ESCAPE)
    driver.turn_shelf_to(game)
    driver.press(f"learn.{game}")
    assert isinstance(driver.match_scene, Tutorial) and driver.match.rules.id == game


@pytest.mark.parametrize("box", GAME_UIS.boxes, ids=list(GAME_UIS))
def test_a_box_tells_the_truth_about_its_game(box):
    game_ui = GAME_UIS[box.id]
    assert (game_ui.box, game_ui.id, game_ui.title) == (box, box.id, box.title)
    assert list(box.players) == list(game_ui.game.rules.seat_counts)


def test_continue_says_why_it_is_locked_when_every_game_is_over(tmp_path):
    driver, _ = with_saved(tmp_path, "getaway-criminal-raid")
    assert driver.widgets["continue"].why_not.key == "title.nothing_hint"


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", ["getaway-at-raid", "mayday-at-vote"])
def test_continue_names_the_game_and_enter_alone_resumes_it(tmp_path, name, language):
    driver, match = with_saved(tmp_path, name, language)
    assert GAME_UIS[match.rules.id].progress(match.view(TABLE)).say(language) in driver.text
    assert faults(driver) == []
    driver.key(pygame.K_RETURN)
    assert driver.match.moves == match.moves


def test_continue_forgets_a_game_that_was_deleted(tmp_path):
    driver, _ = with_saved(tmp_path, "getaway-at-raid")
    assert not driver.widgets["continue"].why_not
    for id in ("past_games", "game.1.delete", "yes", "back"):
        driver.press(id)
    assert driver.widgets["continue"].why_not


def test_the_language_switch_is_remembered(tmp_path):
    driver = Driver(tmp_path)
    assert faults(driver) == []
    driver.press("language.ja")
    assert faults(driver) == []
    assert "つづきから" in Driver(tmp_path).text


def test_only_the_quit_button_quits(tmp_path):
    driver = Driver(tmp_path)
    driver.key(pygame.K_ESCAPE)
    assert driver.stack.running
    driver.press("quit")
    assert not driver.stack.running


@pytest.mark.parametrize("count", [1, 3, 5])
def test_the_shelf_takes_any_number_of_games(tmp_path, count):
    driver, reached = Driver(tmp_path), set()
    driver.app.game_uis = GameList({GAME_UIS.boxes[0]._replace(id=f"game{n}"): pytest.fail for n in range(count)}, {})
    driver.app.show_title()
    source = rasterising._source("getaway/box")
    with patch.object(
        rasterising, "_source", lambda name, real=rasterising._source: source if "/box" in name else real(name)
    ):
        for _ in range(count):
            driver.stack.refresh()
            assert not faults(driver, colours=False)
            reached |= {id for id in driver.widgets if id.startswith("play.")}
            if count > 2:
                driver.press("shelf.right")
    assert len(reached) == count
