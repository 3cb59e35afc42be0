"""What the table is told of phones that come and go, for a few seconds each."""

from collections.abc import Callable

from assets.phrases import Phrase

NOTICE_TIME = 6.0
_MOST_NOTICES = 8


class NoticeBoard:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._posted: list[tuple[float, Phrase]] = []  # Each with the time at which it goes.

    @property
    def notices(self) -> list[Phrase]:
        return [notice for _, notice in self._posted]

    def post(self, notice: Phrase) -> None:
        self._posted = [*self._posted, (self._clock() + NOTICE_TIME, notice)][-_MOST_NOTICES:]

    def hold(self) -> None:
        """Start every notice's time again, since nobody can see them."""
        self._posted = [(self._clock() + NOTICE_TIME, notice) for notice in self.notices]

    def expire(self) -> bool:
        """Take down the oldest notice if its time is up, and tell whether it was."""
        if self._posted and self._posted[0][0] <= self._clock():
            del self._posted[0]
            return True
        return False
