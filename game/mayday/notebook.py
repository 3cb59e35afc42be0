"""The notebook: what logic alone tells a viewer. It takes no guess at how anyone lies or votes."""

from collections.abc import Iterator
from enum import StrEnum
from functools import cache
from itertools import combinations, permutations
from typing import NamedTuple

from game.core.model import Seat
from game.mayday.deduction.odds import gangs
from game.mayday.deduction.player_model import LOGIC
from game.mayday.deduction.reading import posterior
from game.mayday.pieces import POSITIONS, Position, Row, Team, Tile, shown_cards, team_of
from game.mayday.view import MaydayView, Secrets, Table

_ROWS = tuple({row for team in Team for row in permutations(shown_cards(team))})

_Mark = tuple[Position, Team]


class ClashKind(StrEnum):
    CARD = "card"  # One card is marked both ways.
    ROW = "row"  # All three cards of a row are marked alike.
    COCKPIT = "cockpit"  # At odds with the team that the row's owner showed at the cockpit door.
    KNOWN = "known"  # At odds with what only this viewer knows.


_Rows = tuple[ClashKind | None, tuple[Row, ...]]  # How cards may lie, and what it is to clash with that.


class Clash(NamedTuple):
    """Tiles on one player's cards that cannot all be true, so an infiltrator placed at least one."""

    tiles: tuple[Tile, ...]  # In the order they were placed.
    kind: ClashKind


class Notebook(NamedTuple):
    teams: tuple[frozenset[Seat], ...]  # The sets of infiltrators that are still possible, in order of seats.
    total: int  # How many sets there are at this size of table.
    clashes: tuple[Clash, ...]


def notebook(view: MaydayView) -> Notebook:
    every = gangs(view.table.size)
    return Notebook(tuple(posterior(view, LOGIC).odds), len(every), clashes(view.table, view.known))


def clashes(table: Table, known: Secrets | None = None) -> tuple[Clash, ...]:
    """List the clashes, seat by seat. With no secrets, list those that the whole table can see."""
    return tuple(clash for seat in table.seats for clash in _in_row(table, known, seat))


def proven_tiles(table: Table) -> dict[Tile, bool]:
    """Judge each tile that its own row settles, given the teams shown at the door and that honest tiles are true."""
    honest = set(table.cockpit) - {table.intruder}
    proven: dict[Tile, bool] = {}
    for seat in table.seats:
        tiles = [tile for tile in table.tiles if tile.target == seat]
        trusted = frozenset((tile.position, tile.claim) for tile in tiles if tile.looker in honest)
        *_, (_, rows) = _possible_rows(table, None, seat)
        faces = _settled_faces(rows, trusted)
        proven |= {tile: tile.claim is faces[tile.position] for tile in tiles if tile.position in faces}
    return proven


@cache  # A row can be marked in only 64 ways.
def _settled_faces(rows: tuple[Row, ...], trusted: frozenset[_Mark]) -> dict[Position, Team]:
    """Give the cards that have the same face in each of the rows that fits the marks."""
    fitting = (row for row in rows if _fits(row, set(trusted)))
    columns = zip(POSITIONS, zip(*fitting, strict=True), strict=False)
    return {position: faces[0] for position, faces in columns if len(set(faces)) == 1}


def _in_row(table: Table, known: Secrets | None, seat: Seat) -> Iterator[Clash]:
    tiles = [tile for tile in table.tiles if tile.target == seat]
    marks = frozenset((tile.position, tile.claim) for tile in tiles)
    for clash, kind in _clashing_marks(marks, tuple(_possible_rows(table, known, seat))):
        yield Clash(tuple(tile for tile in tiles if (tile.position, tile.claim) in clash), kind)


@cache  # A row can be marked in only 64 ways.
def _clashing_marks(marks: frozenset[_Mark], possible: tuple[_Rows, ...]) -> list[tuple[set[_Mark], ClashKind]]:
    found: list[tuple[set[_Mark], ClashKind]] = []
    for kind, rows in possible:
        for count in range(1, len(POSITIONS) + 1):
            for some in map(set, combinations(sorted(marks), count)):
                # Only the smallest sets: adding a tile to a clash makes no new one.
                if not any(_fits(row, some) for row in rows) and not any(clash <= some for clash, _ in found):
                    found.append((some, kind or (ClashKind.CARD if count == 2 else ClashKind.ROW)))
    return found


def _possible_rows(table: Table, known: Secrets | None, seat: Seat) -> Iterator[_Rows]:
    """List how the seat's cards may lie: for anyone, then given the cockpit door, then given the viewer's secrets."""
    rows = _ROWS
    yield None, rows
    if seat in table.cockpit:
        rows = tuple(row for row in rows if (team_of(row) is Team.INFILTRATOR) is (seat == table.intruder))
        yield ClashKind.COCKPIT, rows
    if known:
        seen = {(position, face) for position in POSITIONS if (face := known.face(seat, position))}
        yield (
            ClashKind.KNOWN,
            tuple(row for row in rows if _fits(row, seen) and known.team(seat) in (None, team_of(row))),
        )


def _fits(row: Row, marks: set[_Mark]) -> bool:
    return all(row[POSITIONS.index(position)] is face for position, face in marks)
