"""How the honest choose. An infiltrator picks cards the same way, since the table watches the pick."""

from collections.abc import Iterable, Mapping, Sequence
from math import ceil, hypot, log
from operator import mul, sub
from random import Random
from typing import TypeVar

from game.core.model import Seat
from game.mayday.bots.levels import Skill
from game.mayday.deduction.belief import Belief
from game.mayday.deduction.odds import Gang, trust
from game.mayday.deduction.reading import Reading
from game.mayday.pieces import POSITIONS, Position, Vote
from game.mayday.view import Table

_Option = TypeVar("_Option")
_Pair = tuple[Seat, Seat]


def best(scores: Mapping[_Option, float], rng: Random) -> _Option:
    """Pick the top score, breaking ties at random so that no seat or card is a favourite."""
    return rng.choice(tied_best(scores))


def tied_best(scores: Mapping[_Option, float]) -> list[_Option]:
    top = max(scores.values())
    return [option for option, score in scores.items() if score >= top - 1e-9]


def protects(skill: Skill, margin: float) -> float:
    """Return the chance of a protect. No level slips against proof."""
    return float(margin > 0) if abs(margin) == 1 else skill.votes.protects(margin)


def vote(skill: Skill, margin: float, rng: Random) -> Vote:
    return Vote.PROTECT if rng.random() < protects(skill, margin) else Vote.PUNCH


def pick(skill: Skill, table: Table, reading: Reading, rng: Random) -> Position:
    assert table.look
    if skill.thorough:
        return best(pick_scores(table, reading), rng)
    target = table.look.target
    return rng.choices(POSITIONS, [1 if table.tiles_on(target, position) else 3 for position in POSITIONS])[0]


def pick_scores(table: Table, reading: Reading) -> dict[Position, float]:
    """Score each card of the look under way by how much its tile would reveal."""
    assert table.look
    looker, target, _ = table.look
    odds = reading.odds
    scores = {}
    mine = [looker not in gang for gang in odds]
    for position in POSITIONS:
        claims = reading.belief.claims(looker, target, reading.belief.faces(target, position, odds))
        # The looker's own share of the table's clarity: a look also serves to clear the looker's name.
        scores[position] = sum(
            sum([weight * weight for weight, counts in zip(weights, mine, strict=True) if counts]) / length
            for weights in _split(list(odds.values()), claims)
            if (length := hypot(*weights))
        )
    return scores


def ask(skill: Skill, table: Table, reading: Reading, rng: Random) -> _Pair:
    if not skill.thorough:
        trusted = trust(reading.odds, table.outside)
        weights = [
            0.01 + trusted[looker] ** 2 * min(trusted[target], 1 - trusted[target]) for looker, target in table.pairs
        ]
        return rng.choices(table.pairs, weights)[0]
    return best(ask_scores(table, reading, rng.sample(table.pairs, ceil(skill.thorough * len(table.pairs)))), rng)


def ask_scores(table: Table, reading: Reading, pairs: Iterable[_Pair]) -> dict[_Pair, float]:
    """Score each looker and target by how much the look would reveal."""
    return _look_scores(reading.belief, reading.odds, pairs, last=len(table.cockpit) == table.counts.honest - 1)


def admit(skill: Skill, table: Table, reading: Reading, rng: Random) -> Seat:
    if skill.plans and len(table.cockpit) < table.counts.honest - 1:
        return best(admit_scores(table, reading), rng)
    odds = reading.odds
    trusted = {seat: chance for seat, chance in trust(odds, table.outside).items() if chance}
    doubt = {seat: sum(chance for gang, chance in odds.items() if seat in gang) for seat in trusted}
    if sure := [seat for seat in trusted if not doubt[seat]]:
        return rng.choice(sure)
    return best({seat: log(trusted[seat] / doubt[seat]) + rng.gauss(0, skill.wobble) for seat in trusted}, rng)


def admit_scores(table: Table, reading: Reading) -> dict[Seat, float]:
    """Score the players worth admitting, by their safety and by the looks that would be left."""
    odds = reading.odds
    to_come = table.counts.honest - len(table.cockpit) - 1
    trusted = trust(odds, table.outside)
    if not to_come:
        return trusted
    # Whoever goes in can no longer look or be looked at, so the safest is not always the best to admit first.
    safest = max(trusted.values())
    pairs = table.pairs
    scores = {}
    for seat in [seat for seat, chance in trusted.items() if chance > 0.85 * safest]:
        alive = {gang: chance for gang, chance in odds.items() if seat not in gang}
        looks = _look_scores(reading.belief, alive, [pair for pair in pairs if seat not in pair], last=to_come == 1)
        blind = (max if to_come == 1 else hypot)(0.0, *alive.values())
        scores[seat] = max([blind, *looks.values()]) + 0.01 * trusted[seat]
    return scores


def _look_scores(belief: Belief, odds: Mapping[Gang, float], pairs: Iterable[_Pair], last: bool) -> dict[_Pair, float]:
    """Score each look by its best card. For the last look the score is the chance of naming the right team. Otherwise
    it is the Euclidean norm of the odds, which also rewards thinning out the runners-up."""
    weights = list(odds.values())
    scores = {}
    cards: dict[Seat, list[dict[Gang, float]]] = {}
    for looker, target in pairs:
        if target not in cards:
            cards[target] = [belief.faces(target, position, odds) for position in POSITIONS]
        splits = [_split(weights, belief.claims(looker, target, faces)) for faces in cards[target]]
        scores[looker, target] = max([max(yes) + max(no) if last else hypot(*yes) + hypot(*no) for yes, no in splits])
    return scores


def _split(weights: Sequence[float], chances: Sequence[float]) -> tuple[list[float], list[float]]:
    yes = list(map(mul, weights, chances))
    return yes, list(map(sub, weights, yes))
