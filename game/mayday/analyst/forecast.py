"""Estimates the crew's winning chance from the table's odds, for each team of infiltrators that there could be.

The chance is that of an honest captain times that of then filling the cockpit safely. Each is a logistic regression
on a few public features, fitted to games of hard bots by tools/fit_mayday.py.
"""

from collections.abc import Iterable, Mapping, Sequence
from math import exp, log
from operator import mul
from typing import NamedTuple

from game.core.model import Seat
from game.mayday.analyst.coefficients import COEFFICIENTS
from game.mayday.deduction.odds import Gang, Odds, trust
from game.mayday.pieces import RELIABLE, Phase
from game.mayday.view import Table

Features = tuple[float, ...]

_MOST_LOG_ODDS = 7.0  # Beyond this there are too few games to fit.
_PULL = 3  # How strongly the votes favour the more trusted candidate, as a power of the trust.


class Stage(NamedTuple):
    """How far a game has come, as far as the forecast cares."""

    size: int
    phase: Phase
    placed: tuple[Seat, ...] = ()
    untried: tuple[Seat, ...] = ()
    free: int = 0  # Places left in this phase.
    to_admit: int = 0
    looked: bool = False  # The cockpit has had its look before the next admission.

    @classmethod
    def of(cls, table: Table) -> "Stage":
        """Return the stage that the table is at once any look under way has its tile."""
        if table.phase is Phase.COCKPIT:
            return cls(table.size, table.phase, to_admit=table.counts.honest - len(table.cockpit), looked=table.asked)
        if table.phase is Phase.NEIGHBOURS:
            return cls(table.size, table.phase, placed=(), untried=tuple(table.seats), free=table.counts.doubt)
        return cls(
            table.size, table.phase, placed=table.placed, untried=table.untried, free=table.places - len(table.placed)
        )

    @property
    def name(self) -> str:
        """The key of this stage's coefficients."""
        if self.phase is Phase.COCKPIT:
            return f"{self.size} {'admit' if self.looked else 'ask'} {self.to_admit}"
        return f"{self.size} {self.phase}"

    def after_vote(self, holder: Seat, passed: bool) -> "Stage":
        placed = (*self.placed, holder) if passed else self.placed
        untried = tuple(seat for seat in self.untried if seat != holder)
        free = self.free - passed
        if 0 < free < len(untried):
            return self._replace(placed=placed, untried=untried, free=free)
        placed += untried if free else ()
        if self.phase is Phase.CAPTAIN:
            return self._replace(placed=placed, untried=(), free=0)
        phase, places = (Phase.RELIABLE, RELIABLE) if self.phase is Phase.DOUBT else (Phase.CAPTAIN, 1)
        return Stage(self.size, phase, placed=(), untried=placed, free=places)


def crew_chances(stage: Stage, odds: Odds, gangs: Iterable[Gang]) -> dict[Gang, float]:
    """Return the crew's winning chance if each of `gangs` is the true one, while the table believes `odds`."""
    if stage.phase is Phase.COCKPIT and not stage.to_admit:
        return dict.fromkeys(gangs, 1.0)
    ranked = sorted(odds.values())
    fitted = COEFFICIENTS[stage.name]
    chances = {gang: _logistic(fitted, cockpit_features(odds[gang], ranked)) if ranked[1:] else 1.0 for gang in gangs}
    if stage.phase is not Phase.COCKPIT:
        pulls = captain_pulls(stage, odds)
        fitted = COEFFICIENTS[f"{stage.name} vote"]
        for gang in chances:
            features = captain_features(pulls, gang)
            chances[gang] *= _logistic(fitted, features) if features else gang.isdisjoint(pulls)
    return chances


def crew_chance(stage: Stage, odds: Odds, weights: Mapping[Gang, float]) -> float:
    """Sum the crew's winning chance over gangs with these weights, which are one viewer's own."""
    possible = [gang for gang in weights if gang in odds]
    return sum([weights[gang] * chance for gang, chance in crew_chances(stage, odds, possible).items()])


def cockpit_features(chance: float, ranked: Sequence[float]) -> Features:
    """Describe how well the table has found a gang: its log odds against all others, and against the likeliest other.

    `ranked` holds the chances of two or more gangs, from low to high.
    """
    other = ranked[-2] if chance == ranked[-1] else ranked[-1]
    return 1.0, _log_ratio(chance, 1 - chance), _log_ratio(chance, other)


def captain_pulls(stage: Stage, odds: Odds) -> dict[Seat, float]:
    """Return rough relative chances of becoming captain, for everyone still in the running."""
    trusted = trust(odds, stage.placed + stage.untried)
    return {
        seat: (1e-4 + chance**_PULL) * (1 if seat in stage.placed else stage.free / len(stage.untried))
        for seat, chance in trusted.items()
    }


def captain_features(pulls: Mapping[Seat, float], gang: Gang) -> Features | None:
    """Describe the race for captain between the crew and a gang, or return None if one side has nobody left in it."""
    theirs = [pull for seat, pull in pulls.items() if seat in gang]
    ours = [pull for seat, pull in pulls.items() if seat not in gang]
    if not (ours and theirs):
        return None
    return 1.0, _log_ratio(sum(ours), sum(theirs)), log(len(ours) / len(theirs))


def _log_ratio(top: float, bottom: float) -> float:
    return max(-_MOST_LOG_ODDS, min(_MOST_LOG_ODDS, log(top / bottom) if bottom > 0 else _MOST_LOG_ODDS))


def _logistic(coefficients: Features, features: Features) -> float:
    return 1 / (1 + exp(-sum(map(mul, coefficients, features))))
