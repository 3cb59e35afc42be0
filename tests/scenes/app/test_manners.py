"""The curtain, the pause menu, resuming and saving, as people meet them."""

import time
from functools import partial

import pygame
import pytest

from game.catalogue import GAMES
from game.core.model import Corrected, Move
from game.core.setup import Setup
from game.session.snapshot import Cue
from game.session.timing import IDLE
from scenes.catalogue import GAME_UIS
from scenes.ui.window import SLEEP, Window
from tests.playing import example, position
from tests.scenes.crowd import as_in, at_random, hands, play_until
from tests.scenes.driver import Driver, players


def at_first_curtain(home, game="getaway", **how):
    driver = Driver(home, **how)
    driver.app.start(GAME_UIS[game], Setup(players(GAMES[game].rules.seat_counts[0])))
    play_until(driver, at_random(0), lambda driver: "curtain.open" in driver.widgets)
    return driver


def in_private(home, game="getaway"):
    driver = at_first_curtain(home, game)
    driver.press("curtain.open")
    assert driver.in_private
    return driver


def played_to(home, name, moves):
    record, driver = example(name), Driver(home)
    driver.open(position(record, moves))
    return driver, record


def test_mashing_the_button_or_holding_enter_never_opens_the_curtain(tmp_path):
    driver = at_first_curtain(tmp_path)
    driver.send(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0)
    for _ in range(30):
        driver.wait(0.2)
        driver.click_at(driver.position("curtain.open"))
    for _ in range(30):
        driver.wait(1)
        driver.send(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0)
    assert driver.at_curtain


def test_the_second_half_of_a_double_click_does_nothing_behind_the_curtain(tmp_path):
    driver = at_first_curtain(tmp_path)
    place = driver.position("curtain.open")
    driver.press("curtain.open")
    before, heard = driver.pixels(), list(driver.ear.heard)
    driver.wait(0.1)
    driver.click_at(place)
    assert (driver.pixels(), driver.ear.heard) == (before, heard)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    "cause",
    [
        lambda driver: driver.key(pygame.K_ESCAPE),
        lambda driver: driver.press("hide"),
        lambda driver: driver.send(pygame.WINDOWFOCUSLOST),
        lambda driver: driver.send(pygame.WINDOWMINIMIZED),
        lambda driver: driver.wait(IDLE),
        lambda driver: (driver.key(pygame.K_F1), driver.key(pygame.K_ESCAPE)),
    ],
    ids=["escape", "hide", "focus", "minimise", "idle", "help"],
)
def test_the_curtain_closes_at_once_and_opens_again_for_the_same_player(tmp_path, game, cause):
    driver = in_private(tmp_path, game)
    seat = driver.match_scene.front.seat
    driver.wait(IDLE - 2)
    driver.send(pygame.MOUSEMOTION, pos=(1, 1))
    driver.wait(2)
    assert driver.in_private
    cause(driver)
    assert driver.at_curtain and driver.stack.wants_recentring
    assert driver.match_scene.front.seat == seat and not driver.match.moves


def test_waking_from_sleep_closes_the_curtain(tmp_path, monkeypatch):
    driver, window = in_private(tmp_path), Window("test")
    pygame.event.clear()
    later = time.time() + SLEEP + 1
    monkeypatch.setattr(time, "time", lambda: later)
    window.frame(driver.stack, driver.devices, driver.stack.now)
    window.native.destroy()
    assert driver.at_curtain


def test_hiding_leads_straight_to_one_visit_for_the_key_and_the_first_offer(tmp_path):
    driver = in_private(tmp_path)
    hands(driver).make_move(driver, Move.of("hide", "B3"))
    assert "Pass to Ana." in driver.text
    driver.press("curtain.open")
    hands(driver).make_move(driver, Move.of("box", "red_key"))
    assert driver.in_private
    hands(driver).make_move(driver, Move.of("offer", "money", "camera"))
    assert "Ben, you can look!" in driver.text and driver.stack.attention.current is None


