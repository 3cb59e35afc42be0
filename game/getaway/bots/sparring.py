"""Sparring partners for the arena: each keeps one fixed habit, and another bot chooses among the moves that fit it."""

from collections.abc import Callable
from random import Random

from game.core.bots import Bot
from game.core.model import Move
from game.getaway.pieces import offer_of
from game.getaway.view import GetawayView

# The moves that fit a habit best; a move that has nothing to do with it scores None.
Habit = Callable[[Move], int | None]


def _opening(*favourites: str) -> Habit:
    """Makes the first of these declarations that is legal."""
    scores = {word: len(favourites) - place for place, word in enumerate(favourites)}
    return lambda move: scores.get(move.words[0], 0) if move.verb == "open" else None


def _lying(liking: int) -> Habit:
    return lambda move: liking * sum(laid.lie for laid in offer_of(move)) if move.verb == "offer" else None


HABITS: dict[str, Habit] = {
    "open-all": _opening("both", "safety"),
    "open-safety": _opening("safety"),
    "open-trap": _opening("trap", "none"),
    "lie-least": _lying(-1),
    "lie-most": _lying(1),
}


class SparringBot(Bot):
    def __init__(self, habit: Habit, otherwise: Bot) -> None:
        self.habit = habit
        self.otherwise = otherwise

    def move(self, view: GetawayView, legal: tuple[Move, ...], rng: Random) -> Move:
        scores = {move: self.habit(move) for move in legal}
        best = max((score for score in scores.values() if score is not None), default=None)
        return self.otherwise.move(view, tuple(move for move in legal if scores[move] in (best, None)), rng)
