"""Steps a network's weights by SOAP: Adam, run in the eigenbasis of each layer's gradient covariances."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.getaway.networks.negotiator_inputs import INPUTS

from .native import FIRST, SECOND

Matrix = NDArray[np.float32]
_WARM_UP = 30  # Steps.


class Optimiser:
    def __init__(self, weights: list[Matrix], gradients: list[Matrix], momentum: float) -> None:
        self._layers = [_Layer(*layer, momentum) for layer in zip(weights, gradients, strict=True)]
        self._steps = 0

    def step(self, rate: float) -> None:
        """Use up the gradient that has been gathered."""
        self._steps += 1
        for layer in self._layers:
            layer.step(rate * min(1, self._steps / _WARM_UP), self._steps)


def optimiser_of(network: Any, momentum: float = 0.8) -> Optimiser:
    """Make an optimiser for a network that lives in C."""
    return Optimiser(_layers(flat(network)), _layers(flat(network, "gradient")), momentum)


def flat(network: Any, field: str = "weights") -> Matrix:
    """Give an array that shares the network's memory."""
    return np.ctypeslib.as_array(getattr(network.contents, field), (network.contents.size,))


def _layers(values: Matrix) -> list[Matrix]:
    parts = np.split(values, [INPUTS * FIRST, INPUTS * FIRST + (FIRST + 1) * SECOND])
    return [part.reshape(rows, -1) for part, rows in zip(parts, (INPUTS, FIRST + 1, SECOND + 1), strict=True)]


class _Layer:
    def __init__(self, weights: Matrix, gradient: Matrix, momentum: float) -> None:
        self.weights = weights
        self.gradient = gradient
        self.momentum = momentum
        self.bases: list[Any] = [np.eye(size, dtype=np.float32) for size in weights.shape]
        self.covariances = [1e-6 * basis for basis in self.bases]
        self.mean: Any = np.zeros_like(weights)
        self.square: Any = np.zeros_like(weights)

    def step(self, rate: float, number: int) -> None:
        gradient = self.gradient
        if number < 50 or number % 4 == 0:
            self.covariances[0] += gradient @ gradient.T
            self.covariances[1] += gradient.T @ gradient
        if number in (5, 20, 50) or number % (100 if number < 1000 else 400) == 0:
            self._rotate()
        left, right = self.bases
        rotated = left.T @ gradient @ right
        # The small constants keep rare weights calm, and idle ones clear of slow subnormal numbers.
        self.square += max(0.01, 1 / number) * (rotated * rotated + 1e-6 - self.square)
        self.mean += (1 - self.momentum) * (rotated - self.mean) + 1e-20
        self.weights -= left @ (rate * self.mean / np.sqrt(self.square)) @ right.T
        gradient[:] = 0

    def _rotate(self) -> None:
        """Move to the newest eigenbases, and take the running means along."""
        bases = [
            np.linalg.eigh(matrix + 1e-6 * np.eye(len(matrix), dtype=np.float32))[1] for matrix in self.covariances
        ]
        left = bases[0].T @ self.bases[0]
        right = self.bases[1].T @ bases[1]
        self.square = (left * left) @ self.square @ (right * right)
        self.mean = left @ self.mean @ right
        self.bases = bases
        self.covariances = [matrix / 2 for matrix in self.covariances]
