"""Picks out the players and the tiles on which a decision turns."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from functools import reduce
from typing import NamedTuple

from game.core.model import Move, Seat
from game.core.setup import Level
from game.mayday.analyst.chances import Outlook
from game.mayday.bots.levels import SKILLS
from game.mayday.deduction.belief import Belief
from game.mayday.deduction.odds import if_honest, trust
from game.mayday.pieces import POSITIONS, Team, Tile
from game.mayday.view import MaydayView, Step

_MOST_TILES = 5
_LEAST_WEIGHT = 0.02
_SURE = 1e-9


class Grounds(StrEnum):
    PROOF = "proof"  # The tiles prove the first player's team, and none of them can be spared.
    WEIGHTY = "weighty"  # They do most to set the players apart.
    ROW = "row"  # They lie on the cards being looked at.


class Evidence(NamedTuple):
    trusted: Mapping[Seat, float]  # The players concerned, as they look to an honest player in the mover's seat.
    grounds: Grounds
    tiles: Sequence[Tile]


def evidence(view: MaydayView, moves: Sequence[Move]) -> Evidence:
    """Find what bears on one move, or on the choice between a worse and a better."""
    outlook = Outlook(view, SKILLS[Level.HARD])
    table = view.table
    if table.look:
        owner = table.look.target
        tiles = [tile for position in POSITIONS for tile in table.tiles_on(owner, position)]
        return Evidence({owner: outlook.trusted[owner]}, Grounds.ROW, tiles)
    trusted = {seat: outlook.trusted[seat] for seat in _concerned(outlook, moves)}
    for seat, chance in trusted.items():
        if seat != outlook.seat and _certain(chance):
            return Evidence({seat: chance} | trusted, Grounds.PROOF, _proof(outlook, seat))
    return Evidence(trusted, Grounds.WEIGHTY, _weightiest(outlook, trusted))


def _concerned(outlook: Outlook, moves: Sequence[Move]) -> list[Seat]:
    if race := outlook.reading.race:
        return [race.holder, race.nearest_rival(outlook.trusted)]
    if moves[0].verb == Step.ASK:
        lookers, targets = ([int(move.words[at]) for move in moves] for at in (0, 1))
        surer = outlook.trusted[lookers[-1]] > outlook.trusted[lookers[0]]
        return lookers if surer else targets
    return [int(move.words[0]) for move in moves]


def _proof(outlook: Outlook, seat: Seat) -> list[Tile]:
    needed = list(outlook.table.tiles)
    for tile in outlook.table.tiles:
        fewer = [other for other in needed if other != tile]
        if _certain(_trust_from(outlook, fewer)[seat]):
            needed = fewer
    return sorted(needed, key=_place)


def _weightiest(outlook: Outlook, trusted: Mapping[Seat, float]) -> list[Tile]:
    """Weigh each tile by how much less it would be so, without it, that one player is trusted above the other."""
    low, *others = sorted(trusted, key=trusted.__getitem__)

    def contrast(tiles: Sequence[Tile]) -> float:
        found = _trust_from(outlook, tiles)
        return found[others[-1]] - found[low] if others else abs(found[low] - 0.5)

    tiles = outlook.table.tiles
    whole = contrast(tiles)
    weights = {tile: whole - contrast([other for other in tiles if other != tile]) for tile in tiles}
    heaviest = sorted(tiles, key=weights.__getitem__, reverse=True)[:_MOST_TILES]
    return sorted((tile for tile in heaviest if weights[tile] >= _LEAST_WEIGHT), key=_place)


def _trust_from(outlook: Outlook, tiles: Sequence[Tile]) -> dict[Seat, float]:
    """Judge everyone by these tiles and by who is in the cockpit, supposing the mover honest."""
    table = outlook.table
    belief = reduce(Belief.after_tile, tiles, Belief.prior(outlook.skill.model, table.size))
    for seat in table.cockpit:
        belief = belief.after_reveal(seat, Team.HONEST)
    return trust(if_honest(belief.odds, outlook.seat), table.seats)


def _certain(chance: float) -> bool:
    return not _SURE < chance < 1 - _SURE


def _place(tile: Tile) -> tuple[Seat, int]:
    return tile.target, POSITIONS.index(tile.position)
