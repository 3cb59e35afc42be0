"""How infiltrators lie and vote: by what it does to the table's beliefs, and always with an element of chance."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import product
from math import log, tanh
from operator import mul
from random import Random

from game.core.model import Seat
from game.mayday.bots import crew
from game.mayday.bots.levels import Skill
from game.mayday.bots.talk import pledges
from game.mayday.deduction.odds import Gang, trust
from game.mayday.deduction.reading import Reading, read
from game.mayday.deduction.votes import Race
from game.mayday.pieces import Team, Vote
from game.mayday.view import MaydayView, Table

_FOLLOWS_PLAN = 0.95

Ballots = tuple[tuple[Seat, Vote], ...]


def gang_of(view: MaydayView) -> Gang:
    """Return the infiltrators, as one of them knows them."""
    return frozenset(seat for seat in view.table.seats if view.known.team(seat) is Team.INFILTRATOR)


def skill_at(skill: Skill, table: Table) -> Skill:
    """Return the skill that an infiltrator plays by at this size of table."""
    return (skill.outnumbered or skill) if table.counts.honest >= 2 * table.counts.infiltrators else skill


def _allies_pledges(view: MaydayView) -> Ballots:
    """List the votes to which the viewer's allies have bound themselves by their talk."""
    allies = [seat for seat in sorted(gang_of(view)) if seat not in (view.viewer, view.table.holder)]
    return tuple((seat, cast) for seat in allies if (cast := pledges.pledged_vote(seat, view.table, view.events)))


def claim(skill: Skill, view: MaydayView, rng: Random) -> Team:
    lie, chance = lie_chance(skill, view)
    return lie if rng.random() < chance else next(face for face in Team if face is not lie)


def lie_chance(skill: Skill, view: MaydayView) -> tuple[Team, float]:
    """Return the false claim about the card just seen, and the chance of making it."""
    gang = gang_of(view)
    look = view.table.look
    assert look and look.position
    face = view.known.face(look.target, look.position)
    assert face
    lie = Team.HONEST if face is Team.INFILTRATOR else Team.INFILTRATOR
    habit = skill.habit[2 * (look.target in gang) + (face is Team.INFILTRATOR)]
    urge = log(habit / (1 - habit))
    for model, heed in skill.cunning:
        reading = read(view, model)
        risk = {}
        for said in Team:
            belief = reading.belief.after_tile(look.tile(said))
            risk[said] = _exposure(skill, reading.heard(belief.odds), gang)
        urge += heed * log(risk[face] / risk[lie])
    return lie, (1 + tanh(urge / 2)) / 2


def vote(skill: Skill, view: MaydayView, rng: Random) -> Vote:
    """Vote as an honest player in that seat would, unless there is something to gain."""
    reading = read(view, skill.model)
    assert reading.race and isinstance(view.viewer, int)
    if skill.plans:
        plan = _plan_for(skill, view)
        if plan and rng.random() < _FOLLOWS_PLAN:
            return plan[view.viewer]
    elif (wish := reading.race.wish(gang_of(view))) and rng.random() < skill.votes.bloc:
        return wish
    return crew.vote(skill, reading.margins[view.viewer], rng)


def protect_chance(skill: Skill, view: MaydayView, seat: Seat) -> float:
    """Return the chance that the viewer, or an ally, protects, for a skill that plans."""
    honest = crew.protects(skill, read(view, skill.model).margins[seat])
    plan = _plan_for(skill, view)
    return _FOLLOWS_PLAN * (plan[seat] is Vote.PROTECT) + (1 - _FOLLOWS_PLAN) * honest if plan else honest


def protects_needed(voters: int, tie: Vote) -> int:
    return (voters + (1 if tie is Vote.PROTECT else 2)) // 2


def _exposure(skill: Skill, weights: Mapping[Gang, float], gang: Gang) -> float:
    """Estimate the chance that the crew settles on the true gang."""
    return float(weights[gang] ** skill.focus / sum([weight**skill.focus for weight in weights.values()]))


def _plan_for(skill: Skill, view: MaydayView) -> Mapping[Seat, Vote]:
    table = view.table
    reading = read(view, skill.model)
    return _plan(skill, reading, gang_of(view), placed=table.placed, tie=table.tie, pledged=_allies_pledges(view))


@lru_cache(maxsize=8)
def _plan(
    skill: Skill, reading: Reading, gang: Gang, placed: tuple[Seat, ...], tie: Vote, pledged: Ballots
) -> Mapping[Seat, Vote]:
    """Find the votes that serve the gang best. Each member works out the same plan, so they need no signal."""
    race = reading.race
    belief = reading.belief
    margins = reading.margins
    assert race
    trusted = trust(reading.odds, (race.holder, *race.rivals, *placed))
    if_passed, if_failed = (
        _honest_captain(race, placed, passed, trusted=trusted, gang=gang) for passed in (True, False)
    )
    if abs(if_passed - if_failed) < skill.least_stake:
        return {}
    members = sorted(gang - {race.holder})
    protects = crew_protects(reading, gang)
    needed = protects_needed(len(margins), tie)
    wishes = {other: race.wish(other) for other in reading.odds}
    tells = {}
    oddness = {}
    for seat, cast in product(members, Vote):
        tells[seat, cast] = belief.voters[seat].after(belief.model, cast, margins[seat], wishes=wishes)[1].values()
        oddness[seat, cast] = abs((cast is Vote.PROTECT) - crew.protects(skill, margins[seat]))
    risks = {}
    bound = dict(pledged)
    for votes in product(*[[bound[seat]] if seat in bound else list(Vote) for seat in members]):
        weights = list(reading.odds.values())
        noticed = 1.0
        for ballot in zip(members, votes, strict=True):
            weights = list(map(mul, weights, tells[ballot]))
            noticed += skill.shyness * oddness[ballot]
        passes = sum(protects[max(0, needed - votes.count(Vote.PROTECT)) :])
        honest_captain = passes * if_passed + (1 - passes) * if_failed
        risks[votes] = honest_captain * noticed * _exposure(skill, dict(zip(wishes, weights, strict=True)), gang)
    return dict(zip(members, min(risks, key=risks.__getitem__), strict=True))


def crew_protects(reading: Reading, gang: Gang) -> list[float]:
    """Return the chance of each number of protects from the honest voters, going by how each has voted so far."""
    counts = [1.0]
    belief = reading.belief
    for seat, margin in reading.margins.items():
        if seat not in gang:
            by_style = [style.protects(margin) for style in belief.model.honest]
            counts = with_voter(counts, sum(map(mul, belief.voters[seat].honest, by_style)))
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
