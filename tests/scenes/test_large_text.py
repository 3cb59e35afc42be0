"""Large text on both games' tables. `legibility.faults` checks every screen for what it might break."""

from dataclasses import replace
from statistics import median

import pytest

from assets.phrases import LANGUAGES
from game.core.model import Remark, Stance
from tests.playing import example
from tests.scenes.driver import LONGEST_NAMES, Driver, players
from tests.scenes.getaway.positions import to_board
from tests.scenes.legibility import faults, other_text_size

PROMPT_BAR = 940  # Its top.


def sizes(driver, below=0):
    words = (label for label in driver.labels if label.box.y >= below and not label.lines[0].isdigit())
    return {label.key or label.lines: label.size for label in words}


def at_the_table(home, language, match):
    driver = Driver(home, (1280, 720), language)
    driver.app.change(large_text=True)
    driver.open(match)
    driver.settle()
    return driver


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", ["getaway-at-offer", "getaway-at-raid", "mayday-at-vote", "mayday-at-ask"])
def test_the_table_grows_and_the_prompt_reads_across_a_room(tmp_path, language, name):
    driver = at_the_table(tmp_path, language, example(name))
    least = 31.5 if name.startswith("mayday") else 25.5  # Of lettering on a card: 26, in whole pixels.
    assert min(sizes(driver).values()) >= least and faults(driver) == []
    to_board(driver)  # A close-up's type is large to begin with, so the growth is measured on the board.
    driver.stack.point(None)
    large = sizes(driver)
    assert min(size for key, size in sizes(driver, PROMPT_BAR).items() if ".vote." not in key) >= 28
    assert faults(driver) == []
    with other_text_size(driver):
        growth = [large[key] / size for key, size in sizes(driver).items() if key in large]
    assert min(growth) >= 1 and median(growth) >= 1.15


@pytest.mark.parametrize("language", LANGUAGES)
def test_what_a_bot_says_grows_too(tmp_path, language):
    match = example("mayday-at-vote").note(Remark(1, Stance.ACCUSE, 2, "disputes_me"))
    assert sizes(at_the_table(tmp_path, language, match))["talk.accuse.disputes_me"] >= 30


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("presses", [["secrets"], ["menu", "pause.deal_again"], ["menu", "pause.leaving", "resign.1"]])
def test_the_dialogs_over_any_table_read_at_both_sizes(tmp_path, language, presses):
    match = example("mayday-at-vote")
    match = replace(match, setup=replace(match.setup, players=players(8, names=LONGEST_NAMES)))
    driver = at_the_table(tmp_path, language, match)
    for id in presses:
        driver.press(id)
        assert faults(driver) == [], id
