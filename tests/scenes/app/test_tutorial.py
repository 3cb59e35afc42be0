import pygame
import pytest

from scenes.app.match.coach import SPEECH
from scenes.catalogue import GAME_UIS
from tests.scenes import crowd
from tests.scenes.driver import Driver
from tests.scenes.getaway.positions import move


@pytest.fixture
def learner(tmp_path):
    """About to hide the hostage, which the lesson wants in B3."""
    driver = Driver(tmp_path)
    driver.app.teach(GAME_UIS["getaway"])
    driver.settle()
    crowd.play_until(driver, None, lambda driver: "coach.task" in driver.widgets)
    return driver


def test_a_wrong_move_is_refused_with_the_task_and_the_right_one_still_works(learner):
    move(learner, "hide A1")
    assert not learner.match.moves
    assert "For this lesson: Choose room B3" in learner.text
    learner.press("coach.next")
    move(learner, "hide B3")
    assert str(learner.match.moves[0]) == "hide B3"


def test_the_task_shows_only_where_it_can_be_done(learner):
    learner.press("hide")
    assert "coach.task" not in learner.widgets
    learner.press("hand_over")
    assert "Choose room B3" in learner.text


def test_leaving_a_lesson_asks_first(learner):
    learner.press("hide")
    learner.key(pygame.K_ESCAPE)
    learner.press("pause.leave")
    assert learner.match_scene
    learner.press("yes")
    assert not learner.match_scene


@pytest.mark.parametrize("game", GAME_UIS)
def test_a_lesson_by_keyboard_hides_nothing_shows_every_task_and_stores_no_game(tmp_path, game):
    driver, game_ui = Driver(tmp_path, keyboard=True), GAME_UIS[game]
    lessons = game_ui.lessons("Rookie")
    scripts = {lesson.setup.players: lesson.steps for lesson in lessons}
    tasks = set()

    def as_told(match):
        return match.rules.parse(scripts[match.setup.players][len(match.moves)].move)

    def look(driver):
        tasks.update(label.key for label in driver.labels)
        for label in driver.labels if driver.stack.top is driver.match_scene and not driver.busy else ():
            # What is not in the prompt bar lies wholly above the coach.
            assert label.box.y >= SPEECH.y or label.box.bottom <= SPEECH.y, label.lines

    driver.watchers.append(look)
    driver.app.teach(game_ui)
    crowd.play_until(driver, as_told, lambda driver: "play" in driver.widgets)
    assert {step.do.key for lesson in lessons for step in lesson.steps if step.do} <= tasks
    assert [path.name for path in tmp_path.rglob("*") if path.is_file()] == []
