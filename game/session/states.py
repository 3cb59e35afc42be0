"""The states of the match flow. Times are on the flow's own clock, which stops while it is paused."""

from concurrent.futures import Future
from dataclasses import dataclass, replace
from typing import NamedTuple

from game.core.match import AnyView
from game.core.model import Event, Move, Seat
from game.core.settings import Pace
from game.session.timing import STRETCH, Beat

_HURRY = 3.0
# A sound that a slow frame has missed by more than this share of its beat is dropped.
_LATE = 0.2


class Visit(NamedTuple):
    """A seat's turn at the private screen: to answer its prompt, or only to look at its secrets."""

    seat: Seat
    deciding: bool


@dataclass(frozen=True)
class Opening:
    """The scene is being set, before the first event."""

    until: float


@dataclass(frozen=True)
class Showing:
    """An event is being animated. `before` is the view without it."""

    before: AnyView
    event: Event
    beat: Beat
    hurried: bool = False
    progress: float = 0
    sounded: int = 0

    def later(self, seconds: float, pace: Pace) -> tuple["Showing", list[str]]:
        """Move the animation on, and list the sounds that have come due."""
        beat = self.beat
        share = seconds / (self.beat.seconds * STRETCH[pace])
        if self.hurried and self.progress < (beat.verdict or 0):
            share = min(share * _HURRY, max(share, (beat.verdict or 0) - self.progress))
        progress = self.progress + share
        sounds = sorted(beat.sounds)
        if pace is Pace.REDUCED:
            sounds = [(0, name) for _, name in sounds[-1:]]
        due = [name for moment, name in sounds[self.sounded :] if moment <= progress < 1 + _LATE]
        return replace(self, progress=progress, sounded=self.sounded + len(due)), due

    def moment(self, pace: Pace) -> float:
        """Give the moment to draw."""
        return self.beat.still if pace is Pace.REDUCED else self.progress


@dataclass(frozen=True)
class Resting:
    """Nothing happens until someone presses on."""


@dataclass(frozen=True)
class Thinking:
    """A bot's move, or a forced one, is on its way."""

    until: float
    move: Future[Move]


@dataclass(frozen=True)
class Waiting:
    """One or more humans are being asked."""


@dataclass(frozen=True)
class AtCurtain:
    visit: Visit


@dataclass(frozen=True)
class InPrivate:
    visit: Visit


@dataclass(frozen=True)
class AllClear:
    """The secrets are put away, and everyone is told that they can look."""

    visit: Visit
    until: float


@dataclass(frozen=True)
class Over:
    """The last event has been shown."""


Running = Opening | Showing | Resting | Thinking | Waiting | AtCurtain | InPrivate | AllClear | Over


@dataclass(frozen=True)
class Paused:
    beneath: Running


FlowState = Running | Paused
