"""Which phones are there, going by when each was last heard."""

from collections.abc import Callable

from scenes.phones.exchange import Exchange

# Seconds of silence after which a phone is away: more than the longest wait of a poll.
AWAY_AFTER = 15.0


class Attendance:
    def __init__(self, exchange: Exchange, clock: Callable[[], float]) -> None:
        self._exchange = exchange
        self._clock = clock
        self._heard: dict[str, float] = {}
        self.present: set[str] = set()
        self.reached = False  # Some phone has got through.

    def take(self) -> bool:
        """Note who has been heard since the last frame, and tell whether anyone came or went."""
        now = self._clock()
        while self._exchange.heard:
            self._heard[self._exchange.heard.pop()] = now
        self._heard = {key: at for key, at in self._heard.items() if now - at < AWAY_AFTER}
        if self._heard.keys() == self.present:
            return False
        self.present = set(self._heard)
        self.reached = True
        return True

    def clear(self) -> None:
        self._heard.clear()
        self.present.clear()
        self._exchange.heard.clear()
