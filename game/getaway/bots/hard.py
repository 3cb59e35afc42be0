"""Hard: draws each move with the frequency that good play gives it."""

from random import Random

from game.core.model import Move
from game.getaway.bots.policy import SLIP, frequencies
from game.getaway.bots.sense import Moves, SensibleBot
from game.getaway.view import GetawayView

__all__ = ["SLIP", "HardBot"]


class HardBot(SensibleBot):
    def move(self, view: GetawayView, legal: Moves, rng: Random) -> Move:
        return self.choose(view, legal, rng)

    def choose(self, view: GetawayView, moves: Moves, rng: Random) -> Move:
        return rng.choices(moves, self.chances(view, moves))[0]

    def chances(self, view: GetawayView, moves: Moves) -> list[float]:
        """Give how often it makes each move."""
        return frequencies(view, moves)
