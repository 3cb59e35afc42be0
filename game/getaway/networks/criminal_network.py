"""Loads and runs the hard criminal's networks, one for each turn: three rectified layers of one width."""

from array import array
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import pairwise
from operator import mul

from game.getaway.networks.weight_files import read_file, unpack_counted

FEATURES = 96
# There is an output for each move at each count of rooms.
MOVES = 9
ROOM_COUNTS = 8


def file_name(default_tenth: bool, turn: int) -> str:
    return f"criminal-{'money' if default_tenth else 'other'}-{turn}"


def shapes(width: int, depth: int) -> list[tuple[int, int]]:
    """List each layer's inputs and outputs. A hidden layer's first unit is always 1, and so carries the biases."""
    return list(pairwise((FEATURES, *[width] * depth, MOVES * ROOM_COUNTS)))


def unpack(name: str, data: bytes) -> tuple[int, int, "array[float]"]:
    """Read a network's file: its width, its depth, and its weights, in a row for each input of each layer in turn."""
    return unpack_counted(name, data, lambda width, depth: sum(rows * size for rows, size in shapes(width, depth)))


class CriminalNetwork:
    def __init__(self, width: int, depth: int, weights: "array[float]") -> None:
        self._layers: list[list[array[float]]] = []
        at = 0
        for rows, size in shapes(width, depth):
            self._layers.append([weights[start : start + size] for start in range(at, at + rows * size, size)])
            at += rows * size

    def run(self, features: Sequence[bool]) -> list[float]:
        """Give every output."""
        levels: Sequence[float] = features
        for rows in self._layers[:-1]:
            levels = [1, *_weigh(levels, rows)[1:]]
        return _weigh(levels, self._layers[-1])


def _weigh(levels: Sequence[float], rows: "list[array[float]]") -> list[float]:
    """Add up the rows of the units that are on, each times its level."""
    on, their_rows = zip(*((level, row) for level, row in zip(levels, rows, strict=False) if level > 0), strict=True)
    return [sum(map(mul, on, column)) for column in zip(*their_rows, strict=True)]


@cache
def load(name: str) -> CriminalNetwork:
    """Load one of the shipped networks."""
    return CriminalNetwork(*unpack(name, read_file(name)))


@lru_cache(256)  # The analyst asks about one situation many times over.
def scores(name: str, features: tuple[bool, ...]) -> tuple[float, ...]:
    return tuple(load(name).run(features))
