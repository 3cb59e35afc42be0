"""Clues: the few tiles of one row that rule something out. With the size of the teams, they are all that logic has."""

from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum
from itertools import combinations
from typing import NamedTuple

from game.core.model import Seat
from game.mayday.deduction.odds import Gang
from game.mayday.pieces import Team, Tile

OTHER = {Team.HONEST: Team.INFILTRATOR, Team.INFILTRATOR: Team.HONEST}


class Shape(StrEnum):
    CLASH = "clash"  # One card is marked both ways, so one tile is false.
    PAIR = "pair"  # Two cards are marked alike, so that is the owner's team, or one tile is false.
    TRIPLE = "triple"  # All three are marked alike, so one tile is false.


class Clue(NamedTuple):
    shape: Shape
    tiles: tuple[Tile, ...]
    ways: tuple[tuple[Seat, Team], ...]  # At least one of these seats is of the team beside it.

    @property
    def owner(self) -> Seat:
        return self.tiles[0].target

    def allows(self, gang: Gang) -> bool:
        return any((seat in gang) is (team is Team.INFILTRATOR) for seat, team in self.ways)


def clues(tiles: Iterable[Tile]) -> list[Clue]:
    """List the clues, the plainest shapes first."""
    rows: dict[Seat, list[Tile]] = {}
    for tile in tiles:
        rows.setdefault(tile.target, []).append(tile)
    found = [clue for row in rows.values() for clue in _in_row(row)]
    return sorted(found, key=lambda clue: list(Shape).index(clue.shape))


def _in_row(tiles: Sequence[Tile]) -> Iterator[Clue]:
    for some in (*combinations(tiles, 2), *combinations(tiles, 3)):
        cards = len({tile.position for tile in some})
        alike = len({tile.claim for tile in some}) == 1
        liars = tuple((tile.looker, Team.INFILTRATOR) for tile in some)
        if len(some) == 2 and cards == 1 and not alike:
            yield Clue(Shape.CLASH, some, liars)
        elif len(some) == cards == 2 and alike:
            yield Clue(Shape.PAIR, some, (*liars, (some[0].target, some[0].claim)))
        elif cards == 3 and alike:
            yield Clue(Shape.TRIPLE, some, liars)
