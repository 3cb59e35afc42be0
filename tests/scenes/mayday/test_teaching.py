import pytest

from assets.phrases import LANGUAGES
from scenes.catalogue import GAME_UIS
from tests.scenes import crowd, legibility
from tests.scenes.driver import Driver

CLIENT = GAME_UIS["mayday"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_lesson_plays_to_the_end_with_every_kind_of_decision(tmp_path, language):
    driver, (act,) = Driver(tmp_path, language=language, keyboard=language == "en"), CLIENT.lessons("You")
    driver.app.teach(CLIENT)
    faults = []

    def finished(driver):
        faults.extend(legibility.faults(driver, colours=False))
        return "play" in driver.widgets

    crowd.play_until(driver, lambda match: match.rules.parse(act.steps[len(match.moves)].move), finished)
    assert driver.match.outcome.winner == "honest"
    assert not faults
    own = [step for step in act.steps if step.do]
    assert {step.move.split()[0] for step in own} == {"look", "claim", "vote", "ask", "admit"}
    assert all(len(step.do.say(language)) <= 70 for step in own)


def test_help_takes_its_numbers_from_the_table_and_the_options():
    pages = CLIENT.pages({"tie": "punch", "arrows": [1, 6, 5]}, 7)
    text = " ".join(paragraph.say("en") for page in pages for paragraph in page.paragraphs)
    for fact in ("4 are honest and 3 are infiltrators", "counts 1, 6 and 5", "a tie fails", "until 4 players"):
        assert fact in text


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("seats", [5, 8])
def test_help_is_legible(tmp_path, language, seats):
    driver = Driver(tmp_path, language=language)
    driver.app.open_help(CLIENT, {}, seats)
    for number in range(1, len(CLIENT.pages({}, seats)) + 1):
        driver.press(f"page.{number}")
        assert not legibility.faults(driver)


def test_house_rules_stay_in_range_and_go_back_to_the_defaults(driver):
    driver.app.set_up(CLIENT)
    assert driver.widgets["defaults"].why_not
    for id in ("tie.punch", "arrow.1.minus", "arrow.2.plus"):
        driver.press(id)
    assert driver.widgets["arrow.1.minus"].why_not
    assert driver.widgets["arrow.2.plus"].why_not
    driver.press("defaults")
    driver.press("arrow.3.plus")
    driver.press("start")
    assert driver.match.setup.options == {"tie": "protect", "arrows": [2, 3, 3]}
