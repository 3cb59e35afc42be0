"""Puzzles, checked by a search over whole rows of cards that shares no code with the generator."""

from datetime import date, timedelta
from functools import cache
from itertools import combinations

import pytest

from assets.phrases import LANGUAGES
from game.mayday.notebook import notebook
from game.mayday.puzzles.generator import LEVELS, daily, generate, unexplained
from game.mayday.puzzles.proof import Reason
from game.mayday.text import puzzle as wording

ROWS = {False: ("HHI", "HIH", "IHH"), True: ("IIH", "IHI", "HII")}
INDEX = {"left": 0, "middle": 1, "right": 2}
SAMPLE = [(seed, level) for level in LEVELS for seed in range(12)]
puzzle_of = cache(generate)


def teams(size):
    return [set(team) for team in combinations(range(1, size + 1), 2 if size < 7 else 3)]


def explains(team, tiles, size):
    def fits(row, seat):
        true = [tile for tile in tiles if tile.target == seat and tile.looker not in team]
        return all(row[INDEX[tile.position]] == tile.claim[0].upper() for tile in true)

    return all(any(fits(row, seat) for row in ROWS[seat in team]) for seat in range(1, size + 1))


def agrees(team, findings):
    return all((seat in team) == (side == "infiltrator") for seat, side in findings)


@pytest.mark.parametrize("level", LEVELS)
def test_logic_leaves_only_the_team_that_was_dealt(level):
    for seed in range(12):
        puzzle = puzzle_of(seed, level)
        table = puzzle.view.table
        dealt = {seat for seat, row in enumerate(puzzle.match.setup.chance["deal"], 1) if row.count("I") == 2}
        possible = [team for team in teams(table.size) if team.isdisjoint({puzzle.seat, *table.cockpit})]
        assert [team for team in possible if explains(team, table.tiles, table.size)] == [dealt] == [puzzle.answer]
        assert notebook(puzzle.view).teams == (puzzle.answer,)
        assert table.decision and not table.look, "the game goes on, and no card is seen but not yet marked"


def test_each_step_follows_from_its_own_tiles_and_earlier_steps():
    reasons = set()
    for puzzle in (puzzle_of(*each) for each in SAMPLE):
        size = puzzle.view.table.size
        given, *steps = puzzle.steps
        assert given.finds == tuple((seat, "honest") for seat in (puzzle.seat, *puzzle.view.table.cockpit))
        proved, supposed, refuted = dict(given.finds), {}, None
        for step in steps:
            reasons.add(step.reason)
            assert set(step.tiles) <= set(puzzle.view.table.tiles)
            if step.reason is Reason.REFUTED:
                assert step.finds[0][0] == refuted[0] and step.finds[0][1] != refuted[1]
                supposed, refuted = {}, None
            elif step.reason is not Reason.SUPPOSE:
                premises = [(seat, (proved | supposed)[seat]) for seat in step.uses]
                left = [team for team in teams(size) if agrees(team, premises) and explains(team, step.tiles, size)]
                assert all(agrees(team, step.finds) for team in left) if step.finds else not left
                refuted = None if step.finds else step.supposing
            (supposed if step.supposing else proved).update(step.finds)
        assert steps[-1].reason is Reason.ANSWER and set(steps[-1].uses) == puzzle.answer
    assert reasons == set(Reason) - {Reason.GIVEN}


def test_each_level_needs_a_longer_proof_and_the_upper_ones_a_supposition():
    proofs = {level: [puzzle_of(seed, level).steps for seed in range(12)] for level in LEVELS}
    for level in range(1, 5):
        assert max(map(len, proofs[level])) < min(map(len, proofs[level + 1]))
    for level, some in proofs.items():
        assert {any(step.supposing for step in proof) for proof in some} == {level >= 3}
    for level in (1, 2):
        assert {any(step.groups for step in proof) for proof in proofs[level]} == {level == 2}


def test_every_wrong_answer_is_shown_tiles_that_refute_it():
    for puzzle in (puzzle_of(seed, level) for seed, level in SAMPLE[::4]):
        table = puzzle.view.table
        assert unexplained(table, puzzle.answer) is None
        for team in teams(table.size):
            if team != puzzle.answer and team.isdisjoint({puzzle.seat, *table.cockpit}):
                clue = unexplained(table, frozenset(team))
                assert not explains(team, clue.tiles, table.size)
                said = wording.objection(clue, table, puzzle.match.players).say("en")
                assert all(puzzle.match.players[tile.looker - 1].name in said for tile in clue.tiles)


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_step_is_one_sentence_that_names_whom_it_finds(language):
    for puzzle in (puzzle_of(*each) for each in SAMPLE):
        table, players = puzzle.view.table, puzzle.match.players
        for step in puzzle.steps[:-1]:
            said = wording.sentence(step, table, players).say(language)
            assert said.count("." if language == "en" else "。") == 1
            assert all(players[seat - 1].name in said for seat, _ in step.finds)


def test_each_day_has_its_own_puzzle_and_a_week_has_every_level():
    week = [daily(date(2027, 1, 4) + timedelta(days)) for days in range(7)]
    assert week[0] == (20270104, 1)
    assert len(set(week)) == 7 and {level for _, level in week} == set(LEVELS)
