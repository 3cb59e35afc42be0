"""Loads and runs the two small networks of `old-hard`, one for each side."""

from collections.abc import Mapping, Sequence
from functools import cache
from operator import mul
from typing import Any, NamedTuple

from assets import AssetError, read_yaml, require
from game.getaway.bots.encoding import INPUTS, MOVES
from game.getaway.pieces import SIDES

FILE = "bots/getaway.yaml"
SCALE = 100  # The file holds hundredths.


class Unit(NamedTuple):
    bias: float
    weights: tuple[float, ...]

    def sum(self, values: Sequence[float]) -> float:
        total: float = sum(map(mul, self.weights, values), self.bias)
        return total


class Network(NamedTuple):
    hidden: tuple[tuple[Unit, ...], ...]
    moves: Mapping[str, Unit]

    def scores(self, values: Sequence[float], moves: Sequence[str]) -> list[float]:
        """The logarithm of each move's odds."""
        for layer in self.hidden:
            values = [max(0.0, unit.sum(values)) for unit in layer]
        return [self.moves[move].sum(values) for move in moves]


@cache
def networks() -> tuple[Network, ...]:
    """By side."""
    return validated(read_yaml(FILE))


def validated(data: Mapping[str, Any]) -> tuple[Network, ...]:
    read = []
    for side, width, moves in zip(SIDES, INPUTS, MOVES, strict=True):
        entries = data.get(side)
        require(isinstance(entries, dict), FILE, f"{side} is missing")
        layers, outputs = data[side].get("hidden"), data[side].get("moves")
        filled = isinstance(layers, list) and all(rows and isinstance(rows, list) for rows in layers)
        require(filled, FILE, f"{side}: hidden must list layers, each a list of rows")
        complete = isinstance(outputs, dict) and set(outputs) == set(map(str, moves))
        require(complete, FILE, f"{side}: moves must name each move once")
        hidden = []
        for rows in layers:
            hidden.append(tuple(_unit(row, width, side) for row in rows))
            width = len(rows)
        read.append(Network(tuple(hidden), {move: _unit(row, width, side) for move, row in outputs.items()}))
    return tuple(read)


def _unit(row: object, width: int, side: str) -> Unit:
    try:
        numbers = [int(word) / SCALE for word in str(row).split()]
    except ValueError as error:
        raise AssetError(f"assets/{FILE}: {side}: a row may hold only whole numbers") from error
    require(len(numbers) == width + 1, FILE, f"{side}: a row has {len(numbers)} numbers, not {width + 1}")
    return Unit(numbers[0], tuple(numbers[1:]))
