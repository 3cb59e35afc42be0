"""Hard: draws each move with the frequency that good play gives it."""

from random import Random

from game.core.bots import Bot
from game.core.model import Move
from game.getaway.bots.frequencies import frequencies
from game.getaway.view import GetawayView


class HardBot(Bot):
    def move(self, view: GetawayView, legal: tuple[Move, ...], rng: Random) -> Move:
        return rng.choices(legal, frequencies(view, legal))[0]
