"""A player's habits over past games, as an opponent would read them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from assets.phrases import Phrase
from game.core.analyst import Analyst
from game.core.match import AnyView, Match
from game.core.model import Move, Substituted
from game.core.review import Choosing, choosings
from game.storage import Entry

# Fewer games, or fewer occasions, say too little. More games would only slow the count and blur a change of style.
FEWEST_GAMES = 5
MOST_GAMES = 20
FEWEST_OCCASIONS = 12


class Habit(NamedTuple):
    """A kind of move. It has an occasion whenever a decision of that `kind` offers both it and something else."""

    text: Phrase  # What the player does.
    kind: str
    shown_by: Callable[[AnyView, Move], bool]


class HabitCount(NamedTuple):
    habit: Habit
    occasions: int = 0
    times: int = 0
    good_times: float = 0  # How many times good play would have done it on the same occasions.


def finished_games(game: str, entries: Iterable[Entry]) -> list[Entry]:
    return [entry for entry in entries if entry.game == game and entry.outcome and not entry.practice]


def games_of(name: str, game: str, entries: Iterable[Entry]) -> list[Entry]:
    """Pick the latest finished games that a human of that name played, from entries that are newest first."""
    finished = finished_games(game, entries)
    return [entry for entry in finished if any(p.name == name and not p.bot for p in entry.players)][:MOST_GAMES]


def count_habits(name: str, match: Match, counts: Sequence[HabitCount], analyst: Analyst) -> list[HabitCount]:
    """Add one game to a player's counts."""
    counts = list(counts)
    for choosing in own_choosings(name, match):
        found = None
        for index, (habit, occasions, times, good_times) in enumerate(counts):
            if choosing.view.table.decision.kind != habit.kind:
                continue
            showing = {move for move in choosing.legal if habit.shown_by(choosing.view, move)}
            if 0 < len(showing) < len(choosing.legal):
                found = found or analyst.evaluate(choosing.view, choosing.legal)
                good = sum(each.frequency for each in found if each.move in showing)
                times += choosing.played in showing
                counts[index] = HabitCount(habit, occasions + 1, times, good_times + good)
    return counts


def own_choosings(name: str, match: Match) -> Iterator[Choosing]:
    """Walk through a human's moves, leaving out those that a bot made in their seat."""
    changes = [(made, aside) for made, aside in match.asides if isinstance(aside, Substituted)]
    for choosing in choosings(match):
        player = match.setup.players[choosing.seat - 1]
        bots = [change.bot for made, change in changes if change.seat == choosing.seat and made < choosing.number]
        if player.name == name and not [player.bot, *bots][-1]:
            yield choosing
