from concurrent.futures import Future
from dataclasses import replace

import pytest

from assets.phrases import LANGUAGES
from game.core.ideas import examples
from game.core.review import Grade, review
from game.session import drills
from scenes.app.puzzles.drill import DrillScene
from scenes.catalogue import GAME_UIS
from tests.playing import example
from tests.scenes.driver import Driver
from tests.scenes.getaway.hands import make_move
from tests.scenes.legibility import faults

GETAWAY = GAME_UIS["getaway"]
IDEAS = examples(GETAWAY.game.rules)
LOST_RAID = example("getaway-criminal-raid")


def in_menu(home, *matches, **how):
    driver = Driver(home, **how)
    for match in matches:
        driver.app.library.new_file().save(match)
    driver.press("puzzles")
    return driver


def mistakes_listed(driver):
    return [id for id in driver.widgets if "/mistake/" in id]


def answer(driver, move):
    driver.settle()
    if "hand_over" in driver.widgets:
        driver.press("hand_over")
    make_move(driver, move)
    driver.wait(0)


def graded_mistakes(match, seat):
    judged = review(match, GETAWAY.game.analyst)
    return [each for each in judged if each.choosing.seat == seat and each.grade in (Grade.MISTAKE, Grade.BLUNDER)]


def test_a_new_player_gets_each_idea_in_turn_and_can_finish_them_all(tmp_path):
    driver = in_menu(tmp_path)
    driver.press(f"drill.getaway/idea/{next(iter(IDEAS))}")
    for idea, shown in IDEAS.items():
        assert driver.match_scene.drill.idea == idea
        answer(driver, shown.better)
        assert "That is a good move" in driver.text, idea
        driver.press("drill.next")
    assert "Nothing is left" in driver.text
    assert not list(tmp_path.glob("games/*.yaml")), "a drill leaves no record"


def test_each_ideas_fault_is_refused():
    players = LOST_RAID.players
    assert not any(
        drills.verdict(GETAWAY, each, players, each.choosing.played).right for each in drills.starters(GETAWAY)
    )


@pytest.mark.parametrize("keyboard", [False, True])
def test_a_mistake_comes_back_until_it_is_got_right(tmp_path, keyboard):
    driver = in_menu(tmp_path, LOST_RAID, keyboard=keyboard)
    judged = graded_mistakes(LOST_RAID, seat=1)
    listed = mistakes_listed(driver)
    assert len(listed) == len(judged) > 0
    for move, left in ((judged[0].choosing.played, listed), (judged[0].best, listed[1:])):
        driver.press(listed[0])
        assert isinstance(driver.match_scene, DrillScene)
        assert driver.match.view(1).table == judged[0].choosing.view.table
        answer(driver, move)
        driver.press("drill.leave")
        assert mistakes_listed(driver) == mistakes_listed(in_menu(tmp_path)) == left


def test_each_name_has_its_own_list_and_progress(tmp_path):
    driver = in_menu(tmp_path, LOST_RAID)
    anas = mistakes_listed(driver)
    idea, shown = next(iter(IDEAS.items()))
    driver.press(f"drill.getaway/idea/{idea}")
    answer(driver, shown.better)
    driver.press("drill.leave")
    driver.press("player.right")
    assert not set(anas) & set(mistakes_listed(driver))
    assert f"{len(IDEAS) + len(graded_mistakes(LOST_RAID, seat=2))} positions" in driver.text


def test_practice_unfinished_games_and_a_bots_moves_bring_nothing_back(tmp_path):
    setup = LOST_RAID.setup
    practice = replace(LOST_RAID, setup=replace(setup, practice=True))
    bots = replace(LOST_RAID, setup=replace(setup, players=tuple(replace(each, bot="easy") for each in setup.players)))
    assert mistakes_listed(in_menu(tmp_path, practice, bots, example("getaway-at-raid"))) == []


class Held:
    """A background that works only when the test says so."""

    def __init__(self):
        self.queue = []

    def submit(self, work):
        self.queue.append((Future(), work))
        return self.queue[-1][0]


def test_the_window_neither_reads_nor_grades_a_record(tmp_path, monkeypatch):
    driver = Driver(tmp_path)
    driver.app.library.new_file().save(LOST_RAID)
    driver.app.background = background = Held()
    graded = []
    judge = drills.judge
    monkeypatch.setattr(drills, "judge", lambda *args: graded.append(args) or judge(*args))
    driver.press("puzzles")
    assert "Looking through" in driver.text
    while background.queue:
        before = len(graded)
        driver.wait(0)
        assert len(graded) == before
        future, work = background.queue.pop(0)
        future.set_result(work())
        assert len(graded) <= before + 1
        driver.wait(0)
    assert mistakes_listed(driver) and "Looking through" not in driver.text


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_list_the_table_and_the_verdict_are_legible(tmp_path, language):
    driver = in_menu(tmp_path, LOST_RAID, size=(1280, 720), language=language)
    assert faults(driver) == []
    driver.press(mistakes_listed(driver)[0])
    driver.settle()
    assert faults(driver) == []
    answer(driver, driver.match_scene.drill.choosing.played)
    assert faults(driver) == []
