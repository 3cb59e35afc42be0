"""The order in which bots speak before a decision."""

from collections import deque
from collections.abc import Collection
from random import Random
from typing import Any, NamedTuple, Protocol, runtime_checkable

from game.core.model import Remark, Seat, View


class Turn(NamedTuple):
    """A bot's chance to speak: to state its view, to `reconsider` it, or to reply to the remark `about` it."""

    seat: Seat
    reconsider: bool = False
    about: Remark | None = None


@runtime_checkable
class Debater(Protocol):
    """A bot that listens as well as speaks."""

    def reply(self, view: View[Any, Any], remark: Remark, rng: Random) -> Remark | None:
        """Answer a remark about its own seat."""

    def reconsider(self, view: View[Any, Any], rng: Random) -> Remark | None:
        """Speak again after a human has, if that changed its mind."""


class Debate:
    """The turns that are still due. A reply earns no reply, so every debate ends."""

    def __init__(self, bots: Collection[Seat], debated: bool, said: Collection[Remark]) -> None:
        """`said` holds the remarks that a resumed match has made on this decision already."""
        self._bots, self._debated = sorted(bots), debated
        last = max((remark.speaker for remark in said if remark.speaker in bots), default=0)
        self.turns = deque(Turn(seat) for seat in self._bots if debated and seat > last)

    def hear(self, remark: Remark) -> None:
        if remark.speaker not in self._bots:
            due = {turn.seat for turn in self.turns}
            self.turns += (Turn(seat, reconsider=True) for seat in self._bots if self._debated and seat not in due)
        elif self.turns and self.turns[0].seat == remark.speaker and self.turns.popleft().about:
            return
        if remark.target in self._bots and remark.target != remark.speaker:
            self.turns.appendleft(Turn(remark.target, about=remark))
