"""Reads and writes a network's file: two sizes, and then every weight as a half-precision float."""

import struct
from array import array
from collections.abc import Callable, Sequence
from math import isfinite

from assets import ROOT, AssetError, require

FOLDER = "bots/getaway"
_HEADER = struct.Struct("<2H")


def read_file(name: str) -> bytes:
    try:
        return (ROOT / FOLDER / f"{name}.f16").read_bytes()
    except OSError as error:
        raise AssetError(f"assets/{FOLDER}/{name}.f16: {error}") from error


def pack(first: int, second: int, weights: Sequence[float]) -> bytes:
    """Make the contents of a network's file."""
    return _HEADER.pack(first, second) + struct.pack(f"<{len(weights)}e", *weights)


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
