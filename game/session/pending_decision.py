"""The decision that the table waits for: who has yet to answer, where they do so, and from when."""

from game.core.host import Host
from game.core.match import AnyView
from game.core.model import Mode, Remark, Seat
from game.core.setup import Voting
from game.session.access import SeatAccess
from game.session.clock import FlowClock
from game.session.game_text import AnyGameText
from game.session.lines import Line
from game.session.states import InPrivate, Running, Visit


class PendingDecision:
    def __init__(self, text: AnyGameText, host: Host, access: SeatAccess, clock: FlowClock) -> None:
        self._text = text
        self._host = host
        self._access = access
        self._clock = clock
        self._asked_number = 0
        self._locked_until: float | None = None
        self._ready: dict[int, Remark] = {}  # The line that goes with the answer, by the decision's number.

    # Who.

    def humans(self) -> tuple[Seat, ...]:
        """List the humans who have yet to answer. A forced move asks nobody."""
        forced = self._host.decision and self._host.decision.forced
        return () if forced else tuple(seat for seat in self._host.asked if seat in self._host.humans)

    @property
    def private_seat(self) -> Seat | None:
        """The seat that decides alone and in secret, if the decision is of that kind."""
        decision = self._host.decision
        return decision.seat if decision and decision.mode is Mode.PRIVATE else None

    # Where.

    def in_the_open(self) -> tuple[Seat, ...]:
        """List the seats that answer on the table."""
        return () if self._is_secret() else self.humans()

    def visitor(self, in_secret: bool = False) -> Seat | None:
        """Give the next seat that must answer on the shared screen, in private."""
        seats = self.humans() if in_secret or self._is_secret() else ()
        visitors = [seat for seat in seats if not self._access.has_own_screen(seat)]
        return min(visitors, key=lambda seat: seat in self._access.absent_screens, default=None)

    def next_at_curtain(self, in_secret: bool = False) -> Seat | None:
        """Give the visitor whose curtain falls without a press."""
        seat = self.visitor(in_secret)
        return None if seat in self._access.absent_screens else seat

    def asks_in_private(self, seat: Seat, state: Running) -> bool:
        """Tell whether a seat has the question before it, behind the curtain or on its own screen."""
        if seat not in self.humans() or not self.asked:
            return False
        return state == InPrivate(Visit(seat, deciding=True)) or self._access.has_own_screen(seat)

    def seal_if_on_an_own_screen(self) -> None:
        """Let nothing be taken back once the secret of the decision at hand may be on its seat's own screen."""
        decision = self._host.decision
        if decision and decision.continues:  # As within one visit, the seat has seen nothing new.
            return
        if (seat := self.private_seat) and self._access.plays_elsewhere(seat):
            self._host.seal()

    def _is_secret(self) -> bool:
        """Tell whether the decision is kept from the table. The last to answer a simultaneous one has no need."""
        decision = self._host.decision
        if decision and decision.mode is Mode.SIMULTANEOUS:
            humans = self.humans()
            by_ballot = len(humans) > 1 and self._host.match.setup.voting is Voting.BALLOT
            return by_ballot or any(map(self._access.has_own_screen, humans))
        if decision and not self._access.watched and self._text.alone_at_the_table(decision):
            return False
        return self.private_seat is not None

    # With what words.

    def lines(self, view: AnyView, seat: Seat, answering: bool) -> tuple[Line, ...]:
        """List what a seat can say. Lines that go with its move are only for the screen that is `answering`."""
        lines = (line for line in self._text.lines(view, seat) if answering or not line.with_move)
        ready = self.ready
        return tuple(line._replace(ready=True) if line.remark == ready else line for line in lines)

    @property
    def ready(self) -> Remark | None:
        return self._ready.get(self._host.number)

    def toggle(self, remark: Remark) -> None:
        """Keep a line ready to go with the answer or, if it is ready, drop it."""
        self._ready = {} if remark == self.ready else {self._host.number: remark}

    # When.

    @property
    def asked(self) -> bool:
        """Whether the table has come as far as this decision."""
        return self._asked_number == self._host.number

    @property
    def locked(self) -> bool:
        """Whether no answer is taken yet, so that a liar's pause for thought gives nothing away."""
        return self._locked_until is not None

    def ask(self) -> None:
        """Put the question, and start its time to think."""
        decision = self._host.decision
        seconds = self._text.thinking_time(decision) if decision else 0
        self._asked_number = self._host.number
        self._locked_until = self._clock.now + seconds if seconds else None

    def unlock_if_due(self) -> bool:
        """End the time to think once it is over. Returns whether it ended just now."""
        if self._locked_until is None or self._clock.now < self._locked_until:
            return False
        self._locked_until = None
        return True
