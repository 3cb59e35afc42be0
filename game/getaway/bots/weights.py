"""Loads and runs the trained networks: two rectified layers over inputs that are on or off."""

import struct
from array import array
from collections.abc import Callable, Sequence
from functools import cache
from math import isfinite
from operator import mul

from assets import ROOT, AssetError, require
from game.getaway.bots.position import INPUTS, OFFER, OFFER_BLOCK, OUTBURST

FOLDER = "bots/getaway"
# A policy for each side, though the hard criminal plays by those of dense.py. The critic values moves knowing the hand,
# with a block of offers for each answer to them. The judge values the criminal's moves without knowing it.
OUTPUTS = {
    "negotiator": OFFER + OFFER_BLOCK,
    "criminal": OFFER + OFFER_BLOCK,
    "critic": OFFER + (OUTBURST + 1) * OFFER_BLOCK,
    "judge": OFFER,
}
# A file holds two sizes, here the widths of the layers, and then every weight as a half-precision float.
_HEADER = struct.Struct("<2H")


class SparseNetwork:
    """`weights` has a row for each input of each layer in turn. The last two layers end with a row of biases."""

    def __init__(self, first: int, second: int, outputs: int, weights: "array[float]") -> None:
        at_second = INPUTS * first
        at_output = at_second + (first + 1) * second
        self._rows = [weights[at : at + first] for at in range(0, at_second, first)]
        self._units = [weights[at_second + unit : at_output : second] for unit in range(second)]
        self._outputs = [weights[at_output + output :: outputs] for output in range(outputs)]

    def run(self, inputs: Sequence[int]) -> Callable[[int], float]:
        """Run the hidden layers on the inputs that are on. Return a function that computes any one output."""
        first = [*(max(0.0, sum(column)) for column in zip(*(self._rows[at] for at in inputs), strict=True)), 1.0]
        second = [*(max(0.0, sum(map(mul, unit, first))) for unit in self._units), 1.0]
        return cache(lambda output: sum(map(mul, self._outputs[output], second)))


@cache
def load(name: str) -> SparseNetwork:
    """Load one of the shipped networks."""
    first, second, weights = unpack(name, read_file(name))
    return SparseNetwork(first, second, OUTPUTS[name], weights)


def read_file(name: str) -> bytes:
    try:
        return (ROOT / FOLDER / f"{name}.f16").read_bytes()
    except OSError as error:
        raise AssetError(f"assets/{FOLDER}/{name}.f16: {error}") from error


def pack(first: int, second: int, weights: Sequence[float]) -> bytes:
    """Make the contents of a network's file."""
    return _HEADER.pack(first, second) + struct.pack(f"<{len(weights)}e", *weights)


def unpack(name: str, data: bytes) -> tuple[int, int, "array[float]"]:
    """Read a network's file: the widths of its layers, and its weights."""
    return unpack_counted(
        name, data, lambda first, second: INPUTS * first + (first + 1) * second + (second + 1) * OUTPUTS[name]
    )


def unpack_counted(name: str, data: bytes, count_weights: Callable[[int, int], int]) -> tuple[int, int, "array[float]"]:
    """Read the two sizes that a file starts with, and as many weights as those sizes call for."""
    file = f"{FOLDER}/{name}.f16"
    require(len(data) > _HEADER.size, file, "the file is empty")
    first, second = _HEADER.unpack_from(data)
    count = count_weights(first, second)
    size = _HEADER.size + 2 * count
    require(len(data) == size, file, f"the file has {len(data)} bytes, not {size}")
    weights = array("f", struct.unpack_from(f"<{count}e", data, _HEADER.size))
    require(isfinite(sum(weights)), file, "a weight is not a finite number")
    return first, second, weights
