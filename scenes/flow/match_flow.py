"""The state machine that runs a match from the deal to its last event."""

from collections.abc import Callable, Mapping
from concurrent.futures import Executor, Future
from dataclasses import replace
from typing import NamedTuple

from assets.phrases import Phrase
from game.core.errors import NotAsked
from game.core.host import Host
from game.core.match import AnyView
from game.core.model import TABLE, Aside, Event, Hinted, Mode, Move, Peeked, Remark, Resigned, Seat, Substituted
from game.core.settings import Pace
from scenes.flow import timing
from scenes.flow.access import SeatAccess
from scenes.flow.asked import Asked
from scenes.flow.game_text import AnyGameText
from scenes.flow.seat_views import SeatViews
from scenes.flow.snapshot import AnySnapshot, Cue, Snapshot
from scenes.flow.states import (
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
from scenes.flow.timing import STRETCH, Rest

_CUES = {Opening: Cue.PLAYING, Showing: Cue.PLAYING, Resting: Cue.RESTING, Thinking: Cue.THINKING}


class Observer:
    """Whatever shows the flow: a window, a phone, a voice."""

    def changed(self, old: FlowState, new: FlowState) -> None:
        """Take new snapshots. The two states are equal if only something within one has changed."""

    def sounded(self, name: str) -> None:
        """Play a sound of the event being shown."""


class _Asking(NamedTuple):
    """The last decision that the table has reached, and until when it takes no answer."""

    number: int = 0
    locked_until: float | None = None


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
        self.text, self.host, self.access = text, host, access
        self.pace = Pace.NORMAL
        self.observers: list[Observer] = []
        self._clock, self._background = clock, background
        self._state: FlowState = Resting()
        self._now, self._ticked = 0.0, clock()
        # The view as far as the table has shown it. A resumed match repeats its last move.
        self._shown: AnyView = host.match.view(access.viewer, len(host.match.moves) - 1)
        self._rest = Rest.NONE
        self._asking = _Asking()
        self._asked, self._seat_views = Asked(host, access), SeatViews(host)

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
        return isinstance(self.running, Resting | Thinking | Waiting) and not self._unshown()

    def snapshot(self) -> AnySnapshot:
        """Give what the table shows, or would show but for a curtain."""
        state, snapshot = self.running, self._bare(self._shown)
        if isinstance(state, Showing):
            return replace(snapshot, before=state.before, event=state.event, cue=Cue.PLAYING)
        if isinstance(state, Waiting):
            asked, visitor = self._asked.humans(), self._asked.visitor()
            prompts = tuple(filter(None, map(self.host.prompt, self._asked.in_the_open())))
            cue = Cue.HANDING if visitor else Cue.DECIDING if prompts else Cue.WAITING
            snapshot = replace(snapshot, cue=cue, prompts=prompts, asked=asked, visitor=visitor)
        else:
            snapshot = replace(snapshot, cue=_CUES.get(type(state), Cue.STILL))
        if not isinstance(state, Resting | Waiting):
            return snapshot
        talk = bool(self.host.humans and self.host.bots) and self.settled
        return replace(snapshot, may_take_back=self.host.correctable, may_talk=talk)

    def seat_snapshot(self, seat: Seat) -> AnySnapshot:
        """Give what a seat's private screen shows: its secrets, no further on than the table, and its prompt."""
        prompt = self.host.prompt(seat) if self._asked_in_private(seat) else None
        if prompt:
            locked = self._asking.locked_until is not None
            visiting = self.running == InPrivate(Visit(seat, deciding=True))
            snapshot = self._bare(
                self.host.view(seat) if visiting else self._seat_views.as_shown(seat, self._in_sight())
            )
            snapshot = replace(snapshot, may_take_back=visiting and self.host.correctable)
            return replace(snapshot, cue=Cue.DECIDING, prompts=(prompt,), locked=locked, asked=self._asked.humans())
        return self._secrets_snapshot(seat)

    def private_snapshot(self) -> AnySnapshot:
        """Give what the open private screen shows. It has a prompt only if the visit is for deciding."""
        state = self.running
        assert isinstance(state, InPrivate)
        seat, deciding = state.visit
        return self.seat_snapshot(seat) if deciding else self._secrets_snapshot(seat)

    def _secrets_snapshot(self, seat: Seat) -> AnySnapshot:
        table = self.snapshot()
        cue = Cue.WAITING if table.asked else table.cue
        return replace(self._bare(self._seat_views.as_shown(seat, table.before)), cue=cue, asked=table.asked)

    # Time.

    def begin(self, resumed: bool = False) -> None:
        """Start a new match with its opening, or a resumed one on the table."""
        self._ticked = self._clock()
        if not resumed and not self.host.match.moves and self.text.opening(self._shown, self.host.match.players):
            self._enter(Opening(self._after(timing.OPENING)))
        else:
            self._advance(stay=resumed or not self._unshown())

    def tick(self, idle: float = 0) -> None:
        """Let time pass. `idle` is for how long nobody has touched the shared screen."""
        seconds, self._ticked = self._clock() - self._ticked, self._clock()
        state = self._state
        if isinstance(state, Paused):
            return
        self._now += seconds
        if self._asking.locked_until is not None and self._now >= self._asking.locked_until:
            self._asking = self._asking._replace(locked_until=None)
            self.refresh()
        match state:
            case Showing():
                self._animate(state, seconds)
            case Thinking(until, move) if self._now >= until and move.done():
                self._answer({self.host.asked[0]: move.result()}, self.host.number, undoable=False)
                self._advance()
            case Opening(until) if self._now >= until:
                self._advance()
            case AllClear(_, until) if self._now >= until:
                self.to_table()
            case InPrivate() if idle >= timing.IDLE:
                self.away()
            case Resting() | Waiting() if isinstance(next(iter(self._unshown()), None), Peeked):
                self._advance(stay=True)  # A look in another copy of the game.

    def hurry(self) -> bool:
        """Cut a wait short, or speed a reveal up to its verdict. Returns whether there was anything to hurry."""
        match self._state:
            case Showing(beat=beat) if beat.verdict is None:
                self._advance(hurried=True)
            case Showing() as showing:
                self._state = replace(showing, hurried=True)
            case Thinking() | Opening() | AllClear() as waiting:
                self._state = replace(waiting, until=self._now)
            case _:
                return False
        return True

    def pause(self) -> None:
        self.away()
        if not isinstance(self._state, Paused):
            self._change(Paused(self._state))

    def resume(self) -> None:
        if isinstance(self._state, Paused):
            self._ticked = self._clock()
            self._change(self._state.beneath)

    def refresh(self) -> None:
        """Tell the observers of a change within the state, such as a seat that has gained or lost its own screen."""
        self._change(self._state)

    def use_own_screens(self, present: frozenset[Seat], absent: frozenset[Seat]) -> None:
        """Say which seats have a screen of their own. A curtain that waits for one of them is lifted."""
        access, state, viewer = self.access, self.running, self.access.viewer
        if (present, absent) == (access.own_screens, access.absent_screens):
            return
        decision = self.host.decision
        if decision and decision.mode is Mode.PRIVATE and decision.seat in present | absent:
            self.host.seal()
            if decision.seat in present - access.own_screens and self._asking.number == self.host.number:
                self._ask()  # A liar's time to think starts when the secret is in sight.
        access.own_screens, access.absent_screens = present, absent
        if access.viewer != viewer:
            self._change_viewer()
        elif isinstance(state, AtCurtain) and state.visit.deciding and state.visit.seat in present:
            self._enter_or_return(None)
        else:
            self.refresh()

    def note_phone(self, seat: Seat) -> None:
        """Save that a phone is about to be sent a seat's secrets. A table at rest logs it, and interrupts nobody."""
        settled = self.settled
        self.host.note(Peeked(seat, phone=True))
        if settled:
            self._shown = self.host.view(self.access.viewer)
            self.refresh()

    def _change_viewer(self) -> None:
        """Show the same moment in the view of a lone player who has given up their own screen, or in the table's."""
        state = self.running
        self._shown = self._seat_views.as_shown(self.access.viewer, self._in_sight())
        if isinstance(state, Showing):
            self._rest = Rest.NONE  # The event is shown again, and asks for its own rest.
        if isinstance(state, Showing | AtCurtain | InPrivate | AllClear | Resting):
            self._advance(stay=True)
        else:
            self.refresh()

    # Moves.

    def submit(self, seat: Seat, move: Move, number: int) -> None:
        """Take a seat's answer to the decision of that number. Raises IllegalMove, and then nothing has changed."""
        self.submit_together({seat: move}, number)

    def submit_together(self, moves: Mapping[Seat, Move], number: int) -> None:
        """Take the answers of several seats that decide at once in the open."""
        state, decision = self._state, self.host.decision
        if number != self.host.number or not decision:
            raise NotAsked(Phrase("table.stale"))
        in_the_open = isinstance(state, Waiting) and set(moves) <= set(self._asked.in_the_open())
        if not moves or not (in_the_open or all(map(self._asked_in_private, moves))) or isinstance(state, Paused):
            raise NotAsked(Phrase("table.not_asked"))
        if self._asking.locked_until is not None:
            raise NotAsked(Phrase("table.too_soon"))
        seat, move = next(iter(moves.items()))
        snapshot = self.snapshot() if in_the_open else self.seat_snapshot(seat)
        self._answer(moves, number, self.text.undoable(snapshot, move))
        if isinstance(state, InPrivate | AtCurtain) and state.visit == Visit(seat, deciding=True):
            self._end_visit(state.visit, number, decision.unseen)
        elif isinstance(state, Waiting):
            self._advance()
        else:
            self.refresh()

    def restore(self, moves: Mapping[Seat, Move], number: int) -> None:
        """Take again the early answers to a simultaneous decision, which a record does not hold. Raises IllegalMove."""
        self.host.submit_together(moves, number)
        if isinstance(self._state, Waiting):
            self._advance()
        else:
            self.refresh()

    def proceed(self) -> None:
        """End a rest."""
        if isinstance(self._state, Resting):
            self._rest = Rest.NONE
            self._advance()

    def take_back(self) -> None:
        """Undo the last answer that can still be undone. The table is told."""
        if isinstance(self._state, Resting | Waiting | AtCurtain | AllClear) and self.host.correctable:
            self.host.correct()
            self._shown, self._rest = self.host.view(self.access.viewer), Rest.NONE
            self._advance(stay=True)
        elif isinstance(state := self._state, InPrivate) and state.visit.deciding and self.host.correctable:
            self.host.correct()  # An answer from earlier in this visit, which the table has not shown.
            self._enter(self._open(state.visit))

    def say(self, remark: Remark) -> None:
        if self.settled:
            self.host.say(remark)
            self._carry_on()

    def take_hint(self) -> AnySnapshot | None:
        """Note that a lone player asks for advice, and give the snapshot to advise on. Among others there is none."""
        seat = self.access.viewer
        if not isinstance(seat, int):
            return None
        snapshot = self.private_snapshot() if isinstance(self._state, InPrivate) else self.snapshot()
        if not snapshot.prompt:
            return None
        if (len(self.host.match.moves), Hinted(seat)) not in self.host.match.asides:
            self.host.note(Hinted(seat))
            if isinstance(self._state, Waiting):
                self._shown = self.host.view(seat)  # Only the player is there to be told.
                self.refresh()
        return snapshot

    def resign(self, seat: Seat) -> None:
        if self.settled:
            self.host.seal()
            self.host.note(Resigned(seat))
            self._rest = Rest.NONE
            self._carry_on()

    def substitute(self, change: Substituted) -> None:
        """Hand a seat to a bot, or back to its player."""
        if self.settled:
            self.host.substitute(change, self.text.game)
            if change.bot and isinstance(self.running, Waiting):
                self._rest = Rest.NONE  # The table was waiting only for the player who has gone.
            self._carry_on()

    # Visits to the private screen.

    def hand_over(self) -> None:
        """Call the player whose decision is secret."""
        if isinstance(self._state, Waiting) and (seat := self._asked.visitor()):
            self._enter(self._visit(Visit(seat, deciding=True)))

    def peek(self, seat: Seat) -> None:
        """Call a player who wants to see their secrets again."""
        if isinstance(self._state, Resting | Waiting) and seat in self.host.humans:
            self._enter(self._visit(Visit(seat, deciding=False)))

    def open_curtain(self) -> None:
        if isinstance(self._state, AtCurtain):
            self._enter(self._open(self._state.visit))

    def hide(self) -> None:
        """Close a private screen on which no move has been made."""
        state = self._state
        if isinstance(state, InPrivate):
            if state.visit.deciding:
                self._announce_look(state.visit.seat)
            self._enter_or_return(self.access.interrupt(state.visit, self._after(timing.ALL_CLEAR)))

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
        old, self._state = self._state, state
        for observer in self.observers:
            observer.changed(old, state)

    def _enter_or_return(self, state: Running | None) -> None:
        if state:
            self._enter(state)
        else:
            self._advance(stay=all(isinstance(event, Aside) for event in self._unshown()))

    def _carry_on(self) -> None:
        self.resume()
        self._advance()

    def _advance(self, stay: bool = False, hurried: bool = False) -> None:
        """Show the next event that has a beat or, if there is none to show yet, wait for whatever comes next."""
        if stay and self._rest is Rest.NONE:
            self._rest = Rest.BEFORE_NEXT_MOVE
        while event := self._next_event():
            before, self._shown = self._shown, self._shown.after(event)
            if event.reveals:
                self.host.seal()
            snapshot = replace(self._bare(self._shown), before=before, event=event, cue=Cue.PLAYING)
            if (rest := self.text.rest(event, snapshot)) is not Rest.NONE:
                self._rest = rest
            beat = self.text.beat(event, snapshot)
            if beat and not (hurried and beat.verdict is None):
                self._enter(Showing(before, event, beat, hurried))
                return
        self._enter(self._wait())

    def _next_event(self) -> Event | None:
        if not self._unshown() and (remark := self.host.next_remark()):
            self.host.say(remark)
        event = next(iter(self._unshown()), None)
        return event if self._rest is not Rest.NOW or isinstance(event, Aside) else None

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
        decision, resting = self.host.decision, self._rest is not Rest.NONE
        if self._unshown():
            return Resting()
        if not decision:
            return Over()
        if not self._asked.humans():
            return Resting() if resting else Thinking(self._after(timing.THINKING), self._think())
        if decision.mode is Mode.PRIVATE and not resting and (seat := self._asked.next_at_curtain()):
            return self._visit(Visit(seat, deciding=True))
        if decision.mode is Mode.PRIVATE and self.access.plays_elsewhere(decision.seat):
            self.host.seal()  # The secret is on that screen already.
        if self._asking.number != self.host.number:
            self._ask()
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
        self.host.submit_together(moves, number, undoable)
        self._rest = Rest.NONE

    def _ask(self) -> None:
        seconds = self.text.thinking_time(self.host.decision) if self.host.decision else 0
        self._asking = _Asking(self.host.number, self._now + seconds if seconds else None)

    def _visit(self, visit: Visit) -> Running:
        state = self.access.enter(visit)
        return self._open(visit) if isinstance(state, InPrivate) else state

    def _open(self, visit: Visit) -> InPrivate:
        decision = self.host.decision
        if visit.deciding or (decision and decision.mode is Mode.PRIVATE):
            self.host.seal()
        if visit.deciding:
            self._ask()
        return self._show_secrets(visit)

    def _show_secrets(self, visit: Visit) -> InPrivate:
        """Save the look before it is shown, so that closing the app does not hide it."""
        if not visit.deciding:
            self._announce_look(visit.seat)
        elif self.access.watched:
            self.host.open_look(visit.seat)
        return InPrivate(visit)

    def _announce_look(self, seat: Seat) -> None:
        if self.access.watched:
            self.host.announce_look(seat)

    def _end_visit(self, visit: Visit, answered: int, unseen: bool) -> None:
        """Go on behind the curtain while there is nothing new for the table to see."""
        decision = self.host.decision
        at_the_computer = not self.access.has_own_screen(visit.seat)
        if decision and decision.continues and decision.seat == visit.seat and at_the_computer:
            self._ask()
            self._enter(self._show_secrets(visit))
        elif unseen and (seat := self._asked.next_at_curtain(in_secret=self.host.number == answered)):
            self._enter(self._visit(Visit(seat, deciding=True)))
        else:
            self._enter_or_return(self.access.leave(visit, self._after(timing.ALL_CLEAR)))

    def _asked_in_private(self, seat: Seat) -> bool:
        if seat not in self._asked.humans() or self._asking.number != self.host.number:
            return False
        return self.running == InPrivate(Visit(seat, deciding=True)) or self.access.has_own_screen(seat)

    # What has been shown.

    def _unshown(self) -> tuple[Event, ...]:
        events: tuple[Event, ...] = self.host.view(self.access.viewer).events
        return events[len(self._shown.events) :]

    def _in_sight(self) -> AnyView:
        """Give the table's view without the event that is being animated."""
        state = self.running
        return state.before if isinstance(state, Showing) else self._shown

    def _bare(self, view: AnyView) -> AnySnapshot:
        own_screens = tuple(filter(self.access.plays_elsewhere, self.host.humans))
        lone, answered = self.access.viewer != TABLE, tuple(sorted(self.host.held))
        players, started = self.host.match.players, self.host.match.setup.started
        return Snapshot(players, view, view, answered=answered, own_screens=own_screens, lone=lone, started=started)

    def _after(self, seconds: float) -> float:
        return self._now + seconds * STRETCH[self.pace]
