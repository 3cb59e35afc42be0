import pytest

from game.core.model import Remark, Stance
from game.mayday.bots.talk.answers import Topic
from tests.scenes.driver import players
from tests.scenes.mayday.tables import FIRST_ASK, FIRST_PICK, position, sit


def remarks(driver):
    return [aside for _, aside in driver.match.asides if isinstance(aside, Remark)]


@pytest.mark.parametrize("topic", Topic)
def test_two_presses_ask_a_bot_and_it_answers(driver, topic):
    sit(driver, position(FIRST_PICK, players=players(5, bots=(2, 3, 4, 5))))
    driver.press("seat.3")
    driver.press(f"{topic}.1")
    driver.settle()
    question, answer = remarks(driver)
    assert (question, answer.speaker) == (Remark.question(1, topic, 3), 3)
    assert any(label.key.startswith("talk_voices.") for label in driver.labels)
    driver.press("log")
    assert "Ana asked Chika a question." in driver.text


def test_among_several_people_each_line_is_said_by_the_face_that_is_pressed(driver):
    sit(driver, position(FIRST_PICK, players=players(5, bots=(3, 5))))
    for speaker in (4, 1):
        driver.press("seat.2")
        assert [id for id, widget in driver.widgets.items() if widget.default] == ["close"]
        assert {"accuse.2", "suspect.1", "accuse.3"}.isdisjoint(driver.widgets)
        driver.press(f"accuse.{speaker}")
        driver.settle()
    assert remarks(driver) == [Remark(4, Stance.ACCUSE, 2), Remark(1, Stance.ACCUSE, 2)]


def test_a_face_on_the_board_opens_the_same_card(driver):
    sit(driver, position(FIRST_PICK, players=players(5, bots=(2, 3, 4, 5))))
    for id in ("shot", "seat.3", "vouch.1"):
        driver.press(id)
    assert remarks(driver)[0] == Remark(1, Stance.VOUCH, 3)


def test_a_bot_that_never_talks_is_asked_nothing(driver):
    sit(driver, position(FIRST_PICK, players=players(5, bots=(2, 3, 4, 5), level="random"))).press("seat.3")
    assert "accuse.1" in driver.widgets and "suspect.1" not in driver.widgets


def test_the_seats_details_are_one_press_further(driver):
    sit(driver, position(FIRST_PICK, players=players(5, bots=(2, 3, 4, 5)))).press("seat.3")
    driver.press("details")
    assert "Next to Ben" in driver.text and not remarks(driver)


def test_a_bot_can_be_asked_while_a_seat_is_being_chosen(driver):
    sit(driver, position(FIRST_ASK, players=players(5, bots=(2,))))
    for id in ("talk", "target.2", "seen.1"):
        driver.press(id)
    driver.settle()
    assert [remark.speaker for remark in remarks(driver)][-2:] == [1, 2]
