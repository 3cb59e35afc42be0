"""The hard criminal's networks as matrices, which run and learn on many situations at once."""

from pathlib import Path

import numpy as np

from game.getaway.networks.criminal_network import file_name, shapes, unpack
from game.getaway.networks.weight_files import pack
from game.getaway.pieces import TURNS

from .optimiser import Matrix, Optimiser

WIDTH = 192
DEPTH = 3
_MOMENTUM = 0.7


class Dense:
    def __init__(self, layers: list[Matrix]) -> None:
        self._layers = layers
        self._gradients = [np.zeros_like(layer) for layer in layers]
        self._optimiser = Optimiser(layers, self._gradients, _MOMENTUM)
        self._levels: list[Matrix] = []

    def run(self, features: Matrix) -> Matrix:
        self._levels = [features]
        for layer in self._layers[:-1]:
            levels = self._levels[-1] @ layer
            np.maximum(levels, 0, out=levels)[:, 0] = 1
            self._levels.append(levels)
        return self._levels[-1] @ self._layers[-1]

    def learn(self, errors: Matrix, rate: float) -> None:
        """Take a step against the gradient of the last run's outputs."""
        for at, levels in reversed(list(enumerate(self._levels))):
            np.matmul(levels.T, errors, out=self._gradients[at])
            if at:
                errors = errors @ self._layers[at].T
                errors *= levels > 0
                errors[:, 0] = 0
        self._optimiser.step(rate)

    def flat(self) -> Matrix:
        return np.concatenate([layer.ravel() for layer in self._layers])


def new_networks(rng: np.random.Generator) -> list[Dense]:
    """Make a network for each turn, which mixes all moves evenly."""
    spreads = (0.25, *[(2 / WIDTH) ** 0.5] * (DEPTH - 1), 0)
    sizes = list(zip(spreads, shapes(WIDTH, DEPTH), strict=True))
    return [Dense([spread * rng.standard_normal(shape, np.float32) for spread, shape in sizes]) for _ in range(TURNS)]


def read_networks(folder: Path, default_tenth: bool) -> list[Dense]:
    networks = []
    for turn in range(1, TURNS + 1):
        name = file_name(default_tenth, turn)
        width, depth, weights = unpack(name, (folder / f"{name}.f16").read_bytes())
        sizes = shapes(width, depth)
        parts = np.split(np.array(weights, np.float32), np.cumsum([rows * size for rows, size in sizes[:-1]]))
        networks.append(Dense([part.reshape(shape) for part, shape in zip(parts, sizes, strict=True)]))
    return networks


def write_networks(folder: Path, default_tenth: bool, networks: list[Dense]) -> None:
    for turn, network in enumerate(networks, 1):
        (folder / f"{file_name(default_tenth, turn)}.f16").write_bytes(pack(WIDTH, DEPTH, network.flat().tolist()))
