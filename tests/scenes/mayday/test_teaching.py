import fnmatch

import pytest

from assets.phrases import LANGUAGES, Phrase
from scenes.catalogue import GAME_UIS
from scenes.ui.canvas import Canvas
from scenes.ui.geometry import STAGE
from scenes.ui.input.controls import Attention
from tests.scenes import crowd, legibility
from tests.scenes.driver import Driver

CLIENT = GAME_UIS["mayday"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_lessons_play_both_teams_point_at_what_they_name_and_end_in_the_debrief(tmp_path, language):
    driver = Driver(tmp_path, language=language)
    lessons = CLIENT.lessons(Phrase("tutorial.learner").say(language), language)
    scripts = {lesson.setup.players: lesson.steps for lesson in lessons}
    steps = {step.say.key: step for lesson in lessons for step in lesson.steps if step.say}
    faults, spoken, curtains, wins = [], set(), [], set()

    def look(driver):
        curtains.append(driver.at_curtain)
        if driver.match_scene and driver.match.outcome:
            wins.add((driver.match.sides()[1], driver.match.outcome.winner))
        for key in {label.key for label in driver.labels} & steps.keys() - spoken:
            spoken.add(key)
            beneath = Canvas(driver.stack.sprite_cache, language, Attention())
            driver.match_scene.build().place(beneath, STAGE)
            things = [*beneath.landmarks, *(widget.id for widget in beneath.widgets)]
            faults.extend(f"{key}: no {point}" for point in steps[key].points if not fnmatch.filter(things, point))

    def finished(driver):
        faults.extend(legibility.faults(driver, colours=False))
        return "debrief.close" in driver.widgets

    driver.watchers.append(look)
    driver.app.teach(CLIENT)
    crowd.play_until(
        driver, lambda match: match.rules.parse(scripts[match.setup.players][len(match.moves)].move), finished
    )
    assert not faults and spoken == steps.keys() and all(step.points for step in steps.values())
    assert wins == {("honest", "honest"), ("infiltrators", "infiltrators")} and any(curtains)
    assert "debrief.close" in driver.widgets
    assert {step.move.split()[0] for step in steps.values() if step.do} == {"look", "claim", "vote", "ask", "admit"}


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
