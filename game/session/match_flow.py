"""The state machine that runs a match from the deal to its last event."""

from collections.abc import Callable, Mapping
from concurrent.futures import Executor, Future
from dataclasses import replace

from assets.phrases import Phrase
from game.core.errors import NotAsked
from game.core.host import Host
from game.core.model import Aside, Hinted, Move, Peeked, Remark, Resigned, Seat, Substituted
from game.core.settings import Pace
from game.session import timing
from game.session.access import SeatAccess
from game.session.clock import FlowClock
from game.session.game_text import AnyGameText
from game.session.pending_decision import PendingDecision
from game.session.playback import Playback
from game.session.snapshot import AnySnapshot
from game.session.snapshot_builder import SnapshotBuilder
from game.session.states import (
    AllClear,
    AtCurtain,
    FlowState,
    InPrivate,
    Opening,
    Over,
    Paused,
    Resting,
    Running,
    Showing,
    Thinking,
    Visit,
    Waiting,
)
from game.session.timing import Rest
from game.session.visits import Visits


class Observer:
    """Whatever shows the flow: a window, a phone, a voice."""

    def changed(self, old: FlowState, new: FlowState) -> None:
        """Take new snapshots. The two states are equal if only something within one has changed."""

    def sounded(self, name: str) -> None:
        """Play a sound of the event being shown."""


