"""The room can count the presses of arrows and Tab, and must learn nothing from them."""

from collections import Counter
from copy import copy
from itertools import product
from random import Random

import pygame
import pytest

from game.core.setup import Voting
from scenes.ui.input.controls import Direction
from scenes.ui.input.focus import FocusWalk
from tests.playing import begin
from tests.scenes.driver import Driver
from tests.scenes.getaway.positions import READY, visit
from tests.scenes.hardware import D_PAD, PadDriver, d_pad_routes
from tests.scenes.mayday import tables

ARROWS = tuple(D_PAD)
HABITS = {
    "the shortest way": tuple(Direction),
    "arrows": ARROWS,
    "never back": (Direction.RIGHT, Direction.DOWN),
    "tab": (Direction.NEXT,),
    "shift and tab": (Direction.PREVIOUS,),
}


def second_card(first):
    def reach(driver):
        visit(driver, READY)
        driver.press(f"hand.{first}")

    return reach


def look(driver):
    tables.go_past_the_role_card(tables.sit(driver, begin("mayday", 5)))


def ballot(driver):
    tables.go_behind_the_curtain(tables.sit(driver, tables.position(tables.FIRST_VOTE, voting=Voting.BALLOT)))


SCREENS = {
    "hiding": lambda driver: visit(driver),
    "boxing": lambda driver: visit(driver, "hide B3"),
    "offering": lambda driver: visit(driver, READY),
    "second card": second_card("light"),
    "look": look,
    "ballot": ballot,
}


def fewest_presses(widgets, start, directions):
    """Count the presses to each widget. A way back into the choices is left out, since it lands at random."""
    counts = {start.id: 0}
    queue = [(start, FocusWalk(Random(0)))]
    for widget, walk in queue:
        for direction in directions:
            onward = copy(walk)
            reached = onward.step(widgets, widget, direction)
            if reached.id not in counts and (widget.secret or not reached.secret):
                counts[reached.id] = counts[widget.id] + 1
                queue.append((reached, onward))
    return counts


def distributions(driver, directions):
    """For each choice, by its label, how often each count of presses is needed, over all places where focus starts."""
    driver.key(pygame.K_TAB)
    widgets = driver.stack.canvas.widgets
    choices = [widget for widget in widgets if widget.secret]
    barred_copies = [widget for widget in choices if widget.why_not and widget.id.endswith(".copy")]
    open_choices = [widget for widget in choices if not widget.chosen and widget not in barred_copies]
    counts = [fewest_presses(widgets, start, directions) for start in widgets if start.default]
    return [
        Counter(min(each[same.id] for same in open_choices if same.text == choice.text) for each in counts)
        for choice in open_choices
    ]


@pytest.mark.parametrize("screen", SCREENS)
def test_the_presses_are_distributed_alike_whatever_the_choice(tmp_path, screen):
    driver = Driver(tmp_path)
    SCREENS[screen](driver)
    for habit, directions in HABITS.items():
        first, *others = distributions(driver, directions)
        assert others and all(other == first for other in others), habit


def test_the_presses_for_the_second_card_say_nothing_of_the_first(tmp_path):
    driver = Driver(tmp_path)
    seen = []
    for first in ("money", "light", "food"):
        second_card(first)(driver)
        seen += distributions(driver, ARROWS)
    assert all(each == seen[0] for each in seen)


@pytest.mark.parametrize("screen", SCREENS)
def test_the_d_pad_still_reaches_every_control_and_comes_back_at_random(tmp_path, screen):
    driver = Driver(tmp_path)
    SCREENS[screen](driver)
    widgets = driver.stack.canvas.widgets
    choices = [widget for widget in widgets if widget.secret]
    assert all(d_pad_routes(widgets, start).keys() == driver.widgets.keys() for start in choices)
    walk = FocusWalk(Random(0))
    for outside, direction in product(widgets, Direction):
        if not outside.secret and walk.step(widgets, outside, direction).secret:
            assert len({walk.step(widgets, outside, direction).id for _ in range(150)}) == len(choices)


def test_keys_and_the_pad_wrap_round_the_hotel(tmp_path):
    with PadDriver(tmp_path) as driver:
        visit(driver)
        driver.focus("hide.A1")
        driver.key(pygame.K_LEFT)
        across = driver.stack.focused
        assert across.secret and across.box.x > driver.widgets["hide.A1"].box.x
        driver.push(D_PAD[Direction.RIGHT])
        assert driver.stack.focused.id == "hide.A1"
