"""The analyst's protocol: how good each legal move is. Hints, review and bots share it."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import Any, NamedTuple, Protocol

from assets.phrases import Phrase
from game.core.model import Move, View
from game.core.rules import AnyRules

# The ideas that tell one move from a better one, the most telling first, each with its sentence.
Findings = Iterator[tuple[str, Phrase]]


class Evaluation(NamedTuple):
    move: Move
    chance: float  # That the seat wins after this move, from 0 to 1, as far as it can know.
    frequency: float  # How often good play chooses it. Those of one decision add up to 1.


class Past(NamedTuple):
    """A way in which a game could have come to one seat's view."""

    chance: Mapping[str, Any]
    moves: Sequence[Move | None]  # None for a secret move that has had no effect yet, and can be chosen afresh.


class Analyst(Protocol):
    """Judges moves from the view of the seat that is to move, and nothing else. The same view gives the same answer."""

    rules: AnyRules

    def evaluate(self, view: View[Any, Any], legal: tuple[Move, ...]) -> tuple[Evaluation, ...]:
        """Evaluate each legal move, in the order given."""

    def ideas_behind(self, view: View[Any, Any], worse: Move, better: Move, names: Sequence[str]) -> Findings:
        """Find the ideas that speak for one move against another. `names` are the players', seat by seat.

        An idea is a fact of the position and the two moves. It is not told which of them has the better chance.
        """

    def plain_reason(self, view: View[Any, Any], played: Move | None, best: Move, names: Sequence[str]) -> Phrase:
        """Explain a move where no idea applies."""

    def redraw(self, view: View[Any, Any], moves: Sequence[Move], rng: Random) -> Past:
        """Draw again all that the view does not hold. Of the `moves` so far, only those that it witnessed are kept."""
