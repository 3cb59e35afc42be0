"""The coach's ideas: each has a true example, they cover most faults, and a review starts where the game turned."""

from functools import cache
from pathlib import Path

import pytest

from assets.phrases import chapter
from game.catalogue import GAMES, text_of
from game.core.ideas import advise, examples
from game.core.model import Move
from game.core.review import Choosing, choosings, deciding_moments, good_moves, judge, review
from game.getaway.analyst import ideas as getaway
from game.mayday.analyst import ideas as mayday
from game.mayday.analyst.evidence import Grounds, evidence
from game.mayday.notebook import notebook
from game.records import load_record
from tests.bench.ideas import LEAST_EXPLAINED, decisions
from tests.playing import NAMES, begin, english, example, played

IDEAS = {"getaway": getaway.Idea, "mayday": mayday.Idea}


def blue_escape():
    return load_record(Path(__file__).parents[2] / "cases/blue-escape.yaml", GAMES).match


@cache
def sample(game):
    """Games that the ideas were not mined from."""
    return list(decisions(GAMES[game], 8, seed=9000))


@pytest.mark.parametrize("game", GAMES)
def test_each_idea_has_a_position_in_which_it_explains_a_fault_and_not_the_reverse(game):
    rules, analyst = GAMES[game].rules, GAMES[game].analyst
    assert list(examples(rules)) == list(IDEAS[game])
    for idea, shown in examples(rules).items():
        match = played(begin(game, shown.seats, options=shown.options, chance=shown.chance), *shown.moves)
        view, names = match.view(match.decision.seat), NAMES[: shown.seats]
        judgement = judge(Choosing(1, view.viewer, view, match.legal, shown.fault.played), analyst)
        assert view == shown.fault.view and judgement.grade and judgement.best == shown.better, idea
        assert advise(analyst, view, shown.fault.played, shown.better, names).idea == idea
        assert idea not in dict(analyst.ideas_behind(view, shown.better, shown.fault.played, names))
        title, paragraphs = text_of(game).review().idea(idea)
        assert all(map(english, (title, *paragraphs)))


@pytest.mark.parametrize("game", GAMES)
def test_ideas_explain_most_faults(game):
    found = [
        advise(GAMES[game].analyst, each.choosing.view, each.choosing.played, each.best, NAMES[: len(match.seats)])
        for match, each, _ in sample(game)
        if each.grade
    ]
    assert len(found) > 10 and all(english(advice.why) for advice in found)
    assert sum(bool(advice.idea) for advice in found) >= LEAST_EXPLAINED * len(found)


@pytest.mark.parametrize("game", GAMES)
def test_every_hint_gives_a_reason(game):
    for match, each, found in sample(game)[::5]:
        best = good_moves(found)[0].move
        advice = advise(GAMES[game].analyst, each.choosing.view, None, best, NAMES[: len(match.seats)])
        assert english(advice.why) and not advice.why.key.endswith("no_idea")


def test_only_the_odds_of_a_raid_and_of_a_slot_are_given_in_figures():
    figures = {key for game in GAMES for key, text in chapter("en", f"{game}_coach").items() if "%" in text}
    assert figures == {f"getaway_coach.{key}" for key in ("raid.now", "raid.blind", "slots.hide", "slots.show")}


def test_the_winning_card_is_paired_with_the_infiltration_in_the_review_and_in_the_hint():
    match, analyst = blue_escape(), GAMES["getaway"].analyst
    judgement = judge(list(choosings(match))[17], analyst)
    for worse in (judgement.choosing.played, None):
        advice = advise(analyst, judgement.choosing.view, worse, judgement.best, NAMES[:2])
        assert advice.idea == "escort" and "Pair the blue car with the infiltration" in english(advice.why)


def test_the_tiles_shown_as_proof_prove_it_alone_and_none_can_be_spared():
    shown = examples(GAMES["mayday"].rules)["proof"]
    view, found = shown.fault.view, evidence(shown.fault.view, (shown.fault.played, shown.better))

    def proven_by(tiles):
        events = tuple(event for event in view.events if not hasattr(event, "tile") or event.tile in tiles)
        secrets = view.known._replace(faces=view.known.none(shown.seats).faces)
        return all(view.table.holder in team for team in notebook(type(view)(1, view.table, secrets, events)).teams)

    assert found.grounds is Grounds.PROOF and proven_by(found.tiles)
    assert not any(proven_by(set(found.tiles) - {tile}) for tile in found.tiles)


@pytest.mark.parametrize("name", ["getaway-criminal-raid", "getaway-negotiator-time", "mayday-5-captain"])
def test_one_to_three_moments_decided_a_game_and_the_losers_worst_fault_is_one(name):
    match = example(name)
    judgements = list(review(match, GAMES[match.rules.id].analyst))
    moments = deciding_moments(match, judgements)
    losers = [each for each in judgements if match.sides()[each.choosing.seat] != match.outcome.winner]
    worst = max(losers, key=lambda each: each.loss)
    assert 1 <= len(moments) <= 3 and (worst in moments or not worst.grade)


def test_a_game_without_a_fault_was_decided_by_its_largest_swing():
    match = blue_escape()
    sound = [each._replace(loss=0) for each in review(match, GAMES["getaway"].analyst)]
    assert [each.choosing.played for each in deciding_moments(match, sound)] == [Move.of("offer", "light", "blue_car")]


def test_moments_are_named_as_at_the_table():
    def occasions(match):
        text = text_of(match.rules.id)
        return [english(text.review().occasion(each.view, match.players)) for each in choosings(match)]

    named = occasions(blue_escape())
    assert named[:3] == ["Set-up", "Set-up", "Turn 1, offer 1"]
    assert named[14:] == ["End of turn 1", *["Turn 2, offer 1"] * 2, *["Turn 2, offer 2"] * 3]
    named = occasions(example("mayday-5-honest"))
    assert (named[0], named[10], named[-1]) == ("Neighbours", "Dev’s trial, phase 1", "Cockpit, place 3")
