"""The order in which bots speak before a decision."""

from collections import deque
from collections.abc import Collection
from random import Random
from typing import Any, NamedTuple, Protocol, runtime_checkable

from game.core.model import Remark, Seat, View


class Turn(NamedTuple):
    """A bot's chance to speak: to state its view, to say what is `pressing`, or to reply to the remark `about` it."""

    seat: Seat
    pressing: bool = False
    about: Remark | None = None


@runtime_checkable
class Debater(Protocol):
    """A bot that listens as well as speaks."""

    def reply(self, view: View[Any, Any], remark: Remark, rng: Random) -> Remark | None:
        """Answer a question, or a remark about its own seat."""

    def reconsider(self, view: View[Any, Any], rng: Random) -> Remark | None:
        """Say what cannot wait, such as a change of mind. It is asked again until it has nothing left to say."""


class Debate:
    """The turns that are still due: first what is pressing, then each bot's view.

    A reply earns no reply, so every debate ends.
    """

    def __init__(self, bots: Collection[Seat], debated: bool, said: Collection[Remark]) -> None:
        """`said` holds the remarks that a resumed match has made on this decision already."""
        self._bots = sorted(bots)
        self._debaters = self._bots if debated else []
        spoken = {remark.speaker for remark in said}
        self.turns = deque(Turn(seat, pressing=True) for seat in self._debaters)
        self.turns += (Turn(seat) for seat in self._debaters if seat not in spoken)

    def hear(self, remark: Remark) -> None:
        if remark.speaker not in self._bots:
            due = {turn.seat for turn in self.turns if turn.pressing}
            self.turns += (Turn(seat, pressing=True) for seat in self._debaters if seat not in due)
        elif self.turns and self.turns[0].seat == remark.speaker:
            turn = self.turns[0]
            if not turn.pressing:
                self.turns.popleft()
            if turn.about:
                return
        if remark.addressee and remark.addressee in self._bots:
            self.turns.appendleft(Turn(remark.addressee, about=remark))
