"""numpy, in a way that type-checks whether or not it is installed."""

from importlib import import_module
from typing import Any, TypeAlias

try:
    np: Any = import_module("numpy")
except ModuleNotFoundError:
    raise SystemExit("Training needs numpy: pip install numpy") from None

Array: TypeAlias = Any
Generator: TypeAlias = Any


def softmax(scores: Array) -> Array:
    odds = np.exp(scores - scores.max(1, keepdims=True))
    return odds / odds.sum(1, keepdims=True)


def draw(odds: Array, rng: Generator) -> Array:
    """For each row, a column in proportion to its odds."""
    total = odds.cumsum(1)
    return (total > rng.random((len(odds), 1)) * total[:, -1:].astype("f8")).argmax(1)


def one_of(count: int, values: Array) -> Array:
    return values[:, None] == np.arange(count)
