"""Prompts: what a seat is being asked. They are derived here, once, from the legal moves."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from assets.phrases import Phrase
from game.core.model import Mode, Move, Seat, View
from game.core.rules import AnyRules


class Option(NamedTuple):
    """A move that a screen may offer. `barred` says why it cannot be made, and is None if it can."""

    move: Move
    barred: Phrase | None = None


class Prompt(NamedTuple):
    """One seat's question. An answer quotes `number`, so that a late one cannot land on a later decision."""

    seat: Seat
    number: int
    kind: str
    mode: Mode
    options: tuple[Option, ...]

    @property
    def legal(self) -> tuple[Move, ...]:
        return tuple(option.move for option in self.options if not option.barred)

    def option(self, move: Move) -> Option | None:
        return next((option for option in self.options if option.move == move), None)


def prompt_from(rules: AnyRules, view: View[Any, Any], seat: Seat, number: int, names: Sequence[str]) -> Prompt:
    """Build the prompt of a seat that is to move, from its own view or, for a choice made in the open, the table's."""
    table = view.table
    known = view.known
    legal = rules.legal(table, known)
    options = tuple(
        Option(move, None if move in legal else rules.why_barred(table, known, move, names))
        for move in dict.fromkeys((*rules.candidates(table), *legal))
    )
    return Prompt(seat, number, table.decision.kind, table.decision.mode, options)
