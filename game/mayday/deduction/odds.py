"""Odds over the possible teams of infiltrators, and the arithmetic on them."""

from collections.abc import Iterable, Mapping
from functools import cache
from itertools import combinations

from game.core.model import Seat
from game.mayday.pieces import COUNTS

Gang = frozenset[Seat]  # One possible team of infiltrators.
Odds = Mapping[Gang, float]  # Sums to 1. An impossible gang is left out.


@cache
def gangs(size: int) -> tuple[Gang, ...]:
    return tuple(map(frozenset, combinations(range(1, size + 1), COUNTS[size].infiltrators)))


def normalised(weights: Mapping[Gang, float]) -> Odds:
    total = sum(weights.values())
    return {gang: weight / total for gang, weight in weights.items() if weight}


def if_honest(odds: Odds, seat: Seat) -> Odds:
    """Condition the odds on that seat being honest. For a proven infiltrator they are left as they are."""
    return normalised({gang: chance for gang, chance in odds.items() if seat not in gang}) or odds


def trust(odds: Odds, seats: Iterable[Seat]) -> dict[Seat, float]:
    """Return each seat's chance of being honest."""
    return {seat: sum([chance for gang, chance in odds.items() if seat not in gang]) for seat in seats}
