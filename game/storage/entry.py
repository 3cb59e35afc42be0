"""What the list of past games shows of each."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from assets.phrases import Phrase
from game.core.match import Match
from game.core.model import Outcome, Seat, Substituted
from game.core.setup import Level, NightRound, Player


class Entry(NamedTuple):
    """The public facts of a saved game. A damaged or unread file has no game and no players."""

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
    practice: bool = False
    stand_ins: tuple[tuple[Seat, Level], ...] = ()  # The bots that held a human's seat for most of the game.
    night_round: NightRound | None = None

    @classmethod
    def of(cls, id: str, modified: float, match: Match) -> "Entry":
        setup = match.setup
        outcome = match.outcome
        sides = tuple(match.sides().values()) if outcome else ()
        facts = (match.rules.id, setup.players, setup.started, len(match.moves), outcome, match.abandoned, sides)
        stand_ins = _stand_ins(match)
        return cls(id, modified, *facts, practice=setup.practice, stand_ins=stand_ins, night_round=setup.night_round)

    @property
    def credited(self) -> tuple[Player, ...]:
        """The players to whom the result counts: for each seat, whoever held it for the most moves."""
        levels = dict(self.stand_ins)
        seated = enumerate(self.players, 1)
        return tuple(replace(player, bot=levels[seat]) if seat in levels else player for seat, player in seated)

    @property
    def resumable(self) -> bool:
        return bool(self.game) and not self.outcome and not self.abandoned


def _stand_ins(match: Match) -> tuple[tuple[Seat, Level], ...]:
    held: dict[Seat, Counter[Level | None]] = {}
    holder: dict[Seat, Level | None] = {}
    for made, aside in match.asides:
        if isinstance(aside, Substituted):
            # The human comes first, and so takes a tie.
            moves = held.setdefault(aside.seat, Counter({None: len(match.moves)}))
            moves[holder.get(aside.seat)] -= len(match.moves) - made
            moves[aside.bot] += len(match.moves) - made
            holder[aside.seat] = aside.bot
    return tuple((seat, level) for seat, moves in held.items() if (level := moves.most_common(1)[0][0]))


class Tally(NamedTuple):
    wins: int = 0
    games: int = 0


def wins_by_player(entries: Iterable[Entry]) -> dict[tuple[str, Level | None], dict[tuple[str, str], Tally]]:
    """Count the wins in finished games, then by game and side. Practice games are left out.

    A player is a name and a bot's level, so that a human gets no credit for a bot of the same name.
    """
    players: dict[tuple[str, Level | None], dict[tuple[str, str], Tally]] = {}
    for entry in entries:
        if entry.outcome and not entry.practice:
            for player, side in zip(entry.credited, entry.sides, strict=True):
                tallies = players.setdefault((player.name, player.bot), {})
                won, games = tallies.get((entry.game, side), (0, 0))
                tallies[entry.game, side] = Tally(won + (side == entry.outcome.winner), games + 1)
    return players
