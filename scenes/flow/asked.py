"""Who is being asked, and where: in the open, behind the curtain, or on a screen of their own."""

from game.core.host import Host
from game.core.model import Mode, Seat
from game.core.setup import Voting
from scenes.flow.access import SeatAccess


class Asked:
    def __init__(self, host: Host, access: SeatAccess) -> None:
        self._host, self._access = host, access

    def humans(self) -> tuple[Seat, ...]:
        """List the humans who have yet to answer. A forced move asks nobody."""
        forced = self._host.decision and self._host.decision.forced
        return () if forced else tuple(seat for seat in self._host.asked if seat in self._host.humans)

    def _is_secret(self) -> bool:
        """Tell whether the decision is kept from the table. The last to answer a simultaneous one has no need."""
        decision, asked = self._host.decision, self.humans()
        if decision and decision.mode is Mode.SIMULTANEOUS:
            own_screens = any(map(self._access.has_own_screen, asked))
            return own_screens or (len(asked) > 1 and self._host.match.setup.voting is Voting.BALLOT)
        return bool(decision and decision.mode is Mode.PRIVATE)

    def visitor(self, in_secret: bool = False) -> Seat | None:
        """Give the next seat that must answer on the shared screen, in private."""
        seats = self.humans() if in_secret or self._is_secret() else ()
        visitors = [seat for seat in seats if not self._access.has_own_screen(seat)]
        return min(visitors, key=lambda seat: seat in self._access.absent_screens, default=None)

    def next_at_curtain(self, in_secret: bool = False) -> Seat | None:
        """Give the visitor whose curtain falls without a press."""
        seat = self.visitor(in_secret)
        return None if seat in self._access.absent_screens else seat

    def in_the_open(self) -> tuple[Seat, ...]:
        return () if self._is_secret() else self.humans()
