"""What the list of past games shows of each."""

from collections.abc import Iterable
from typing import NamedTuple

from assets.phrases import Phrase
from game.core.match import Match
from game.core.model import Outcome
from game.core.setup import Player


class Entry(NamedTuple):
    """Public facts only. A damaged or unread file has no game and no players."""

    id: str
    modified: float
    game: str = ""
    players: tuple[Player, ...] = ()
    started: str = ""
    moves: int = 0
    outcome: Outcome | None = None
    abandoned: bool = False
    sides: tuple[str, ...] = ()  # Seat by seat, of a finished game.
    problem: Phrase | None = None
    unread: bool = False  # The listing's budget ran out before this file.

    @classmethod
    def of(cls, id: str, modified: float, match: Match) -> "Entry":
        setup, outcome = match.setup, match.outcome
        sides = tuple(match.sides().values()) if outcome else ()
        moves = len(match.moves)
        return cls(id, modified, match.rules.id, setup.players, setup.started, moves, outcome, match.abandoned, sides)

    @property
    def resumable(self) -> bool:
        return bool(self.game) and not self.outcome and not self.abandoned


class Tally(NamedTuple):
    wins: int = 0
    games: int = 0


def wins(entries: Iterable[Entry]) -> dict[str, dict[tuple[str, str], Tally]]:
    """By player's name, then by game and side. Only finished games count."""
    players: dict[str, dict[tuple[str, str], Tally]] = {}
    for entry in entries:
        if entry.outcome:
            for player, side in zip(entry.players, entry.sides, strict=True):
                tallies = players.setdefault(player.name, {})
                won, games = tallies.get((entry.game, side), (0, 0))
                tallies[entry.game, side] = Tally(won + (side == entry.outcome.winner), games + 1)
    return players
