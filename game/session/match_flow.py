"""The state machine that runs a match from the deal to its last event."""

from collections.abc import Callable, Mapping
from concurrent.futures import Executor, Future
from dataclasses import replace

from assets.phrases import Phrase
from game.core.errors import NotAsked
from game.core.host import Host
from game.core.model import Aside, Move, Peeked, Seat
from game.core.settings import Settings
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
    """Only this class writes `state`. A command that does not suit the state does nothing; a move is refused.

    Time and moves drive it from here. `visits`, asides.py and own_screens.py drive it by its transitions.
    """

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
        self.clock = FlowClock(clock)
        self.playback = Playback(text, host, access)
        self.pending = PendingDecision(text=text, host=host, access=access, clock=self.clock)
        self.visits = Visits(self)
        self._snapshots = SnapshotBuilder(host, self.playback, self.pending)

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
        return state.moment(self.clock.pace) if isinstance(state, Showing) else 0

    @property
    def settled(self) -> bool:
        """Whether the table has shown all that has happened, in a match that goes on."""
        return isinstance(self.running, Resting | Thinking | Waiting) and not self.playback.unshown()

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

    def begin(self, resumed: bool = False) -> None:
        """Start a new match with its opening, or a resumed one on the table."""
        self.clock.skip()
        match = self.host.match
        if not resumed and not match.moves and self.text.opening(self.playback.shown, match.players):
            self.enter(Opening(self.clock.after(timing.OPENING)))
        else:
            self.advance(stay=resumed or not self.playback.unshown())

    def tick(self, idle: float = 0) -> None:
        """Let time pass. `idle` is for how long nobody has touched the shared screen."""
        if isinstance(self._state, Paused):
            return
        seconds = self.clock.tick()
        now = self.clock.now
        if self.pending.unlock_if_due():
            self.refresh()
        match self._state:
            case Showing() as showing:
                self._animate(showing, seconds)
            case Thinking(until, move) if now >= until and move.done():
                self._answer({self.host.asked[0]: move.result()}, self.host.number, undoable=False)
                self.advance()
            case Opening(until) if now >= until:
                self.advance()
            case AllClear(_, until) if now >= until:
                self.return_to_table()
            case InPrivate() if idle >= timing.IDLE:
                self.visits.away()
            case Resting() | Waiting() if isinstance(next(iter(self.playback.unshown()), None), Peeked):
                self.advance(stay=True)  # A look in another copy of the game.

    def hurry(self) -> bool:
        """Cut a wait short, or speed a reveal up to its verdict. Returns whether there was anything to hurry."""
        match self._state:
            case Showing(beat=beat) if beat.verdict is None:
                self.advance(hurried=True)
            case Showing() as showing:
                self._state = replace(showing, hurried=True)
            case Thinking() | Opening() | AllClear() as waiting:
                self._state = replace(waiting, until=self.clock.now)
            case _:
                return False
        return True

    def pause(self) -> None:
        self.visits.away()
        if not isinstance(self._state, Paused):
            self._change(Paused(self._state))

    def resume(self) -> None:
        if isinstance(self._state, Paused):
            self.clock.skip()
            self._change(self._state.beneath)

    def refresh(self) -> None:
        """Tell the observers of a change within the state, such as a seat that has gained or lost its own screen."""
        self._change(self._state)

    def use_settings(self, settings: Settings) -> None:
        self.clock.pace = settings.pace
        if settings.memory_aids != self.playback.memory_aids:
            self.playback.memory_aids = settings.memory_aids
            self.refresh()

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
        in_the_open = isinstance(state, Waiting) and set(moves) <= set(self.pending.in_the_open())
        in_private = all(self.pending.asks_in_private(seat, state) for seat in moves)
        if not moves or not (in_the_open or in_private) or isinstance(self._state, Paused):
            raise NotAsked(Phrase("table.not_asked"))
        if self.pending.locked:
            raise NotAsked(Phrase("table.too_soon"))
        seat, move = next(iter(moves.items()))
        snapshot = self.snapshot() if in_the_open else self.seat_snapshot(seat)
        self._answer(moves, number, self.text.undoable(snapshot, move))
        if isinstance(state, InPrivate | AtCurtain) and state.visit == Visit(seat, deciding=True):
            self.visits.after_move(state.visit, number, decision.unseen)
        else:
            self.stop_waiting()

    def proceed(self) -> None:
        """End a rest."""
        if isinstance(self._state, Resting):
            self.playback.rest = Rest.NONE
            self.advance()

    # Transitions.

    def enter(self, state: Running) -> None:
        """Move on. A pause stays, since seats can gain and lose their own screens during one."""
        self._change(Paused(state) if isinstance(self._state, Paused) else state)

    def advance(self, stay: bool = False, hurried: bool = False) -> None:
        """Show the next event that has a beat or, if there is none to show yet, wait for whatever comes next."""
        if stay and self.playback.rest is Rest.NONE:
            self.playback.rest = Rest.BEFORE_NEXT_MOVE
        if showing := self.playback.show_next(hurried):
            self.enter(showing)
        else:
            self._wait()

    def return_to_table(self) -> None:
        """End a visit. The table then stays for at least one press, unless it has something new to show."""
        self.advance(stay=all(isinstance(event, Aside) for event in self.playback.unshown()))

    def carry_on(self) -> None:
        """End any pause, and show what has happened."""
        self.resume()
        self.advance()

    def stop_waiting(self) -> None:
        """Go on after an answer, unless the table is busy with something else and will come to it later."""
        if isinstance(self._state, Waiting):
            self.advance()
        else:
            self.refresh()

    def _change(self, state: FlowState) -> None:
        old = self._state
        self._state = state
        for observer in self.observers:
            observer.changed(old, state)

    def _animate(self, showing: Showing, seconds: float) -> None:
        showing, sounds = showing.later(seconds, self.clock.pace)
        for name in sounds:
            for observer in self.observers:
                observer.sounded(name)
        if showing.progress >= 1:
            self.advance(hurried=showing.hurried)
        else:
            self._state = showing

    def _wait(self) -> None:
        pending = self.pending
        resting = self.playback.rest is not Rest.NONE
        if self.playback.unshown():
            self.enter(Resting())
        elif not self.host.decision:
            self.enter(Over())
        elif not pending.humans():
            self.enter(Resting() if resting else Thinking(self.clock.after(timing.THINKING), self._think()))
        elif pending.private_seat and not resting and (seat := pending.next_at_curtain()):
            self.visits.call(Visit(seat, deciding=True))
        else:
            pending.seal_if_on_an_own_screen()
            if not pending.asked:
                pending.ask()
            self.enter(Waiting())

    def _think(self) -> Future[Move]:
        """Start on the move that needs no human: a bot's, or one that the table can tell is forced."""
        forced = self.host.asked[0] in self.host.humans
        if self._background and not forced:
            return self._background.submit(self.host.bot_thought())
        done = Future[Move]()
        done.set_result(self.host.match.legal[0] if forced else self.host.bot_move())
        return done

    def _answer(self, moves: Mapping[Seat, Move], number: int, undoable: bool) -> None:
        ready = self.pending.ready
        self.host.submit_together(moves, number, undoable)
        if ready and ready.speaker in self.host.humans:
            self.host.say(ready)
        self.playback.rest = Rest.NONE
