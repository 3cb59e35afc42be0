"""Makes puzzles. A seed and a level give the same one on every machine."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date
from random import Random
from typing import NamedTuple

from game.core.match import Match
from game.core.model import TABLE, Move, Seat
from game.core.setup import PORTRAITS, Player, Setup
from game.mayday.deal import row_of
from game.mayday.deduction.odds import Gang, gangs
from game.mayday.pieces import POSITIONS, Team, Tile, team_of
from game.mayday.puzzles.clues import OTHER, Clue, clues
from game.mayday.puzzles.proof import Reason, Step, prove
from game.mayday.rules import RULES
from game.mayday.view import MaydayView, Table
from game.mayday.view import Step as Decision


class Difficulty(NamedTuple):
    size: int
    deepest: Reason  # The deepest kind of step that the proof cannot do without.
    steps: range
    captain: float  # How often play goes on until the captain is in the cockpit, and so known to be honest.

    def fits(self, proof: Sequence[Step]) -> bool:
        reasons = {step.reason for step in proof}
        deepest = next((reason for reason in (Reason.SUPPOSE, Reason.GROUPS) if reason in reasons), Reason.CLUE)
        return deepest is self.deepest and len(proof) in self.steps


LEVELS = {
    1: Difficulty(size=5, deepest=Reason.CLUE, steps=range(4, 6), captain=0),
    2: Difficulty(size=6, deepest=Reason.GROUPS, steps=range(6, 8), captain=0.5),
    3: Difficulty(size=6, deepest=Reason.SUPPOSE, steps=range(8, 11), captain=0.5),
    4: Difficulty(size=7, deepest=Reason.SUPPOSE, steps=range(11, 14), captain=0.5),
    5: Difficulty(size=8, deepest=Reason.SUPPOSE, steps=range(14, 25), captain=0.5),
}
_DAILY_LEVELS = (1, 2, 2, 3, 3, 4, 5)  # From Monday.
_NAMES = ("Ana", "Ben", "Chika", "Dev", "Elsa", "Femi", "Gus", "Hana")
_LYING = 0.6  # The share of an infiltrator's tiles that are false.
_DEALS_A_FLIGHT = 25


class Puzzle(NamedTuple):
    seed: int
    level: int
    match: Match
    seat: Seat  # The honest player whose view it is.
    answer: Gang
    steps: tuple[Step, ...]

    @property
    def view(self) -> MaydayView:
        return self.match.view(self.seat)


def daily(day: date) -> tuple[int, int]:
    """Give a day's seed, which is its date as digits, and its level."""
    return int(f"{day:%Y%m%d}"), _DAILY_LEVELS[day.weekday()]


def generate(seed: int, level: int) -> Puzzle:
    """Play a game, and then shuffle each row and choose the lies afresh until some honest seat has a puzzle.

    Who looks at which card follows from the votes alone, so one game serves for many deals.
    """
    rng = Random(f"puzzle {seed} {level}")
    wanted = LEVELS[level]
    while True:
        flight = _flight(wanted, rng)
        table: Table = flight.view(TABLE).table
        rows = flight.setup.chance["deal"]
        gang = frozenset(seat for seat in table.seats if team_of(row_of(rows[seat - 1])) is Team.INFILTRATOR)
        for _ in range(_DEALS_A_FLIGHT):
            deal = ["".join(rng.sample(row, len(row))) for row in rows]
            tiles = [_marked(tile, deal, gang, rng) for tile in table.tiles]
            for seat, steps in _proofs(table, clues(tiles), gang):
                if wanted.fits(steps):
                    return Puzzle(seed, level, _replayed(flight, deal, tiles), seat=seat, answer=gang, steps=steps)


def unexplained(table: Table, guess: Gang) -> Clue | None:
    """Find tiles that could not lie where they do if `guess` were the infiltrators."""
    return next((clue for clue in clues(table.tiles) if not clue.allows(guess)), None)


def _flight(level: Difficulty, rng: Random) -> Match:
    """Play at random, and stop before the last vote or, if an honest captain is to be inside, the first admission."""
    players = tuple(map(Player, _NAMES[: level.size], PORTRAITS))
    match = stop = Match.begin(RULES, Setup(players, chance=RULES.deal(level.size, rng)))
    with_captain = rng.random() < level.captain
    while match.decision:
        kind = match.decision.kind
        if kind in (Decision.ASK, Decision.ADMIT) and not with_captain:
            break
        if kind == Decision.ADMIT:
            return match
        if match.decision.debated:
            stop = match
        match = match.play(rng.choice(match.legal))
    return stop


def _marked(tile: Tile, deal: Sequence[str], gang: Gang, rng: Random) -> Tile:
    face = row_of(deal[tile.target - 1])[POSITIONS.index(tile.position)]
    lies = tile.looker in gang and rng.random() < _LYING
    return tile._replace(claim=OTHER[face] if lies else face)


def _proofs(table: Table, found: Sequence[Clue], gang: Gang) -> Iterator[tuple[Seat, tuple[Step, ...]]]:
    """Give each honest seat outside the cockpit that can rule out every other team, with its proof."""
    rivals = [other for other in gangs(table.size) if other != gang and other.isdisjoint(table.cockpit)]
    for clue in found:
        rivals = list(filter(clue.allows, rivals))
    for seat in table.outside:
        alone = seat not in gang and all(seat in other for other in rivals)
        if alone and (steps := prove(found, table.size, (seat, *table.cockpit))):
            yield seat, steps


def _replayed(flight: Match, deal: Sequence[str], tiles: Sequence[Tile]) -> Match:
    """Play the same game through the rules with that deal and those tiles."""
    match = Match.begin(RULES, replace(flight.setup, chance={**flight.setup.chance, "deal": deal}))
    claims = (Move.of("claim", tile.claim) for tile in tiles)
    for move in flight.moves:
        match = match.play(next(claims) if move.verb == "claim" else move)
    return match
