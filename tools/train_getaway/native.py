"""Compiles the trainer's C, and mirrors its structures."""

import ctypes
import os
import shutil
import subprocess
from ctypes import POINTER, Structure, c_bool, c_double, c_float, c_int, c_int64, c_uint8, c_uint64, c_void_p
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from assets import require
from game.getaway.bots.frequencies import SLIP
from game.getaway.networks import criminal_network
from game.getaway.networks.negotiator_network import OUTPUTS, unpack
from game.getaway.networks.weight_files import pack
from game.getaway.pieces import TURNS

SOURCES = Path(__file__).parent
COMPILER = os.environ.get("CC", "cc")
# Windows has no `aligned_alloc`, and would not delete the library while it is loaded.
CAN_COMPILE = os.name != "nt" and bool(shutil.which(COMPILER))
FAST = ("-O3", "-march=native", "-ffast-math", "-flto", "-fno-semantic-interposition")
# The widths of the layers, as in negotiator_network.h.
FIRST = 128
SECOND = 64


class Rooms(Structure):
    _fields_ = (("pairs", c_uint8), ("more", c_uint8), ("fewer", c_uint8))


class Outcome(Structure):
    _fields_ = (("chance", c_float), ("rooms", Rooms))


class Network(Structure):
    _fields_ = (("outputs", c_int), ("size", c_int), ("weights", POINTER(c_float)), ("gradient", POINTER(c_float)))


class Graph(Structure):
    """The first fields of the structure in graph.h."""

    _fields_ = (
        ("situation_count", c_int),
        ("visited_count", c_int),
        ("situations", POINTER(c_uint8)),
        ("visited", POINTER(c_int64)),
        ("how_often", POINTER(c_float)),
    )


class Player(Structure):
    _fields_ = (("network", POINTER(Network)), ("dense", c_void_p), ("slip", c_float))


class Lesson(Structure):
    """The settings of learning, which learn.c explains."""

    _fields_ = (
        ("players", Player * 2),
        ("critic", POINTER(Network)),
        ("judge", POINTER(Network)),
        ("learns", c_bool * 2),
        ("reduced", c_int),
        ("anytime", c_int),
        ("other_tenths", c_float),
        ("entropy", c_float),
        ("explore", c_float * 2),
        ("tremble", c_float * 2),
    )


class Drill(Structure):
    """The settings of the negotiator's learning, which beliefs.c explains."""

    _fields_ = (
        ("negotiator", Player),
        ("criminal", Player),
        ("scout", POINTER(Network)),
        ("softness", c_float),
        ("doubt", c_float),
        ("explore", c_float),
        ("wander", c_float),
        ("entropy", c_float),
        ("faint", c_float),
        ("carry", c_float),
        ("habitual", c_float),
    )


class Trainer:
    """The compiled code, as `c`. It needs GCC or Clang, and not Windows."""

    def __init__(self, flags: tuple[str, ...] = FAST, sources: Path = SOURCES) -> None:
        with TemporaryDirectory() as folder:
            built = Path(folder) / "trainer.so"
            files = sorted(sources.glob("*.c"))
            subprocess.run([COMPILER, *flags, "-Wno-psabi", "-shared", "-fPIC", "-o", built, *files, "-lm"], check=True)
            self.c = ctypes.CDLL(str(built))
        self.c.new_network.restype = POINTER(Network)
        self.c.best_response.restype = c_double
        self.c.escape_impossible.restype = c_bool
        self.c.seed.argtypes = (c_uint64,)
        self.c.new_dense.restype = c_void_p
        self.c.drill.restype = self.c.uniform.restype = c_float
        self.c.new_graph.restype = POINTER(Graph)
        self.c.evaluate.restype = c_float
        self.c.evaluate.argtypes = (c_void_p, c_float, c_int)
        self.c.trace.argtypes = (c_void_p, *[c_float] * 4)
        self.c.set_odds.argtypes = (c_void_p, c_int, c_void_p, c_void_p, c_float)
        self.c.set_errors.argtypes = (*self.c.set_odds.argtypes, c_float)

    def new(self, name: str) -> Any:
        """Make a network with random weights."""
        return self.c.new_network(OUTPUTS[name])

    def read(self, folder: Path, name: str) -> Any:
        first, second, weights = unpack(name, (folder / f"{name}.f16").read_bytes())
        require((first, second) == (FIRST, SECOND), f"{name}.f16", f"the layers must be {FIRST} and {SECOND} wide")
        network = self.new(name)
        ctypes.memmove(network.contents.weights, weights.tobytes(), len(weights) * weights.itemsize)
        return network

    def read_hard(self, folder: Path) -> tuple[Player, Player]:
        """Read the two sides of the hard bot."""
        return Player(self.read(folder, "negotiator"), None, SLIP), Player(None, self.read_dense(folder), SLIP)

    def read_dense(self, folder: Path) -> int:
        """Read all the hard criminal's networks."""
        names = [criminal_network.file_name(default, turn) for default in (True, False) for turn in range(1, TURNS + 1)]
        files = [criminal_network.unpack(name, (folder / f"{name}.f16").read_bytes()) for name in names]
        require(len({file[:2] for file in files}) == 1, f"{names[0]}.f16", "the criminal's networks must be one size")
        return int(self.c.new_dense(*files[0][:2], b"".join(file[2].tobytes() for file in files)))


def write(folder: Path, name: str, network: Any) -> None:
    (folder / f"{name}.f16").write_bytes(pack(FIRST, SECOND, network.contents.weights[: network.contents.size]))
