"""What a phone is told of its own moves: which was last accepted, and whom its vote still waits for."""

from game.core.host import Host
from game.core.model import Mode, Seat
from game.session.snapshot import AnySnapshot
from scenes.phones.exchange import Data


class Receipts:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._accepted: dict[Seat, int] = {}  # The number of each seat's latest decision.
        self._voted: set[Seat] = set()  # In the vote that the table shows.

    def accept(self, seat: Seat, number: int, mode: Mode) -> None:
        self._accepted[seat] = number
        if mode is Mode.SIMULTANEOUS:
            self._voted.add(seat)

    def of(self, seat: Seat, public: AnySnapshot) -> Data:
        """Ask the host who is awaited, since the table shows no new vote while a curtain is open."""
        host = self._host
        shown = public.before.table.decision
        if not shown or shown.mode is not Mode.SIMULTANEOUS:
            self._voted.clear()
        accepted = host.number if seat in host.held else self._accepted.get(seat)
        still_open = accepted == host.number
        awaited = [other for other in host.asked if other in host.humans] if still_open else []
        voted = seat in self._voted or seat in host.held
        return {"accepted": accepted, "receipt": {"awaited": awaited} if voted else None}