@pytest.mark.parametrize("game", GAMES)
def test_back_to_the_table_stays_there_and_anyone_can_ask_for_their_secrets(tmp_path, game):
    driver = at_first_curtain(tmp_path, game)
    driver.press("curtain.table")
    driver.settle()
    assert not driver.match_scene.front
    driver.press("secrets")
    driver.press("whose.1")
    assert "Pass to Ana." in driver.text
    driver.press("curtain.open")
    assert driver.match_scene.front.screen.context.view.viewer == 1
    driver.press("hide")
    assert {"getaway": "Ben, you can look!", "mayday": "Everyone can look."}[game] in driver.text


def test_dealing_again_abandons_the_game_and_keeps_the_table(tmp_path):
    driver = at_first_curtain(tmp_path, "mayday")
    old = driver.match
    driver.key(pygame.K_ESCAPE)
    driver.press("pause.deal_again")
    driver.press("yes")
    assert driver.match.setup.players == old.setup.players and driver.match.setup.chance != old.setup.chance
    assert sorted(entry.abandoned for entry in driver.app.library.entries()) == [False, True]


@pytest.mark.parametrize("game", GAMES)
def test_continue_resumes_at_the_same_decision_and_never_in_private(tmp_path, game):
    driver = at_first_curtain(tmp_path, game)
    play_until(driver, at_random(3), lambda driver: len(driver.match.moves) >= 4 and driver.in_private)
    again = Driver(tmp_path, seed=9)
    again.press("continue")
    again.settle()
    assert not again.in_private
    assert (again.match.setup, again.match.moves) == (driver.match.setup, driver.match.moves)


def test_a_show_of_hands_can_be_corrected_until_the_next_card_is_seen(tmp_path):
    driver, record = played_to(tmp_path, "mayday-5-honest", 12)
    context = driver.match_scene.context
    play_until(driver, as_in(record), lambda driver: len(driver.match.moves) == 16)
    assert context.snapshot.may_take_back
    driver.match_scene.take_back()
    driver.settle()
    assert len(driver.match.moves) == 12 and context.cue is Cue.DECIDING and context.view.events[-1] == Corrected()
    play_until(driver, as_in(record), lambda driver: "curtain.open" in driver.widgets)
    driver.press("curtain.table")
    driver.settle()
    assert context.snapshot.may_take_back
    play_until(driver, as_in(record), lambda driver: driver.in_private)
    driver.press("hide")
    driver.press("curtain.table")
    driver.settle()
    assert not context.snapshot.may_take_back


def test_a_pointer_left_on_a_button_gives_one_picture_however_many_frames_were_drawn(tmp_path):
    pictures = set()
    for drawn in (False, True):
        driver, record = played_to(tmp_path / str(drawn), "mayday-5-captain", 42)
        play_until(driver, as_in(record), lambda driver: driver.match_scene.context.view.table.at_door)
        if drawn:
            driver.watchers.append(Driver.frame)
        driver.press("proceed")
        driver.settle()
        pictures.add(driver.pixels())
    assert len(pictures) == 1


def test_nothing_tells_the_captains_team_before_the_press_that_enters_the_cockpit(tmp_path):
    driver, record = played_to(tmp_path, "mayday-5-captain", 42)
    play_until(driver, as_in(record), lambda driver: driver.match_scene.context.view.table.at_door)
    assert driver.match.outcome and driver.match_scene.context.cue is Cue.RESTING
    captain = driver.match_scene.context.view.table.at_door
    driver.press("secrets")
    driver.press("whose.1")
    driver.press("curtain.open")
    view = driver.match_scene.front.screen.context.view
    assert view.known.team(captain) is None and view.table.outcome is None


@pytest.mark.parametrize("cover", ["log", "message", "pause"])
def test_a_game_runs_on_under_a_dialog_but_not_under_the_pause_menu(tmp_path, cover):
    driver = Driver(tmp_path)
    driver.app.start(GAME_UIS["getaway"], Setup(players(2, bots=(1, 2), level="easy")))
    scene = driver.match_scene
    tell = partial(driver.app.tell, scene.game_ui.title, scene.game_ui.credit)
    {"log": scene.open_log, "message": tell, "pause": scene.open_menu}[cover]()
    screen = driver.stack.screen_number
    for _ in range(8):
        driver.wait(10)
    assert bool(driver.match.moves) == (cover != "pause") and driver.stack.screen_number == screen
