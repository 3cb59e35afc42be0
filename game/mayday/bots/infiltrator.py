"""How infiltrators lie and vote: by what it does to the table's beliefs, and always with an element of chance."""

from functools import lru_cache
from itertools import product
from math import exp, log
from random import Random

from game.core.model import Seat
from game.mayday.bots.skill import Skill
from game.mayday.deduction.odds import Gang, Odds, trust
from game.mayday.deduction.reading import Reading
from game.mayday.deduction.votes import Race
from game.mayday.pieces import Phase, Team, Tile, Vote
from game.mayday.view import MaydayView, Table

P = dict(beta=1.5, cap=3.0, k=4.0, vtemp=0.03, g=0.5, fore=0.0, vcost=0.0)


def exposure(odds: Odds, gang: Gang, sharpness: float) -> float:
    """The chance that the crew settles on the true gang. Evidence to come tends to favour whichever leads."""
    return float(odds.get(gang, 0.0) ** sharpness / sum([chance**sharpness for chance in odds.values()]))


def claim(skill: Skill, view: MaydayView, reading: Reading, gang: Gang, rng: Random) -> Team:
    look = view.table.look
    assert look and look.position
    face = view.known.face(look.target, look.position)
    assert face
    false = Team.HONEST if face is Team.INFILTRATOR else Team.INFILTRATOR
    habit = skill.habit[2 * (look.target in gang) + (face is Team.INFILTRATOR)]
    urge = log(habit / (1 - habit))
    if skill.cunning:
        risk = {}
        for said in Team:
            belief = reading.belief.after_tile(Tile(look.looker, look.target, look.position, said))
            risk[said] = exposure(reading.heard(belief.odds), gang, P["beta"]) + 1e-12
        urge += skill.cunning * log(risk[face] / risk[false])
    urge = max(-P["cap"], min(P["cap"], urge))
    return false if rng.random() < 1 / (1 + exp(-urge)) else face


def vote(skill: Skill, table: Table, reading: Reading, gang: Gang, seat: Seat, rng: Random) -> Vote:
    assert reading.race
    chance = skill.votes.protects(reading.margins[seat])
    if skill.plans:
        plan = _plan(skill, reading, gang, table.phase, table.placed, table.tie)
        if seat in plan and rng.random() < 0.95:
            return plan[seat]
    elif (wish := reading.race.wish(gang)) and rng.random() < skill.votes.bloc:
        return wish
    return Vote.PROTECT if rng.random() < chance else Vote.PUNCH


@lru_cache(maxsize=8)
def _plan(
    skill: Skill, reading: Reading, gang: Gang, phase: Phase, placed: tuple[Seat, ...], tie: Vote
) -> dict[Seat, Vote]:
    """The votes that serve the gang best. Each member works out the same plan, so they need no signal."""
    race, belief, margins = reading.race, reading.belief, reading.margins
    assert race
    trusted = trust(reading.odds, (race.holder, *race.rivals, *placed))
    if_passed, if_failed = (_honest_captain(race, placed, passed, trusted, gang) for passed in (True, False))
    if abs(if_passed - if_failed) < 0.02:
        return {}
    members = sorted(gang - {race.holder})
    protects = [1.0]  # The chance of each number of protects from the crew.
    for seat in margins:
        if seat not in gang:
            chance = sum(
                share * style.protects(margins[seat])
                for share, style in zip(belief.voters[seat].honest, belief.model.honest, strict=True)
            )
            protects = [a * (1 - chance) + b * chance for a, b in zip([*protects, 0.0], [0.0, *protects], strict=True)]
    needed = (len(margins) + (1 if tie is Vote.PROTECT else 2)) // 2
    wishes = {other: race.wish(other) for other in belief.odds}
    tells = {
        (seat, cast): belief.voters[seat].after(belief.model, cast, margins[seat], wishes)[1]
        for seat in members
        for cast in Vote
    }
    risks = {}
    for votes in product(Vote, repeat=len(members)):
        odds = reading.odds
        for cast in zip(members, votes, strict=True):
            tell = tells[cast]
            odds = {other: chance * tell[other] for other, chance in odds.items()}
        passes = sum(protects[max(0, needed - votes.count(Vote.PROTECT)) :])
        odd = sum(
            1 - skill.votes.protects(margins[s] if v is Vote.PROTECT else -margins[s]) for s, v in zip(members, votes)
        )
        risks[votes] = (
            (passes * if_passed + (1 - passes) * if_failed)
            * exposure(odds, gang, P["beta"]) ** P["g"]
            * (1 + P["vcost"] * odd)
        )
    return dict(zip(members, min(risks, key=risks.__getitem__), strict=True))


def _honest_captain(
    race: Race, placed: tuple[Seat, ...], passed: bool, trusted: dict[Seat, float], gang: Gang
) -> float:
    """A rough chance that the captain will be honest, if the most trusted rivals take the other places."""
    rivals = sorted(race.rivals, key=trusted.__getitem__, reverse=True)
    field = [*placed, race.holder, *rivals[: race.free - 1]] if passed else [*placed, *rivals[: race.free]]
    pull = {seat: 1e-6 + trusted[seat] ** P["k"] for seat in field}
    return float(sum(pull[seat] for seat in field if seat not in gang) / sum(pull.values()))
