"""Compiles the trainer's C, and mirrors its structures."""

import ctypes
import os
import subprocess
from ctypes import POINTER, Structure, c_bool, c_double, c_float, c_int, c_uint8, c_uint64
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from assets import require
from game.getaway.bots.weights import OUTPUTS, pack, unpack

SOURCES = Path(__file__).parent
COMPILER = os.environ.get("CC", "cc")
FAST = ("-O3", "-march=native", "-ffast-math", "-flto", "-fno-semantic-interposition")
FIRST, SECOND = 128, 64  # The widths of the layers, as in network.h.


class Rooms(Structure):
    _fields_ = (("pairs", c_uint8), ("more", c_uint8), ("fewer", c_uint8))


class Outcome(Structure):
    _fields_ = (("chance", c_float), ("rooms", Rooms))


class Network(Structure):
    _fields_ = (("outputs", c_int), ("size", c_int), ("weights", POINTER(c_float)), ("gradient", POINTER(c_float)))


class Player(Structure):
    _fields_ = (("network", POINTER(Network)), ("slip", c_float))


class Lesson(Structure):
    """The settings of learning, which learn.c explains."""

    _fields_ = (
        ("players", Player * 2),
        ("averages", POINTER(Network) * 2),
        ("critic", POINTER(Network)),
        ("judge", POINTER(Network)),
        ("reduced", c_int),
        ("anytime", c_int),
        ("other_tenths", c_float),
        ("entropy", c_float * 2),
        ("pull", c_float),
        ("explore", c_float * 2),
        ("tremble", c_float * 2),
    )


class Trainer:
    """The compiled code, as `c`. It needs GCC or Clang."""

    def __init__(self, flags: tuple[str, ...] = FAST, sources: Path = SOURCES) -> None:
        with TemporaryDirectory() as folder:
            built = Path(folder) / "trainer.so"
            files = sorted(sources.glob("*.c"))
            subprocess.run([COMPILER, *flags, "-shared", "-fPIC", "-o", built, *files, "-lm"], check=True)
            self.c = ctypes.CDLL(str(built))
        self.c.new_network.restype = POINTER(Network)
        self.c.best_response.restype = c_double
        self.c.escape_impossible.restype = c_bool
        self.c.seed.argtypes = (c_uint64,)

    def new(self, name: str) -> Any:
        """Make a network with random weights."""
        return self.c.new_network(OUTPUTS[name])

    def copy(self, network: Any) -> Any:
        made = self.c.new_network(network.contents.outputs)
        ctypes.memmove(made.contents.weights, network.contents.weights, made.contents.size * ctypes.sizeof(c_float))
        return made

    def read(self, folder: Path, name: str) -> Any:
        first, second, weights = unpack(name, (folder / f"{name}.f16").read_bytes())
        require((first, second) == (FIRST, SECOND), f"{name}.f16", f"the layers must be {FIRST} and {SECOND} wide")
        network = self.new(name)
        ctypes.memmove(network.contents.weights, weights.tobytes(), len(weights) * weights.itemsize)
        return network


def write(folder: Path, name: str, network: Any) -> None:
    (folder / f"{name}.f16").write_bytes(pack(FIRST, SECOND, network.contents.weights[: network.contents.size]))
