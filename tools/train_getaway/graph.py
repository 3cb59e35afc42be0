"""Holds the graph of graph.c, and gives it the criminal's odds from the networks."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from game.getaway.networks.criminal_network import FEATURES

from .criminal_network import Dense
from .native import Trainer
from .optimiser import Matrix

Numbers = NDArray[np.int64]  # Of situations.
# As in criminal_inputs.h.
_SITUATION_BYTES = 24
_TURN_BYTE = FEATURES // 8
_AT_ONCE = 1024  # Situations whose layers still fit in the processor's cache.
_SHARP = 1e-6  # A softness that leaves only the best option.


class Graph:
    """The whole game or the reduced one, for one tenth card (by its part) and one outburst rule."""

    def __init__(self, trainer: Trainer, networks: list[Dense], tenth: int, anytime: bool, reduced: bool = False):
        self._c = trainer.c
        self._networks = networks
        self.pointer = trainer.c.new_graph(tenth, anytime, reduced)
        self.size: int = self.pointer.contents.situation_count
        self._situations = np.ctypeslib.as_array(self.pointer.contents.situations, (self.size, _SITUATION_BYTES))

    def by_turn(self, chosen: Numbers) -> Iterator[tuple[Dense, Numbers]]:
        turns = self._situations[chosen, _TURN_BYTE]
        return ((network, chosen[turns == turn]) for turn, network in enumerate(self._networks, 1))

    def run(self, network: Dense, chosen: Numbers, slip: float = 0) -> Matrix:
        """Set the odds in situations of one turn, and return the outputs that they came from."""
        features = np.unpackbits(self._situations[chosen, :_TURN_BYTE], axis=1, bitorder="little")
        scores = network.run(features.astype(np.float32))
        self._c.set_odds(self.pointer, len(chosen), chosen.ctypes.data, scores.ctypes.data, slip)
        return scores

    def refresh(self, chosen: Numbers | None = None, slip: float = 0) -> None:
        """Set the odds in the chosen situations, or in all."""
        for network, part in self.by_turn(np.arange(self.size) if chosen is None else chosen):
            for start in range(0, len(part), _AT_ONCE):
                self.run(network, part[start : start + _AT_ONCE], slip)

    def evaluate(self, softness: float = _SHARP, every: bool = True) -> float:
        """Give the negotiator's chance by the best response to the odds that were last set."""
        return float(self._c.evaluate(self.pointer, softness, every))

    def trace(self, softness: float, strays: tuple[float, float], rare: float) -> tuple[Numbers, Matrix]:
        """Follow that response, and give the situations that arise, with how often."""
        self._c.trace(self.pointer, softness, *strays, rare)
        graph = self.pointer.contents
        shape = (graph.visited_count,)
        return np.ctypeslib.as_array(graph.visited, shape).copy(), np.ctypeslib.as_array(graph.how_often, shape).copy()

    def to_errors(self, chosen: Numbers, scores: Matrix, entropy: float, revival: float) -> None:
        """Replace the outputs for the chosen situations by their gradient in the last trace."""
        self._c.set_errors(self.pointer, len(chosen), chosen.ctypes.data, scores.ctypes.data, entropy, revival)