class MatchFlow:
    """Only this class writes `state`. A command that does not suit the state does nothing; a move is refused."""

    def __init__(
        self,
        text: AnyGameText,
        host: Host,
        access: SeatAccess,
        clock: Callable[[], float],
        background: Executor | None = None,
    ) -> None:
        """Bots think on `background`, if there is one. Nothing happens until `begin`."""
        self.text = text
        self.host = host
        self.access = access
        self.observers: list[Observer] = []
        self._background = background
        self._state: FlowState = Resting()
        self._clock = FlowClock(clock)
        self._playback = Playback(text, host, access)
        self._pending = PendingDecision(text=text, host=host, access=access, clock=self._clock)
        self._visits = Visits(host=host, access=access, pending=self._pending, clock=self._clock)
        self._snapshots = SnapshotBuilder(host, self._playback, self._pending)

    # Reading.

    @property
    def state(self) -> FlowState:
        return self._state

    @property
    def running(self) -> Running:
        """The state, or the one that a pause will return to."""
        return self._state.beneath if isinstance(self._state, Paused) else self._state

    @property
    def progress(self) -> float:
        """The moment to draw of the event being shown, from 0 to 1."""
        state = self.running
        return state.moment(self.pace) if isinstance(state, Showing) else 0

    @property
    def settled(self) -> bool:
        """Whether the table has shown all that has happened, in a match that goes on."""
        return isinstance(self.running, Resting | Thinking | Waiting) and not self._playback.unshown()

    def snapshot(self) -> AnySnapshot:
        """Give what the table shows, or would show but for a curtain."""
        return self._snapshots.table(self.running)

    def seat_snapshot(self, seat: Seat) -> AnySnapshot:
        """Give what a seat's own screen shows: its secrets, no further on than the table, and its prompt."""
        return self._snapshots.seat(seat, self.running)

    def private_snapshot(self) -> AnySnapshot:
        """Give what the open private screen shows. It has a prompt only if the visit is for deciding."""
        state = self.running
        assert isinstance(state, InPrivate)
        seat, deciding = state.visit
        return self.seat_snapshot(seat) if deciding else self._snapshots.secrets(seat, state)

    # Time.

    @property
    def pace(self) -> Pace:
        return self._clock.pace

    @pace.setter
    def pace(self, pace: Pace) -> None:
        self._clock.pace = pace

    def begin(self, resumed: bool = False) -> None:
        """Start a new match with its opening, or a resumed one on the table."""
        self._clock.skip()
        match = self.host.match
        if not resumed and not match.moves and self.text.opening(self._playback.shown, match.players):
            self._enter(Opening(self._clock.after(timing.OPENING)))
        else:
            self._advance(stay=resumed or not self._playback.unshown())

    def tick(self, idle: float = 0) -> None:
        """Let time pass. `idle` is for how long nobody has touched the shared screen."""
        if isinstance(self._state, Paused):
            return
        seconds = self._clock.tick()
        now = self._clock.now
        if self._pending.unlock_if_due():
            self.refresh()
        match self._state:
            case Showing() as showing:
                self._animate(showing, seconds)
            case Thinking(until, move) if now >= until and move.done():
                self._answer({self.host.asked[0]: move.result()}, self.host.number, undoable=False)
                self._advance()
            case Opening(until) if now >= until:
                self._advance()
            case AllClear(_, until) if now >= until:
                self.to_table()
            case InPrivate() if idle >= timing.IDLE:
                self.away()
            case Resting() | Waiting() if isinstance(next(iter(self._playback.unshown()), None), Peeked):
                self._advance(stay=True)  # A look in another copy of the game.

    def hurry(self) -> bool:
        """Cut a wait short, or speed a reveal up to its verdict. Returns whether there was anything to hurry."""
        match self._state:
            case Showing(beat=beat) if beat.verdict is None:
                self._advance(hurried=True)
            case Showing() as showing:
                self._state = replace(showing, hurried=True)
            case Thinking() | Opening() | AllClear() as waiting:
                self._state = replace(waiting, until=self._clock.now)
            case _:
                return False
        return True

    def pause(self) -> None:
        self.away()
        if not isinstance(self._state, Paused):
            self._change(Paused(self._state))

    def resume(self) -> None:
        if isinstance(self._state, Paused):
            self._clock.skip()
            self._change(self._state.beneath)

    def refresh(self) -> None:
        """Tell the observers of a change within the state, such as a seat that has gained or lost its own screen."""
        self._change(self._state)

    def use_memory_aids(self, on: bool) -> None:
        if on != self._playback.memory_aids:
            self._playback.memory_aids = on
            self.refresh()

    # Seats with a screen of their own.

    def use_own_screens(self, present: frozenset[Seat], absent: frozenset[Seat]) -> None:
        """Say which seats have a screen of their own. A curtain that waits for one of them is lifted."""
        access = self.access
        if (present, absent) == (access.own_screens, access.absent_screens):
            return
        if self._pending.private_seat in present - access.own_screens and self._pending.asked:
            self._pending.ask()  # A liar's time to think starts when the secret is in sight.
        viewer = access.viewer
        access.own_screens = present
        access.absent_screens = absent
        self._seal_if_on_an_own_screen()
        state = self.running
        if access.viewer != viewer:
            self._change_viewer(state)
        elif isinstance(state, AtCurtain) and state.visit.deciding and state.visit.seat in present:
            self._enter_or_return(None)
        else:
            self.refresh()

    def note_phone(self, seat: Seat) -> None:
        """Save that a phone is about to be sent a seat's secrets. A table at rest logs it, and interrupts nobody."""
        settled = self.settled
        self.host.note(Peeked(seat, phone=True))
        if settled:
            self._playback.jump_to_end()
            self.refresh()

    def _change_viewer(self, state: Running) -> None:
        """Go between a lone player's view and the table's. Any visit ends, since it was made for the other."""
        self._playback.change_viewer(state)
        if isinstance(state, Opening | Thinking | Waiting | Over):
            self.refresh()
        else:
            self._advance(stay=True)

    def _seal_if_on_an_own_screen(self) -> None:
        """Let nothing be taken back once the secret of the decision at hand may be on its seat's own screen."""
        decision = self.host.decision
        if decision and decision.continues:  # As within one visit, the seat has seen nothing new.
            return
        if (seat := self._pending.private_seat) and self.access.plays_elsewhere(seat):
            self.host.seal()

    # Moves.

    def submit(self, seat: Seat, move: Move, number: int) -> None:
        """Take a seat's answer to the decision of that number. Raises IllegalMove, and then nothing has changed."""
        self.submit_together({seat: move}, number)

    def submit_together(self, moves: Mapping[Seat, Move], number: int) -> None:
        """Take the answers of several seats that decide at once in the open."""
        state = self.running
        decision = self.host.decision
        if number != self.host.number or not decision:
            raise NotAsked(Phrase("table.stale"))
        in_the_open = isinstance(state, Waiting) and set(moves) <= set(self._pending.in_the_open())
        in_private = all(self._pending.asks_in_private(seat, state) for seat in moves)
        if not moves or not (in_the_open or in_private) or isinstance(self._state, Paused):
            raise NotAsked(Phrase("table.not_asked"))
        if self._pending.locked:
            raise NotAsked(Phrase("table.too_soon"))
        seat, move = next(iter(moves.items()))
        snapshot = self.snapshot() if in_the_open else self.seat_snapshot(seat)
        self._answer(moves, number, self.text.undoable(snapshot, move))
        if isinstance(state, InPrivate | AtCurtain) and state.visit == Visit(seat, deciding=True):
            self._enter_or_return(self._visits.after_move(state.visit, number, decision.unseen))
        else:
            self._stop_waiting()

    def restore(self, moves: Mapping[Seat, Move], number: int) -> None:
        """Take again the early answers to a simultaneous decision, which a record does not hold. Raises IllegalMove."""
        self.host.submit_together(moves, number)
        self._stop_waiting()

    def proceed(self) -> None:
        """End a rest."""
        if isinstance(self._state, Resting):
            self._playback.rest = Rest.NONE
            self._advance()

    def take_back(self) -> None:
        """Undo the last answer that can still be undone. The table is told."""
        if not self.host.correctable:
            return
        match self._state:
            case Resting() | Waiting() | AtCurtain() | AllClear():
                self.host.correct()
                self._playback.jump_to_end()
                self._playback.rest = Rest.NONE
                self._advance(stay=True)
            case InPrivate(visit) if visit.deciding:
                self.host.correct()  # An answer from earlier in this visit, which the table has not shown.
                self._enter(self._visits.open(visit))

    # Beside the moves.

    def say(self, remark: Remark) -> None:
        if self.settled:
            self.host.say(remark)
            self._carry_on()

    def say_line(self, remark: Remark) -> None:
        """Say one of a snapshot's lines or, if it goes with a move, keep it ready. Any other is ignored."""
        offered = (*self.snapshot().lines, *self.seat_snapshot(remark.speaker).lines)
        line = next((line for line in offered if line.remark == remark), None)
        if line and line.with_move:
            self._pending.toggle(remark)
            self.refresh()
        elif line:
            self.say(remark)

    def take_hint(self, elsewhere: bool = False) -> AnySnapshot | None:
        """Note that a lone player asks for advice, and give the snapshot to advise on. Among others there is none.

        It is given only where the player's secrets are: at the computer, or `elsewhere` on a screen of their own.
        """
        seat = self.access.lone_seat
        if not seat or elsewhere != self.access.plays_elsewhere(seat):
            return None
        if elsewhere:
            snapshot = self.seat_snapshot(seat)
        else:
            snapshot = self.private_snapshot() if isinstance(self._state, InPrivate) else self.snapshot()
        if not snapshot.prompt:
            return None
        if (len(self.host.match.moves), Hinted(seat)) not in self.host.match.asides:
            self.host.note(Hinted(seat))
            if isinstance(self._state, Waiting):
                self._playback.jump_to_end()  # Only the player is there to be told.
                self.refresh()
        return snapshot

    def resign(self, seat: Seat) -> None:
        if self.settled:
            self.host.seal()
            self.host.note(Resigned(seat))
            self._playback.rest = Rest.NONE
            self._carry_on()

    def substitute(self, change: Substituted) -> None:
        """Hand a seat to a bot, or back to its player."""
        if self.settled:
            self.host.substitute(change, self.text.game)
            if change.bot and isinstance(self.running, Waiting):
                self._playback.rest = Rest.NONE  # The table was waiting only for the player who has gone.
            self._carry_on()

    # Visits to the private screen.

    def hand_over(self) -> None:
        """Call the player whose decision is secret."""
        if isinstance(self._state, Waiting) and (seat := self._pending.visitor()):
            self._enter(self._visits.call(Visit(seat, deciding=True)))

    def peek(self, seat: Seat) -> None:
        """Call a player who wants to see their secrets again."""
        if isinstance(self._state, Resting | Waiting) and seat in self.host.humans:
            self._enter(self._visits.call(Visit(seat, deciding=False)))

    def open_curtain(self) -> None:
        if isinstance(self._state, AtCurtain):
            self._enter(self._visits.open(self._state.visit))

    def hide(self) -> None:
        """Close a private screen on which no move has been made."""
        if isinstance(self._state, InPrivate):
            self._enter_or_return(self._visits.hide(self._state.visit))

    def away(self) -> None:
        """Close a private screen that others could see: the window lost focus, or nobody has touched it."""
        if self.access.watched:
            self.hide()

    def to_table(self) -> None:
        """Leave the curtain. The table then stays for at least one press, unless it has something new to show."""
        if isinstance(self._state, AtCurtain | AllClear):
            self._enter_or_return(None)

    # Transitions.

    def _enter(self, state: Running) -> None:
        """Move on. A pause stays, since seats can gain and lose their own screens during one."""
        self._change(Paused(state) if isinstance(self._state, Paused) else state)

    def _change(self, state: FlowState) -> None:
        old = self._state
        self._state = state
        for observer in self.observers:
            observer.changed(old, state)

    def _enter_or_return(self, state: Running | None) -> None:
        if state:
            self._enter(state)
        else:
            self._advance(stay=all(isinstance(event, Aside) for event in self._playback.unshown()))

    def _stop_waiting(self) -> None:
        """Go on after an answer, unless the table is busy with something else and will come to it later."""
        if isinstance(self._state, Waiting):
            self._advance()
        else:
            self.refresh()

    def _carry_on(self) -> None:
        self.resume()
        self._advance()

    def _advance(self, stay: bool = False, hurried: bool = False) -> None:
        """Show the next event that has a beat or, if there is none to show yet, wait for whatever comes next."""
        if stay and self._playback.rest is Rest.NONE:
            self._playback.rest = Rest.BEFORE_NEXT_MOVE
        self._enter(self._playback.show_next(hurried) or self._wait())

    def _animate(self, showing: Showing, seconds: float) -> None:
        showing, sounds = showing.later(seconds, self.pace)
        for name in sounds:
            for observer in self.observers:
                observer.sounded(name)
        if showing.progress >= 1:
            self._advance(hurried=showing.hurried)
        else:
            self._state = showing

    def _wait(self) -> Running:
        pending = self._pending
        resting = self._playback.rest is not Rest.NONE
        if self._playback.unshown():
            return Resting()
        if not self.host.decision:
            return Over()
        if not pending.humans():
            return Resting() if resting else Thinking(self._clock.after(timing.THINKING), self._think())
        if pending.private_seat and not resting and (seat := pending.next_at_curtain()):
            return self._visits.call(Visit(seat, deciding=True))
        self._seal_if_on_an_own_screen()
        if not pending.asked:
            pending.ask()
        return Waiting()

    def _think(self) -> Future[Move]:
        """Start on the move that needs no human: a bot's, or one that the table can tell is forced."""
        forced = self.host.asked[0] in self.host.humans
        if self._background and not forced:
            return self._background.submit(self.host.bot_thought())
        done = Future[Move]()
        done.set_result(self.host.match.legal[0] if forced else self.host.bot_move())
        return done

    def _answer(self, moves: Mapping[Seat, Move], number: int, undoable: bool) -> None:
        ready = self._pending.ready
        self.host.submit_together(moves, number, undoable)
        if ready and ready.speaker in self.host.humans:
            self.host.say(ready)
        self._playback.rest = Rest.NONE
