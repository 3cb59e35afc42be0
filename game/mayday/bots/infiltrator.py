"""How infiltrators lie and vote: by what it does to the table's beliefs, and always with an element of chance."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import product
from math import log, tanh
from operator import mul
from random import Random

from game.core.model import Seat
from game.mayday.bots import crew
from game.mayday.bots.skill import Skill
from game.mayday.deduction.odds import Gang, trust
from game.mayday.deduction.reading import Reading, read
from game.mayday.deduction.votes import Race
from game.mayday.pieces import Team, Tile, Vote
from game.mayday.view import MaydayView, Table

_FOLLOWS_PLAN = 0.95


def claim(skill: Skill, view: MaydayView, gang: Gang, rng: Random) -> Team:
    look = view.table.look
    assert look and look.position
    face = view.known.face(look.target, look.position)
    assert face
    lie = Team.HONEST if face is Team.INFILTRATOR else Team.INFILTRATOR
    habit = skill.habit[2 * (look.target in gang) + (face is Team.INFILTRATOR)]
    urge = log(habit / (1 - habit))
    for model, heed in skill.cunning:
        reading, risk = read(view, model), {}
        for said in Team:
            belief = reading.belief.after_tile(Tile(look.looker, look.target, look.position, said))
            risk[said] = _exposure(skill, reading.heard(belief.odds), gang)
        urge += heed * log(risk[face] / risk[lie])
    return lie if rng.random() < (1 + tanh(urge / 2)) / 2 else face


def vote(skill: Skill, table: Table, reading: Reading, gang: Gang, seat: Seat, rng: Random) -> Vote:
    """Unless there is something to gain, the vote of an honest player in that seat."""
    assert reading.race
    if skill.plans:
        plan = _plan(skill, reading, gang, table.placed, table.tie)
        if plan and rng.random() < _FOLLOWS_PLAN:
            return plan[seat]
    elif (wish := reading.race.wish(gang)) and rng.random() < skill.votes.bloc:
        return wish
    return crew.vote(skill, reading, seat, rng)


def _exposure(skill: Skill, weights: Mapping[Gang, float], gang: Gang) -> float:
    """The chance that the crew settles on the true gang."""
    return float(weights[gang] ** skill.focus / sum([weight**skill.focus for weight in weights.values()]))


@lru_cache(maxsize=8)
def _plan(skill: Skill, reading: Reading, gang: Gang, placed: tuple[Seat, ...], tie: Vote) -> Mapping[Seat, Vote]:
    """The votes that serve the gang best. Each member works out the same plan, so they need no signal."""
    race, belief, margins = reading.race, reading.belief, reading.margins
    assert race
    trusted = trust(reading.odds, (race.holder, *race.rivals, *placed))
    if_passed, if_failed = (_honest_captain(race, placed, passed, trusted, gang) for passed in (True, False))
    if abs(if_passed - if_failed) < skill.least_stake:
        return {}
    members, protects = sorted(gang - {race.holder}), _crew_protects(reading, gang)
    needed = (len(margins) + (1 if tie is Vote.PROTECT else 2)) // 2
    wishes = {other: race.wish(other) for other in reading.odds}
    tells, oddness = {}, {}
    for seat, cast in product(members, Vote):
        tells[seat, cast] = belief.voters[seat].after(belief.model, cast, margins[seat], wishes)[1].values()
        oddness[seat, cast] = abs((cast is Vote.PROTECT) - crew.protects(skill, margins[seat]))
    risks = {}
    for votes in product(Vote, repeat=len(members)):
        weights, noticed = list(reading.odds.values()), 1.0
        for ballot in zip(members, votes, strict=True):
            weights = list(map(mul, weights, tells[ballot]))
            noticed += skill.shyness * oddness[ballot]
        passes = sum(protects[max(0, needed - votes.count(Vote.PROTECT)) :])
        honest_captain = passes * if_passed + (1 - passes) * if_failed
        risks[votes] = honest_captain * noticed * _exposure(skill, dict(zip(wishes, weights, strict=True)), gang)
    return dict(zip(members, min(risks, key=risks.__getitem__), strict=True))


def _crew_protects(reading: Reading, gang: Gang) -> list[float]:
    """The chance of each number of protects from the honest voters, going by how each has voted so far."""
    counts, belief = [1.0], reading.belief
    for seat, margin in reading.margins.items():
        if seat not in gang:
            chance = sum(
                map(mul, belief.voters[seat].honest, [style.protects(margin) for style in belief.model.honest])
            )
            counts = [
                same * (1 - chance) + fewer * chance for same, fewer in zip([*counts, 0], [0, *counts], strict=True)
            ]
    return counts


def _honest_captain(
    race: Race, placed: tuple[Seat, ...], passed: bool, trusted: Mapping[Seat, float], gang: Gang
) -> float:
    """A rough chance that the captain will be honest, if the most trusted rivals take the other places."""
    rivals = sorted(race.rivals, key=trusted.__getitem__, reverse=True)
    field = [*placed, race.holder, *rivals[: race.free - 1]] if passed else [*placed, *rivals[: race.free]]
    pull = {seat: 1e-6 + trusted[seat] ** 2 for seat in field}
    return sum(pull[seat] for seat in field if seat not in gang) / sum(pull.values())
