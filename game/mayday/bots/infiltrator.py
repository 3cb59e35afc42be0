"""How infiltrators lie and vote: by what it does to the table's beliefs, and always with an element of chance."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import product
from math import log, tanh
from operator import mul
from random import Random

from game.core.model import Seat
from game.mayday.bots import crew, pledges
from game.mayday.bots.skill import Skill
from game.mayday.deduction.odds import Gang, trust
from game.mayday.deduction.reading import Reading, read
from game.mayday.deduction.votes import Race
from game.mayday.pieces import Team, Tile, Vote
from game.mayday.view import MaydayView, Table

_FOLLOWS_PLAN = 0.95


Ballots = tuple[tuple[Seat, Vote], ...]


def gang_of(view: MaydayView) -> Gang:
    """Return the infiltrators, as one of them knows them."""
    return frozenset(seat for seat in view.table.seats if view.known.team(seat) is Team.INFILTRATOR)


def skill_at(skill: Skill, table: Table) -> Skill:
    """Return the skill that an infiltrator plays by at this size of table."""
    return (skill.outnumbered or skill) if table.counts.honest >= 2 * table.counts.infiltrators else skill


def allies_pledges(view: MaydayView) -> Ballots:
    """List the votes to which the viewer's allies have bound themselves by their talk."""
    allies = [seat for seat in sorted(gang_of(view)) if seat not in (view.viewer, view.table.holder)]
    return tuple((seat, cast) for seat in allies if (cast := pledges.pledged_vote(seat, view.table, view.events)))


def claim(skill: Skill, view: MaydayView, gang: Gang, rng: Random) -> Team:
    lie, chance = lie_chance(skill, view, gang)
    return lie if rng.random() < chance else next(face for face in Team if face is not lie)


def lie_chance(skill: Skill, view: MaydayView, gang: Gang) -> tuple[Team, float]:
    """Return the false claim about the card just seen, and the chance of making it."""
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
    return lie, (1 + tanh(urge / 2)) / 2


def vote(
    skill: Skill, table: Table, reading: Reading, gang: Gang, seat: Seat, rng: Random, pledged: Ballots = ()
) -> Vote:
    """Vote as an honest player in that seat would, unless there is something to gain."""
    assert reading.race
    if skill.plans:
        plan = _plan(skill, reading, gang, table.placed, table.tie, pledged)
        if plan and rng.random() < _FOLLOWS_PLAN:
            return plan[seat]
    elif (wish := reading.race.wish(gang)) and rng.random() < skill.votes.bloc:
        return wish
    return crew.vote(skill, reading, seat, rng)


def protect_chance(skill: Skill, table: Table, reading: Reading, gang: Gang, seat: Seat, pledged: Ballots) -> float:
    """Return the chance that `vote` protects, for a skill that plans."""
    honest = crew.protects(skill, reading.margins[seat])
    plan = _plan(skill, reading, gang, table.placed, table.tie, pledged)
    return _FOLLOWS_PLAN * (plan[seat] is Vote.PROTECT) + (1 - _FOLLOWS_PLAN) * honest if plan else honest


def protects_needed(voters: int, tie: Vote) -> int:
    return (voters + (1 if tie is Vote.PROTECT else 2)) // 2


def _exposure(skill: Skill, weights: Mapping[Gang, float], gang: Gang) -> float:
    """Estimate the chance that the crew settles on the true gang."""
    return float(weights[gang] ** skill.focus / sum([weight**skill.focus for weight in weights.values()]))


@lru_cache(maxsize=8)
def _plan(
    skill: Skill, reading: Reading, gang: Gang, placed: tuple[Seat, ...], tie: Vote, pledged: Ballots
) -> Mapping[Seat, Vote]:
    """Find the votes that serve the gang best. Each member works out the same plan, so they need no signal."""
    race, belief, margins = reading.race, reading.belief, reading.margins
    assert race
    trusted = trust(reading.odds, (race.holder, *race.rivals, *placed))
    if_passed, if_failed = (_honest_captain(race, placed, passed, trusted, gang) for passed in (True, False))
    if abs(if_passed - if_failed) < skill.least_stake:
        return {}
    members, protects = sorted(gang - {race.holder}), crew_protects(reading, gang)
    needed = protects_needed(len(margins), tie)
    wishes = {other: race.wish(other) for other in reading.odds}
    tells, oddness = {}, {}
    for seat, cast in product(members, Vote):
        tells[seat, cast] = belief.voters[seat].after(belief.model, cast, margins[seat], wishes)[1].values()
        oddness[seat, cast] = abs((cast is Vote.PROTECT) - crew.protects(skill, margins[seat]))
    risks = {}
    bound = dict(pledged)
    for votes in product(*[[bound[seat]] if seat in bound else list(Vote) for seat in members]):
        weights, noticed = list(reading.odds.values()), 1.0
        for ballot in zip(members, votes, strict=True):
            weights = list(map(mul, weights, tells[ballot]))
            noticed += skill.shyness * oddness[ballot]
        passes = sum(protects[max(0, needed - votes.count(Vote.PROTECT)) :])
        honest_captain = passes * if_passed + (1 - passes) * if_failed
        risks[votes] = honest_captain * noticed * _exposure(skill, dict(zip(wishes, weights, strict=True)), gang)
    return dict(zip(members, min(risks, key=risks.__getitem__), strict=True))


def crew_protects(reading: Reading, gang: Gang) -> list[float]:
    """Return the chance of each number of protects from the honest voters, going by how each has voted so far."""
    counts, belief = [1.0], reading.belief
    for seat, margin in reading.margins.items():
        if seat not in gang:
            chance = sum(
                map(mul, belief.voters[seat].honest, [style.protects(margin) for style in belief.model.honest])
            )
            counts = with_voter(counts, chance)
    return counts


def with_voter(counts: list[float], protects: float) -> list[float]:
    """Add one voter, who protects with that chance, to a distribution of the number of protects."""
    return [same * (1 - protects) + fewer * protects for same, fewer in zip([*counts, 0], [0, *counts], strict=True)]


def _honest_captain(
    race: Race, placed: tuple[Seat, ...], passed: bool, trusted: Mapping[Seat, float], gang: Gang
) -> float:
    """Estimate the chance that the captain will be honest, if the most trusted rivals take the other places."""
    rivals = sorted(race.rivals, key=trusted.__getitem__, reverse=True)
    field = [*placed, race.holder, *rivals[: race.free - 1]] if passed else [*placed, *rivals[: race.free]]
    pull = {seat: 1e-6 + trusted[seat] ** 2 for seat in field}
    return sum(pull[seat] for seat in field if seat not in gang) / sum(pull.values())
