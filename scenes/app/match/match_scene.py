"""Maps the host's next decision to a screen."""

from collections.abc import Iterable, Mapping

from game.core.host import Host
from game.core.model import HINDSIGHT, TABLE, Decision, Event, Mode, Move, Remark, Seat, Viewer
from game.core.setup import Voting
from scenes.app import menu_parts
from scenes.app.game_art import art_of
from scenes.app.game_ui import AnyGameUI
from scenes.app.match.ending import Ending
from scenes.app.match.log_dialog import Log
from scenes.app.match.pause import Pause, WhoseSecrets, draw_save_warning
from scenes.app.match.playhead import STRETCH, Playhead
from scenes.app.match.private_frame import PrivateFrame
from scenes.app.match.visits import Visits
from scenes.app.navigator import Navigator
from scenes.app.screen_context import Commands, Cue, Rest, ScreenContext
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Action
from scenes.ui.scene import Scene

# Seconds before a bot's move shows, however long it really thought.
THINKING = 0.8


class MatchScene(Scene, Commands):
    def __init__(self, app: Navigator, game_ui: AnyGameUI, host: Host, resumed: bool = False) -> None:
        self.app, self.game_ui, self.host, self.stack = app, game_ui, host, app.stack
        lone = len(host.humans) == 1
        self._viewer: Viewer = host.humans[0] if lone else TABLE
        self._resumed = resumed
        # A resumed game repeats its last move.
        made = len(host.match.moves)
        view = host.match.view(self._viewer, made - 1)
        self.context = ScreenContext(app.stack, self, app.settings, host.match.setup.players, view, view, lone=lone)
        self.table = game_ui.table(self.context)
        self.visits = Visits(game_ui, host, self.context, self._returned)
        self._playhead = Playhead(self.table, self._shown)
        self._thought: Action | None = None
        self._thinking_until: float | None = None
        self._begun = False

    # As a scene.

    def art(self) -> Iterable[str]:
        if not self.host.match.outcome:
            return art_of(self.game_ui)
        verdict = self.game_ui.verdict(self.host.view(HINDSIGHT), self.context.players)
        return [menu_parts.BACKDROP, verdict.art, *art_of(self.game_ui)]

    def draw(self, ui: Canvas) -> None:
        self.context.settings = self.app.settings
        (self.visits.front or self.table).draw(ui)
        if self.host.save_error:
            draw_save_warning(ui, self.host.save_error)

    def update(self) -> None:
        if not self._begun:
            self._begun = True
            self._returned()
        elif self.visits.front:
            self.visits.update()
        elif self._playhead.playing:
            self._playhead.update()
            if not self._playhead.playing:
                self.advance()
        elif self._thinking_until is not None:
            self._think()
        else:
            self.table.update()

    def intercept(self) -> bool:
        front = self.visits.front
        if front:
            return isinstance(front, PrivateFrame) and front.screen.skip()
        if self.stack.attention.current in ("menu", "help"):
            return False
        if self._playhead.playing:
            self._playhead.skip()
            self.advance()
        elif self._thinking_until is not None:
            self._thinking_until = self.stack.now
        else:
            return self.table.skip()
        return True

    def back(self) -> None:
        if isinstance(self.visits.front, PrivateFrame):
            self.hide()
        elif self.visits.front or not self.table.back():
            self.open_menu()

    def away(self) -> None:
        if not self.context.lone:
            self.hide()

    # What the game's screens can ask for.

    def play(self, move: Move) -> None:
        self.host.play(move)
        self._playhead.rest = Rest.NONE
        if self.visits.front:
            self.visits.moved()
        else:
            self.advance()

    def play_together(self, moves: Mapping[Seat, Move]) -> None:
        self.host.play_together(moves)
        self._playhead.rest = Rest.NONE
        if self.host.bots:
            self._pause(None)
        else:
            self.advance()

    def say(self, remark: Remark) -> None:
        self.host.say(remark)
        self.advance()

    def proceed(self) -> None:
        self._playhead.rest = Rest.NONE
        self.advance()

    def hand_over(self) -> None:
        self.visits.call_mover()

    def correct(self) -> None:
        self.host.correct()
        self._playhead.jump(self.host.match.view(self._viewer, len(self.host.match.moves)))
        self.advance()

    def hide(self) -> None:
        self.visits.hide()

    def ask_secrets(self) -> None:
        if self.context.lone:
            self.visits.call_for_secrets(self.host.humans[0])
        else:
            self.stack.push(WhoseSecrets(self.context, self.visits.call_for_secrets))

    def open_log(self) -> None:
        self.stack.push(
            Log(self.stack, self.game_ui.log(self.context.view, self.context.players), self.context.players)
        )

    def open_help(self) -> None:
        self.away()
        setup = self.host.match.setup
        self.app.open_help(self.game_ui, setup.options, len(setup.players))

    def open_menu(self) -> None:
        self.stack.push(Pause(self.app, self.game_ui, self.context, self.deal_again, saved=self.saved))

    @property
    def saved(self) -> bool:
        return self.host.save_error is None

    def deal_again(self) -> None:
        if not self.host.match.outcome:
            self.host.abandon()
        self.app.start(self.game_ui, self.host.match.setup)

    def finish(self) -> None:
        ending = self._ending()
        self.stack.play(ending.verdict.sound)
        self.stack.show(ending)

    def _ending(self) -> Ending:
        return Ending(self.app, self.game_ui, self.host, self.art())

    # The flow.

    def _shown(self, event: Event) -> None:
        if event.reveals:
            self.host.seal()

    def _returned(self) -> None:
        """To the table, where it stays for at least one press unless there is something new to play."""
        self.advance(stay=self._resumed or not self._unshown())
        self._resumed = False

    def _unshown(self) -> tuple[Event, ...]:
        events: tuple[Event, ...] = self.host.view(self._viewer).events
        return events[len(self.context.view.events) + len(self._playhead.queue) :]

    def advance(self, stay: bool = False) -> None:
        playhead, context = self._playhead, self.context
        self.stack.look_ahead()
        if stay and playhead.rest is Rest.NONE:
            playhead.rest = Rest.BEFORE_NEXT_MOVE
        playhead.play(self._unshown())
        while not playhead.playing and not playhead.queue and (remark := self.host.next_remark()):
            self.host.say(remark)
            playhead.play(self._unshown())
        if playhead.playing:
            context.may_correct = context.may_talk = False
            return
        decision = self.host.decision
        context.may_correct = self.host.correctable
        context.may_talk = bool(decision and self.host.humans and self.host.bots) and not playhead.queue
        self.stack.clear_attention()
        if playhead.queue:
            context.cue = Cue.RESTING
        elif decision:
            self.await_decision(decision, resting=playhead.rest is not Rest.NONE)
        else:
            self.finish()

    def await_decision(self, decision: Decision, resting: bool) -> None:
        host, context = self.host, self.context
        together = decision.mode is Mode.SIMULTANEOUS
        context.voters = tuple(seat for seat in decision.waiting if seat in host.humans)
        secretly = host.match.setup.voting is Voting.BALLOT
        context.by_ballot = secretly and (len(context.voters) > 1 or self.visits.ballot_open)
        by_itself = not context.voters if together else decision.seat in host.bots or decision.forced
        if by_itself and resting:
            context.cue = Cue.RESTING
        elif by_itself:
            self._pause(lambda: host.play_together({}) if together else host.play(self._automatic(decision)))
        elif decision.mode is Mode.PRIVATE:
            context.cue = Cue.HANDING
            if not resting:
                self.hand_over()
        else:
            context.cue = Cue.DECIDING

    def _automatic(self, decision: Decision) -> Move:
        return self.host.match.legal[0] if decision.forced else self.host.bot_move()

    def _pause(self, thought: Action | None) -> None:
        """A still table for a fixed time, inside which `thought` runs."""
        context = self.context
        context.cue, context.may_correct, context.may_talk = Cue.THINKING, False, False
        self.table.reset()
        self._thought = thought
        self._thinking_until = self.stack.now + THINKING * STRETCH[context.settings.pace]

    def _think(self) -> None:
        thought, self._thought = self._thought, None
        if thought:
            thought()
            self.stack.look_ahead()
        if self._thinking_until is not None and self.stack.now >= self._thinking_until:
            self._thinking_until = None
            self.advance()
