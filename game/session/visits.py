"""A visit to the computer's private screen, from the curtain to the all-clear, and the trace that it leaves."""

from game.core.host import Host
from game.core.model import Seat
from game.session import timing
from game.session.access import SeatAccess
from game.session.clock import FlowClock
from game.session.pending_decision import PendingDecision
from game.session.states import AllClear, AtCurtain, InPrivate, Visit


class Visits:
    """Each step gives the state that follows it, or None for the table. A lone player meets no curtain."""

    def __init__(self, host: Host, access: SeatAccess, pending: PendingDecision, clock: FlowClock) -> None:
        self._host = host
        self._access = access
        self._pending = pending
        self._clock = clock

    def call(self, visit: Visit) -> AtCurtain | InPrivate:
        return AtCurtain(visit) if self._access.watched else self.open(visit)

    def open(self, visit: Visit) -> InPrivate:
        if visit.deciding or self._pending.private_seat:
            self._host.seal()
        return self._show_secrets(visit)

    def hide(self, visit: Visit) -> AtCurtain | AllClear | None:
        """Close a private screen on which no move has been made. A player with one to make can open it again."""
        if visit.deciding and self._access.watched:
            self._announce_look(visit.seat)
            return AtCurtain(visit)
        return self._all_clear(visit)

    def after_move(self, visit: Visit, answered: int, unseen: bool) -> AtCurtain | InPrivate | AllClear | None:
        """Go on behind the curtain while there is nothing new for the table to see.

        `answered` is the number of the decision that was answered, and `unseen` says that it left nothing to see.
        """
        decision = self._host.decision
        stays = not self._access.has_own_screen(visit.seat) and not self._pending.in_the_open()
        if decision and decision.continues and decision.seat == visit.seat and stays:
            return self._show_secrets(visit)
        if unseen and (seat := self._pending.next_at_curtain(in_secret=self._host.number == answered)):
            return self.call(Visit(seat, deciding=True))
        return self._all_clear(visit)

    def _show_secrets(self, visit: Visit) -> InPrivate:
        """Save the look before it is shown, so that closing the app does not hide it."""
        if not visit.deciding:
            self._announce_look(visit.seat)
            return InPrivate(visit)
        self._pending.ask()
        if self._access.watched:
            self._host.open_look(visit.seat)
        return InPrivate(visit)

    def _announce_look(self, seat: Seat) -> None:
        if self._access.watched:
            self._host.announce_look(seat)

    def _all_clear(self, visit: Visit) -> AllClear | None:
        return AllClear(visit, self._clock.after(timing.ALL_CLEAR)) if self._access.watched else None
