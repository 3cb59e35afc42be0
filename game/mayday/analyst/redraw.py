"""Draws again whatever one seat has not seen: the teams, the order of the cards, and the votes of an open ballot."""

from collections.abc import Sequence
from itertools import permutations
from math import prod
from random import Random

from game.core.analyst import Past
from game.core.model import Move, Seat
from game.mayday.deduction.odds import Gang, gangs
from game.mayday.pieces import LETTER, POSITIONS, Row, Team, shown_cards
from game.mayday.view import MaydayView


def redraw(view: MaydayView, moves: Sequence[Move], rng: Random) -> Past:
    """Every deal that the rules still allow is as likely as any other. The seat must be the one to move."""
    table = view.table
    by_gang = [[_rows(view, gang, seat) for seat in table.seats] for gang in gangs(table.size)]
    (choices,) = rng.choices(by_gang, [prod(map(len, rows)) for rows in by_gang])
    deal = ["".join(LETTER[face] for face in rng.choice(rows)) for rows in choices]
    hidden_votes = table.size - 1 - len(table.voters) if table.voters else 0
    return Past({"deal": deal, "first": table.first}, [*moves[: len(moves) - hidden_votes], *[None] * hidden_votes])


def _rows(view: MaydayView, gang: Gang, seat: Seat) -> list[Row]:
    """List the ways in which a seat's cards can lie if those are the infiltrators."""
    team = Team.INFILTRATOR if seat in gang else Team.HONEST
    if view.known.team(seat) not in (None, team):
        return []
    rows = sorted(set(permutations(shown_cards(team))))
    for at, position in enumerate(POSITIONS):
        faces = {tile.claim for tile in view.table.tiles_on(seat, position) if tile.looker not in gang}
        faces |= {face} if (face := view.known.face(seat, position)) else set()
        rows = [row for row in rows if faces <= {row[at]}]
    return rows
