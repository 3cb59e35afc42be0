import fnmatch

import pytest

from assets.phrases import LANGUAGES
from game.core.match import Match
from game.getaway.view import Step
from scenes.catalogue import GAME_UIS
from tests.scenes import crowd
from tests.scenes.driver import Driver
from tests.scenes.legibility import faults

CLIENT = GAME_UIS["getaway"]


def test_the_learner_makes_every_kind_of_decision_and_wins_both_acts():
    kinds, outcomes = set(), []
    for act in CLIENT.lessons("Ana"):
        match = Match.begin(CLIENT.game.rules, act.setup)
        for step in act.steps:
            if not act.setup.players[match.decision.seat - 1].bot:
                kinds.add(match.decision.kind)
                assert all(len(step.do.say(language)) <= 70 for language in LANGUAGES)
                assert all(len(step.say.say(language)) <= 260 for language in LANGUAGES)
            match = match.play(match.rules.parse(step.move))
        learner = next(seat for seat, player in enumerate(act.setup.players, 1) if not player.bot)
        assert match.sides()[learner] == match.outcome.winner
        outcomes.append(tuple(match.outcome))
    assert kinds == set(Step)
    assert outcomes == [("criminal", "escape"), ("negotiator", "raid")]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_lesson_plays_to_its_end_through_the_screens(tmp_path, language):
    driver = Driver(tmp_path, language=language)
    scripts = {act.setup.players[0].bot: act.steps for act in CLIENT.lessons("Ana")}

    pointed = []

    def as_told(match):
        return match.rules.parse(scripts[match.setup.players[0].bot][len(match.moves)].move)

    def done(driver):
        assert faults(driver, colours=False) == []
        if driver.match_scene.task():
            steps = scripts[driver.match.setup.players[0].bot]
            for pattern in steps[len(driver.match.moves)].points:
                pointed.append(pattern)
                assert fnmatch.filter(driver.widgets, pattern), f"the coach points at nothing: {pattern}"
        return any(label.key == "tutorial.done" for label in driver.labels)

    driver.app.teach(CLIENT)
    crowd.play_until(driver, as_told, done)
    assert tuple(driver.match.outcome) == ("negotiator", "raid") and driver.match.view(1).table.turn == 2
    assert pointed == [pattern for steps in scripts.values() for step in steps for pattern in step.points]
