"""A network of rectified layers that learns by Adam."""

from collections.abc import Sequence
from itertools import pairwise

from .arrays import Array, Generator, np


class Learner:
    """`spread` adds a few shared outputs into many, so that what is learnt of one offer carries over to its like."""

    def __init__(self, widths: Sequence[int], rng: Generator, spread: Array = None) -> None:
        self.spread = np.eye(widths[-1], dtype="f4") if spread is None else spread
        shapes = list(pairwise([*widths[:-1], len(self.spread)]))
        # Each layer's first row is its bias.
        self.layers = [rng.normal(0, rows**-0.5, (rows + 1, columns)).astype("f4") for rows, columns in shapes]
        self.layers[-1] *= 0.01
        self._drift = [np.zeros_like(layer) for layer in self.layers]
        self._jitter = [np.zeros_like(layer) for layer in self.layers]
        self._steps = 0
        self._values: list[Array] = []

    def weights(self) -> list[Array]:
        return [*self.layers[:-1], self.layers[-1] @ self.spread]

    def __call__(self, values: Array) -> Array:
        self._values = []
        for layer in self.weights():
            if self._values:
                np.maximum(values, 0, out=values)
            self._values.append(values)
            values = values @ layer[1:]
            values += layer[0]
        return values

    def descend(self, slope: Array, rate: float) -> None:
        """One step down a loss, given its slope at each output of the last call."""
        self._steps += 1
        rate *= (1 - 0.995**self._steps) ** 0.5 / (1 - 0.9**self._steps)
        slope = slope / len(slope)
        for depth, layer in reversed(list(enumerate(self.weights()))):
            values = self._values[depth]
            gradient = np.vstack([slope.sum(0), values.T @ slope])
            if depth == len(self.layers) - 1:
                gradient = gradient @ self.spread.T
            if depth:
                slope = (slope @ layer[1:].T) * (values > 0)
            # The tiny terms keep idle weights out of the slow subnormal range.
            self._drift[depth] += 0.1 * (gradient + 1e-20 - self._drift[depth])
            self._jitter[depth] += 0.005 * (gradient**2 + 1e-20 - self._jitter[depth])
            self.layers[depth] -= rate * self._drift[depth] / (np.sqrt(self._jitter[depth]) + 1e-7)
