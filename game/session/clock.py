"""The match flow's own clock, which stands still during a pause."""

from collections.abc import Callable

from game.core.settings import Pace
from game.session.timing import STRETCH


class FlowClock:
    def __init__(self, read_time: Callable[[], float]) -> None:
        self.now = 0.0
        self.pace = Pace.NORMAL
        self._read_time = read_time
        self._last_read = read_time()

    def tick(self) -> float:
        """Count the time since the last tick or skip, and return it."""
        before = self._last_read
        self._last_read = self._read_time()
        seconds = self._last_read - before
        self.now += seconds
        return seconds

    def skip(self) -> None:
        """Leave the time since the last tick uncounted."""
        self._last_read = self._read_time()

    def after(self, seconds: float) -> float:
        """Give the time at which a wait ends, at the players' pace."""
        return self.now + seconds * STRETCH[self.pace]
