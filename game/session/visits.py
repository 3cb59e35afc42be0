"""A visit to the computer's private screen, from the curtain to the all-clear, and the trace that it leaves."""

from typing import TYPE_CHECKING

from game.core.model import Seat
from game.session import timing
from game.session.states import AllClear, AtCurtain, InPrivate, Resting, Visit, Waiting

if TYPE_CHECKING:
    from game.session.match_flow import MatchFlow


class Visits:
    """A press that does not suit the flow's state does nothing. A lone player meets no curtain."""

    def __init__(self, flow: "MatchFlow") -> None:
        self._flow = flow

    # Presses.

    def hand_over(self) -> None:
        """Call the player whose decision is secret."""
        if isinstance(self._flow.state, Waiting) and (seat := self._flow.pending.visitor()):
            self.call(Visit(seat, deciding=True))

    def peek(self, seat: Seat) -> None:
        """Call a player who wants to see their secrets again."""
        if isinstance(self._flow.state, Resting | Waiting) and seat in self._flow.host.humans:
            self.call(Visit(seat, deciding=False))

    def open_curtain(self) -> None:
        if isinstance(self._flow.state, AtCurtain):
            self.open(self._flow.state.visit)

    def hide(self) -> None:
        """Close a private screen on which no move has been made. A player with one to make can open it again."""
        state = self._flow.state
        if not isinstance(state, InPrivate):
            return
        if state.visit.deciding and self._flow.access.watched:
            self._flow.host.announce_look(state.visit.seat)
            self._flow.enter(AtCurtain(state.visit))
        else:
            self._end(state.visit)

    def away(self) -> None:
        """Close a private screen that others could see: the window lost focus, or nobody has touched it."""
        if self._flow.access.watched:
            self.hide()

    def to_table(self) -> None:
        if isinstance(self._flow.state, AtCurtain | AllClear):
            self._flow.return_to_table()

    # Steps.

    def call(self, visit: Visit) -> None:
        if self._flow.access.watched:
            self._flow.enter(AtCurtain(visit))
        else:
            self.open(visit)

    def open(self, visit: Visit) -> None:
        if visit.deciding or self._flow.pending.private_seat:
            self._flow.host.seal()
        self._show_secrets(visit)

    def after_move(self, visit: Visit, answered: int, unseen: bool) -> None:
        """Go on behind the curtain while there is nothing new for the table to see.

        `answered` is the number of the decision that was answered, and `unseen` says that it left nothing to see.
        """
        flow = self._flow
        decision = flow.host.decision
        stays = not flow.access.has_own_screen(visit.seat) and not flow.pending.in_the_open()
        if decision and decision.continues and decision.seat == visit.seat and stays:
            self._show_secrets(visit)
        elif unseen and (seat := flow.pending.next_at_curtain(in_secret=flow.host.number == answered)):
            self.call(Visit(seat, deciding=True))
        else:
            self._end(visit)

    def _show_secrets(self, visit: Visit) -> None:
        """Save the look before it is shown, so that closing the app does not hide it."""
        flow = self._flow
        if visit.deciding:
            flow.pending.ask()
        if flow.access.watched:
            save_look = flow.host.open_look if visit.deciding else flow.host.announce_look
            save_look(visit.seat)
        flow.enter(InPrivate(visit))

    def _end(self, visit: Visit) -> None:
        if self._flow.access.watched:
            self._flow.enter(AllClear(visit, self._flow.clock.after(timing.ALL_CLEAR)))
        else:
            self._flow.return_to_table()
