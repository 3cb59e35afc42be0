from functools import cache

import pytest

from assets.phrases import LANGUAGES, say
from game.mayday.puzzles import generator
from game.mayday.text import puzzle as wording
from tests.scenes.driver import Driver
from tests.scenes.hardware import PadDriver, d_pad_routes
from tests.scenes.legibility import faults
from tests.scenes.ui.test_touch import too_small

puzzle_of = cache(generator.generate)


def opened(home, level=1, **how):
    driver = Driver(home, **how)
    driver.press("puzzles")
    driver.press(f"puzzles.level.{level}")
    return driver


def accuse(driver, seats):
    for seat in seats:
        driver.press(f"seat.{seat}")
    driver.press("accuse")


def spoken(driver):
    return " ".join(say(line, "en") for line in driver.stack.top.words())


@pytest.mark.parametrize("keyboard", [False, True])
def test_a_right_answer_counts_and_the_next_puzzle_follows(tmp_path, keyboard):
    driver = opened(tmp_path, keyboard=keyboard)
    assert driver.widgets["accuse"].why_not
    accuse(driver, puzzle_of(1, 1).answer)
    assert "You found them!" in driver.text
    driver.press("another")
    assert "Level 1, no. 2" in driver.text
    again = Driver(tmp_path)
    again.press("puzzles")
    assert "1 solved" in again.text


def test_a_wrong_answer_is_shown_its_tiles_and_may_be_mended(tmp_path):
    driver = opened(tmp_path)
    puzzle = puzzle_of(1, 1)
    table = puzzle.view.table
    wrong = frozenset(table.seats) - puzzle.answer - {puzzle.seat}
    accuse(driver, wrong)
    assert wording.objection(generator.unexplained(table, wrong), table, puzzle.match.players).say("en") in spoken(
        driver
    )
    driver.press("rub_out")
    accuse(driver, puzzle.answer)
    assert driver.stack.top.attempt.solved


def test_hints_go_a_step_at_a_time_and_a_shown_answer_does_not_count(tmp_path):
    driver = opened(tmp_path, level=3)
    puzzle = puzzle_of(1, 3)
    for step in puzzle.steps[1:]:
        gives_it_away = say(driver.widgets["step.next"].text, "en") == "Answer"
        was_open = "accuse" in driver.widgets
        driver.press("step.next")
        assert gives_it_away == (was_open and "accuse" not in driver.widgets)
        assert wording.sentence(step, puzzle.view.table, puzzle.match.players).say("en") in spoken(driver)
    driver.press("back")
    assert "1 solved" not in driver.text
    driver.press("puzzles.level.3")
    assert "Level 3, no. 2" in driver.text


def test_a_mark_turns_through_both_teams_and_is_spoken(tmp_path):
    driver = opened(tmp_path)
    card = next(id for id, widget in driver.widgets.items() if id.startswith("card.") and widget.press)
    heard = []
    for _ in range(3):
        driver.press(card)
        heard.append(say(driver.widgets[card].value or "", "en"))
    assert heard == ["Pencilled Infiltrator", "Pencilled Honest", ""]
    assert spoken(driver).count(" by ") == len(puzzle_of(1, 1).view.table.tiles)


def test_the_days_puzzle_is_that_of_the_apps_date(tmp_path):
    driver = Driver(tmp_path)
    driver.press("puzzles")
    driver.press("puzzles.daily")
    accuse(driver, puzzle_of(20260102, 3).answer)
    driver.press("back")
    assert say(driver.widgets["puzzles.daily"].value, "en") == "Solved"


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_menu_and_the_longest_step_are_legible(tmp_path, language):
    driver = Driver(tmp_path, (1280, 720), language)
    driver.press("puzzles")
    assert faults(driver) == []
    driver.press("puzzles.level.5")
    assert faults(driver) == [] and not too_small(driver.stack.canvas.widgets)
    puzzle = puzzle_of(1, 5)
    said = [wording.sentence(step, puzzle.view.table, puzzle.match.players).say(language) for step in puzzle.steps]
    for _ in range(said.index(max(said, key=len))):
        driver.press("step.next")
    driver.wait(1)
    assert faults(driver) == []


def test_a_pad_alone_solves_one_and_its_d_pad_reaches_every_control(tmp_path):
    with PadDriver(tmp_path) as sofa:
        for id in ("puzzles", "puzzles.level.4"):
            sofa.press(id)
        sofa.focus("step.next")
        assert set(sofa.widgets) <= d_pad_routes(sofa.stack.canvas.widgets, sofa.stack.focused).keys()
        accuse(sofa, puzzle_of(1, 4).answer)
        assert sofa.stack.top.attempt.solved
