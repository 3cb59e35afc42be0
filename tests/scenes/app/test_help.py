import pygame
import pytest

from assets.phrases import LANGUAGES
from scenes.app.match.tutorial import Tutorial
from scenes.app.menus.help import Help
from scenes.app.menus.title import TitleScreen
from scenes.app.review.ideas import ideas_page
from scenes.catalogue import GAME_UIS
from tests.playing import example
from tests.scenes.driver import Driver
from tests.scenes.legibility import faults


def keys(driver):
    return {label.key for label in driver.labels}


@pytest.mark.parametrize("language", LANGUAGES)
def test_enter_alone_turns_through_every_page_and_each_is_legible(tmp_path, language):
    driver = Driver(tmp_path, language=language)
    driver.press("help")
    assert driver.widgets["previous"].why_not
    for game_ui in GAME_UIS.values():
        rules = game_ui.game.rules
        seats = rules.seat_counts[0]
        pages = game_ui.pages(rules.read_options(game_ui.new_game_options, seats), seats)
        for page in (*pages, ideas_page(driver.stack, game_ui)):
            assert {text.key for text in (page.title, *page.paragraphs, *page.rulings)} <= keys(driver)
            assert ("help.rulings" in keys(driver)) == bool(page.rulings)
            assert faults(driver) == []
            driver.wait(1)
            driver.key(pygame.K_RETURN)
    for key in (
        "help.curtain.title",
        "help.safe.title",
        "help.keys.title",
        "help.pads.title",
        "help.credits.unofficial",
    ):
        assert key in keys(driver)
        assert faults(driver) == []
        driver.key(pygame.K_RETURN)
    assert isinstance(driver.stack.top, TitleScreen)


def test_the_page_keys_turn_pages_and_stop_at_the_first(tmp_path):
    driver = Driver(tmp_path)
    driver.key(pygame.K_F1)
    driver.key(pygame.K_PAGEUP)
    driver.key(pygame.K_PAGEDOWN)
    assert driver.widgets["page.2"].chosen


def test_set_up_opens_its_own_game_with_the_options_chosen(tmp_path, monkeypatch):
    asked, pages = [], GAME_UIS["mayday"].pages
    monkeypatch.setattr(GAME_UIS["mayday"], "pages", lambda *table: asked.append(table) or pages(*table))
    driver = Driver(tmp_path)
    driver.press("play.mayday")
    driver.press("seats.7")
    driver.stack.top.seating.options["tie"] = "punch"
    driver.key(pygame.K_F1)
    assert driver.widgets["tab.mayday"].chosen
    assert asked == [({"tie": "punch", "arrows": [3, 4, 2]}, 7)]


def test_it_leads_to_the_guided_game_of_the_open_tab(tmp_path):
    driver = Driver(tmp_path)
    for id in ("help", "tab.mayday", "learn"):
        driver.press(id)
    assert isinstance(driver.match_scene, Tutorial) and driver.match.rules.id == "mayday"


def test_over_a_game_it_offers_no_lesson_and_leaves_the_art_alone(tmp_path):
    driver = Driver(tmp_path)
    driver.open(example("getaway-at-raid"))
    driver.key(pygame.K_F1)
    assert isinstance(driver.stack.top, Help) and driver.stack.top.art() is None
    assert "learn" not in driver.widgets
    driver.key(pygame.K_ESCAPE)
    assert driver.stack.top is driver.match_scene


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_credits_name_the_designers_and_publishers(tmp_path, language):
    driver = Driver(tmp_path, language=language)
    driver.press("help")
    driver.press("tab.credits")
    for name in ("オレラント", "SMART500", "Moorsel", "Cwali"):
        assert name in driver.text.replace(" ", "")
