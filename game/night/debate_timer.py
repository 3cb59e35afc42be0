"""The timer of a debate. It reads what the table knows, and can make no move."""

from collections.abc import Callable
from enum import Enum, auto

from game.session.clock import FlowClock
from game.session.match_flow import MatchFlow
from game.session.states import Resting, Showing, Thinking, Waiting

LAST_CALL = 10  # Seconds before the end.


class Nudge(Enum):
    LAST_CALL = auto()
    TIME_UP = auto()


class DebateTimer:
    """`left` is the seconds that this debate has left, or None between debates."""

    def __init__(self, flow: MatchFlow, seconds: int, clock: Callable[[], float]) -> None:
        self.seconds = seconds
        self.left: float | None = None
        self._flow = flow
        self._clock = FlowClock(clock)
        self._decision = flow.host.number

    @property
    def nudge(self) -> Nudge | None:
        if self.left is None or self.left > LAST_CALL:
            return None
        return Nudge.LAST_CALL if self.left else Nudge.TIME_UP

    def tick(self, in_sight: bool) -> None:
        """Let time pass. It stands still in a pause, behind a curtain, and while the table is not `in_sight`."""
        flow = self._flow
        passed = self._clock.tick()
        decision = flow.host.decision
        if self._decision != flow.host.number or not decision:
            self._decision = flow.host.number
            self.left = None
        if not (in_sight and decision and isinstance(flow.state, Resting | Showing | Thinking | Waiting)):
            return
        if self.left is not None:
            self.left = max(0, self.left - passed)
        elif flow.settled and not isinstance(flow.state, Thinking) and flow.text.timed(decision):
            self.left = self.seconds
