"""Few presses, and none that does by accident what cannot be undone."""

import pygame
import pytest

from game.core.model import TABLE
from game.getaway.deduction.worlds import is_final
from game.getaway.text.timing import HOLD
from game.session.snapshot import Cue
from scenes.getaway.board.choices import widget_id
from scenes.ui.input.controls import widget_at
from tests.scenes import crowd
from tests.scenes.getaway.hands import hold
from tests.scenes.getaway.positions import (
    AT_RAID,
    AT_WINDOW,
    FACING_OFFER,
    LAST_CHANCE,
    READY,
    RICH,
    UNOPENED,
    last_move,
    move,
    sit,
    visit,
)

OFFERED = f"{READY}, offer money food"
TRAPPED = f"{RICH}, offer blue_key"
DECISIONS = (
    OFFERED,
    AT_WINDOW,
    FACING_OFFER,
    f"{FACING_OFFER}, open both",
    f"{AT_WINDOW}, outburst",
    f"{TRAPPED} infiltration, open both",
    f"{READY}, offer light camera, open both",
    f"{READY}, offer light camera, open both, light A",
    AT_RAID,
    LAST_CHANCE,
)


@pytest.mark.parametrize(("answer", "presses"), [("open both", 6), ("open none", 5)])
def test_a_plain_offer_and_its_answer_take_at_most_six_presses(driver, answer, presses):
    sit(driver, f"{OFFERED}, open safety")
    moves = iter(("offer red_car blue_car", answer))
    crowd.play_until(driver, lambda match: match.rules.parse(next(moves)), lambda driver: last_move(driver) == answer)
    assert driver.presses == presses


@pytest.mark.parametrize("moves", DECISIONS)
def test_one_click_makes_only_a_move_that_can_be_taken_back_and_leaves_nothing_final_under_the_pointer(driver, moves):
    sit(driver, moves, outburst="anytime" if "blue_key infiltration" in moves else "windows")
    start = driver.match
    for option in (*start.legal[:4], start.legal[-1]):
        driver.open(start)
        driver.settle()
        driver.press(widget_id(option))
        played = driver.match.moves != start.moves
        assert played != is_final(start.view(TABLE).table, option), option
        driver.settle()
        under = widget_at(driver.stack.canvas.widgets, driver.stack.pointer)
        assert not under or under.why_not or under.id not in ("confirm", "warning.yes")
        if played:
            driver.press("take_back")
            assert driver.match.moves == start.moves and "The last move was taken back." in driver.text


@pytest.mark.parametrize(("moves", "id"), [(OFFERED, "open.none"), (f"{AT_WINDOW}, outburst", "remove.food")])
def test_against_a_bot_who_would_answer_at_once_every_move_is_confirmed(driver, moves, id):
    sit(driver, moves, bots=(1,))
    before = driver.match.moves
    driver.press(id)
    assert driver.match.moves == before and not driver.widgets["confirm"].why_not


def test_an_offer_can_be_taken_back_until_it_is_answered(driver):
    visit(driver, READY)
    move(driver, "offer money food")
    driver.settle()
    driver.press("take_back")
    assert last_move(driver) == "box red_key" and driver.match_scene.context.cue is Cue.HANDING
    for id in ("hand_over", "curtain.open"):
        driver.press(id)
    move(driver, "offer money light")
    driver.settle()
    move(driver, "open safety")
    driver.settle()
    assert "take_back" not in driver.widgets


def test_a_forced_last_card_goes_back_with_the_answer_before_it(driver):
    sit(driver, f"{READY}, " + ", open none, ".join(f"offer {cards}" for cards in UNOPENED[:-1]))
    move(driver, "open none")
    driver.settle()
    assert last_move(driver) == "offer infiltration"
    driver.press("take_back")
    assert last_move(driver) == "offer light camera"


@pytest.mark.parametrize(
    ("seconds", "release_on", "made"),
    [(HOLD + 0.01, None, "open both"), (HOLD - 0.1, None, "offer money food"), (5, "open.trap", "offer money food")],
)
def test_holding_a_choice_confirms_it_unless_it_is_let_go_early_or_elsewhere(driver, seconds, release_on, made):
    sit(driver, OFFERED)
    hold(driver, "open.both", seconds, release_on)
    assert last_move(driver) == made


def test_a_click_whose_release_waits_behind_a_slow_frame_is_not_a_hold(driver):
    sit(driver, OFFERED)
    driver.wait(1)
    driver.send(pygame.MOUSEBUTTONDOWN, pos=driver.position("open.both"), button=pygame.BUTTON_LEFT)
    driver.wait(0)
    driver.stack.now += 2
    driver.send(pygame.MOUSEBUTTONUP, pos=driver.position("open.both"), button=pygame.BUTTON_LEFT)
    assert last_move(driver) == "offer money food"


def test_pressing_the_cards_themselves_only_picks(driver):
    sit(driver, OFFERED)
    for id in ("open.safety", "open.trap", "open.safety"):
        driver.press(id)
    assert "Open TRAP" in driver.text and last_move(driver) == "offer money food"
    driver.press("confirm")
    assert last_move(driver) == "open trap"


@pytest.mark.parametrize(("gap", "made"), [(0.13, "offer money food"), (1, "open safety")])
def test_two_enters_declare_only_if_they_are_not_a_doubled_press(driver, gap, made):
    sit(driver, OFFERED)
    driver.wait(1)
    driver.key(pygame.K_RETURN)
    driver.wait(gap)
    driver.key(pygame.K_RETURN)
    assert last_move(driver) == made


def test_presses_hurry_a_reveal_but_skip_neither_the_cards_nor_the_verdict(driver):
    sit(driver, f"{READY}, offer food money")
    move(driver, "open both")
    context, latest = driver.match_scene.context, {}
    while driver.busy:
        latest[type(context.event).__name__] = context.t
        driver.stack.top.intercept()
        driver.wait(0.05)
    assert latest["Opened"] > 0.9 and latest["Distrusted"] > 0.9
