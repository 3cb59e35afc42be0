"""Calls by name whoever keeps the table waiting, since a phone that lies face down or on silent cannot."""

from collections.abc import Callable

from assets.phrases import Phrase
from game.session.states import Waiting
from scenes.phones.hub import Hub
from scenes.phones.roster import Status

PATIENCE = 12.0  # Seconds for which the table waits for the same players before it calls them.


class Caller:
    def __init__(self, hub: Hub, clock: Callable[[], float]) -> None:
        self._hub = hub
        self._clock = clock
        self._awaited: tuple[int, tuple[str, ...]] | None = None  # The decision's number, and the names.
        self._since = 0.0
        self.call: Phrase | None = None

    def update(self) -> bool:
        """Follow the table. Returns whether `call` has changed."""
        awaited = self._awaited_now()
        if awaited != self._awaited:
            self._awaited = awaited
            self._since = self._clock()
        before = self.call
        self.call = None
        if awaited and self._clock() - self._since >= PATIENCE:
            _, names = awaited
            self.call = Phrase("phones.notice.called", names=names, count=len(names))
        return self.call != before

    def _awaited_now(self) -> tuple[int, tuple[str, ...]] | None:
        table = self._hub.table
        if not table or not table.flow or not isinstance(table.flow.state, Waiting):
            return None
        host = table.flow.host
        players = (table.players[seat - 1] for seat in host.asked)
        names = tuple(player.name for player in players if self._hub.roster.status(player) is Status.HERE)
        # While most have yet to vote, the table is still talking.
        talking = len(host.asked) > 1 and 2 * len(names) >= len(host.humans)
        return (host.number, names) if names and not talking else None
