"""The hard bot of the first release, kept as a sparring partner. It follows its opponent's habits within a game."""

from math import exp
from random import Random

from game.core.model import Move
from game.getaway.bots.encoding import entry, inputs
from game.getaway.bots.network import networks
from game.getaway.bots.reading import key_in_play, read
from game.getaway.bots.sense import Moves, SensibleBot
from game.getaway.pieces import escapes
from game.getaway.view import GetawayView

# Learning leaves every move some chance. One this much rarer than the favourite is a slip, not a bluff.
_SLIP = 0.03
_SAFETY = Move.of("open", "safety")


class OldHardBot(SensibleBot):
    def __init__(self) -> None:
        self.networks = networks()

    def choose(self, view: GetawayView, moves: Moves, rng: Random) -> Move:
        return rng.choices(moves, self.chances(view, moves))[0]

    def chances(self, view: GetawayView, moves: Moves) -> list[float]:
        """Give how often it makes each move."""
        assert view.table.decision
        if view.table.reacting:
            return [float(move.verb == "outburst") for move in moves]
        reading = read(view)
        offered = reading.maybe_offered
        if offered and _SAFETY in moves and all(escapes((*view.table.loot, card)) for card in offered):
            return [float(move == _SAFETY) for move in moves]  # A certain win is no time to bluff.
        key = key_in_play(view, reading)
        entries = [str(entry(move, key)) for move in moves]
        scores = self.networks[view.table.decision.seat - 1].scores(inputs(view, reading), entries)
        best = max(scores)
        odds = [exp(score - best) for score in scores]
        odds = [odd / entries.count(name) if odd >= _SLIP else 0 for odd, name in zip(odds, entries, strict=True)]
        total = sum(odds)
        return [odd / total for odd in odds]
