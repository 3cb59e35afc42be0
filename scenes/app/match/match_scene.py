"""The window's side of a match: it draws the flow's state, and passes presses on to the flow."""

from collections.abc import Iterable, Mapping
from typing import Any

from game.core.host import Host
from game.core.model import HINDSIGHT, TABLE, Move, Remark, Seat
from game.core.practice import tried_again
from game.core.prompts import Prompt
from game.session import asides
from game.session.access import access_for
from game.session.match_flow import MatchFlow, Observer
from game.session.own_screens import use_own_screens
from game.session.snapshot import AnySnapshot
from game.session.states import AllClear, AtCurtain, FlowState, InPrivate, Opening, Over, Running, Visit
from scenes.app.game_art import art_of
from scenes.app.game_ui import AnyGameUI
from scenes.app.match.curtain import AllClearSign, Curtain
from scenes.app.match.hint import HintDialog
from scenes.app.match.log_dialog import Log
from scenes.app.match.opening import OpeningPoster
from scenes.app.match.pause import Pause, WhoseSecrets
from scenes.app.match.practice import TriesDialog, practice_sign
from scenes.app.match.private_frame import PrivateFrame
from scenes.app.navigator import Navigator
from scenes.app.night.timer import TimerSign
from scenes.app.parts.menu import BACKDROP
from scenes.app.saving import save_warning
from scenes.app.screen_context import Commands, ScreenContext
from scenes.ui.input.controls import Action
from scenes.ui.layout import Node, TellingApart
from scenes.ui.scene import Scene
from scenes.ui.sound.band import Music

Front = OpeningPoster | Curtain | PrivateFrame | AllClearSign
# These work while an event plays. A press anywhere else hurries it.
_ALWAYS_PRESSABLE = ("menu", "help", "shot", "take_back", "phones.answer")


class MatchScene(Scene, Commands, Observer):
    """`front` is what stands in place of the table, if anything."""

    stored = True  # Leaving loses nothing.

    def __init__(self, app: Navigator, game_ui: AnyGameUI, host: Host, resumed: bool = False) -> None:
        self.app = app
        self.game_ui = game_ui
        self.host = host
        self.stack = app.stack
        self.flow = MatchFlow(game_ui, host, access_for(host.match), lambda: app.stack.now, app.background)
        self.context = self._context(self.flow.snapshot())
        self.table = game_ui.table(self.context)
        self.ambience = game_ui.ambience
        self.front: Front | None = None
        self.headphones = False  # The player at the private screen has said that they wear them.
        self._drawn: Running = self.flow.running
        self._number = host.number
        self._expecting_phones = False
        self._tried_again = tried_again(host.match)
        night = host.match.setup.night_round
        self.timer_sign = TimerSign(app.stack, self.flow, night.timer) if night and night.timer else None
        self.flow.use_settings(app.settings)
        if app.phones and self.stored:
            app.phones.follow(game_ui, self.flow, dealing=not resumed)
        self.flow.observers.append(self)
        self.flow.begin(resumed)

    def expect_phones(self, seats: frozenset[Seat]) -> None:
        """Treat these seats as on phones while a dialog offers to switch them on, so that no secret lies under it."""
        self._expecting_phones = True
        use_own_screens(self.flow, frozenset(), seats)

    def close_stale_dialogs(self, asked: tuple[Prompt, ...], spared: tuple[type[Scene], ...] = ()) -> None:
        """Close any dialog, with all on top of it, if the screen has stopped asking the prompts in `asked`."""
        scenes = self.stack.scenes
        while asked and asked != self.prompts and len(scenes) > 1 and not isinstance(scenes[1], (Pause, Log, *spared)):
            self.stack.pop()

    # As a scene.

    def art(self) -> Iterable[str]:
        if isinstance(self.front, OpeningPoster):
            return [BACKDROP, self.front.poster.art, *art_of(self.game_ui.id)]
        if not self.host.match.outcome:
            return art_of(self.game_ui.id)
        verdict = self.game_ui.verdict(self.host.view(HINDSIGHT), self.context.players)
        return [BACKDROP, verdict.art, *art_of(self.game_ui.id)]

    def music(self) -> Music:
        # Without the event being shown, whose result the music would give away.
        return Music(self.game_ui.id, self.game_ui.intensity(self.context.before.table))

    def build(self) -> Node:
        error = self.host.save_error
        app = self.app
        return TellingApart(
            (player.name for player in self.context.players),
            (self.front or self.table).build(),
            self.timer_sign.build() if self.timer_sign and not self.front else None,
            practice_sign() if self.host.match.setup.practice else None,
            save_warning(error, app.offer_copy, on_table=not self.front) if error else None,
            app.phones.notices() if app.phones else None,
        )

    def run(self) -> None:
        self.flow.use_settings(self.app.settings)
        prompts = self.prompts
        self.flow.tick(idle=self.stack.now - self.stack.last_input)
        self.close_stale_dialogs(prompts)
        if self.timer_sign:
            self.timer_sign.tick(in_sight=self.stack.top is self)
        self.app.watch_save()

    def update(self) -> None:
        self.flow.resume()  # Whatever paused the match has closed, since this scene is on top again.
        if self._expecting_phones and not (self.app.phones and self.app.phones.on):
            use_own_screens(self.flow, frozenset(), frozenset())
        self._expecting_phones = False
        self._grade_second_try()
        self.context.update()
        if isinstance(self.flow.state, Over):
            self.finish()
        elif isinstance(self.front, PrivateFrame):
            self.front.screen.update()
        elif not self.front:
            self.table.update()

    def intercept(self) -> bool:
        if isinstance(self.front, PrivateFrame):
            return self.front.screen.skip()
        if self.stack.attention.current in _ALWAYS_PRESSABLE:
            return False
        return self.flow.hurry() or (not self.front and self.table.skip())

    def back(self) -> None:
        if isinstance(self.front, PrivateFrame):
            self.hide()
        elif self.front or not self.table.back():
            self.open_menu()

    def away(self) -> None:
        self.flow.visits.away()

    # As the flow's observer.

    def changed(self, old: FlowState, new: FlowState) -> None:
        state = self.flow.running
        snapshot = self.flow.snapshot()
        before = self.context.snapshot
        self.context.snapshot = snapshot
        self.context.on_board &= self._number == self.host.number
        self._number = self.host.number
        self.headphones &= isinstance(state, InPrivate)
        if snapshot.lone != before.lone:
            self.table = self.game_ui.table(self.context)
        elif snapshot.view is not before.view or snapshot.cue is not before.cue:
            self.table.reset()
        if state is not self._drawn:
            self._drawn = state
            self._show(self._front_for(state))
        elif isinstance(self.front, PrivateFrame):
            self.front.screen.context.snapshot = self.flow.private_snapshot()
        self.stack.refresh()

    def sounded(self, name: str) -> None:
        self.stack.play(name)

    # What the game's screens can ask for.

    @property
    def prompts(self) -> tuple[Prompt, ...]:
        """What the screen in sight asks, be it the table or a private one."""
        context = self.front.screen.context if isinstance(self.front, PrivateFrame) else self.context
        return context.snapshot.prompts

    def play(self, move: Move) -> None:
        self._submit({self.prompts[0].seat: move})

    def play_together(self, moves: Mapping[Seat, Move]) -> None:
        self._submit(moves)

    def _submit(self, moves: Mapping[Seat, Move]) -> None:
        self.flow.resume()  # Help may have paused the match over the dialog that asks.
        self.flow.submit_together(moves, self.prompts[0].number)

    def say(self, remark: Remark) -> None:
        asides.say(self.flow, remark)

    def say_line(self, remark: Remark) -> None:
        asides.say_line(self.flow, remark)

    def proceed(self) -> None:
        self.flow.proceed()

    def hand_over(self) -> None:
        self.flow.visits.hand_over()

    def take_back(self) -> None:
        asides.take_back(self.flow)

    def hide(self) -> None:
        self.flow.visits.hide()

    def ask_secrets(self) -> None:
        if isinstance(seat := self.flow.access.viewer, int):
            self.flow.visits.peek(seat)
        else:
            self.stack.push(WhoseSecrets(self.stack, self.game_ui, self.context.snapshot, self.flow.visits.peek))

    def offers_hints(self) -> bool:
        return self.context.snapshot.lone and bool(self.game_ui.game.make_analyst)

    def ask_hint(self) -> None:
        if snapshot := asides.take_hint(self.flow):
            self.stack.push(HintDialog(self.stack, self.game_ui, snapshot, self.app.background))

    def open_log(self) -> None:
        # Without the event being shown, whose result the log would give away.
        players = self.context.players
        self.stack.push(Log(self.stack, self.game_ui.log(self.context.before, players), players))

    def open_help(self) -> None:
        setup = self.host.match.setup
        self.app.open_help(self.game_ui, setup.options, len(setup.players))

    def open_menu(self) -> None:
        self.flow.pause()
        self.stack.push(Pause(self.stack, self))

    def deal_again(self) -> None:
        if not self.host.match.outcome:
            self.host.abandon()
        self.app.start(self.game_ui, self.host.match.setup)

    def finish(self) -> None:
        from scenes.app.match.endings import ending_for  # Late, to keep the launch short.

        ending = ending_for(self.app, self.game_ui, self.host, self.art())
        self.stack.play(ending.verdict.sound)
        self.stack.show(ending)

    # From the flow's state to a screen.

    def _grade_second_try(self) -> None:
        was_tried = self._tried_again
        self._tried_again = tried_again(self.host.match)
        if self._tried_again and not was_tried:
            self.flow.pause()
            self.stack.push(TriesDialog(self.stack, self.game_ui, self.host.match, self.app.background))

    def _context(self, snapshot: AnySnapshot) -> ScreenContext[Any]:
        return ScreenContext(self.stack, self, snapshot, lambda: self.app.settings, lambda: self.flow.progress)

    def _front_for(self, state: Running) -> Front | None:
        game_ui = self.game_ui
        players = self.context.players
        take_back = self.take_back if self.host.correctable else None
        match state:
            case Opening() if poster := game_ui.opening(self.context.view, players):
                self.stack.play(poster.sound)
                return OpeningPoster(game_ui, poster)
            case AtCurtain(visit):
                return self._curtain(visit, take_back if visit.deciding else None)
            case AllClear(visit):
                view = self.host.view(TABLE) if visit.deciding else self.context.view
                mover = visit.seat if visit.deciding else None
                up_next = game_ui.up_next(self.context.snapshot, mover)
                call = game_ui.all_clear(view, visit.seat, players) or up_next
                # Not from `view`, which holds the move that is saved and not yet shown.
                reminder = game_ui.reminder(self.context.view, players) if up_next else None
                peeked = None if visit.deciding else visit.seat
                return AllClearSign(game_ui, players, peeked, take_back, call, reminder)
            case InPrivate(visit):
                context = self._context(self.flow.private_snapshot())
                prompts = context.snapshot.prompts
                screen = game_ui.private(context, prompts[0]) if visit.deciding else game_ui.secrets(context)
                return PrivateFrame(screen, visit.seat, game_ui)
        return None

    def _curtain(self, visit: Visit, take_back: Action | None) -> Curtain:
        game_ui = self.game_ui
        players = self.context.players
        flow = self.flow
        # Before a mere look, a reveal may be saved and not yet shown.
        view = self.host.view(TABLE) if visit.deciding else self.context.view
        decision = view.table.decision
        errand = game_ui.errand(view, decision._replace(seat=visit.seat), players) if visit.deciding else None
        aloud = self._open_aloud if self.app.settings.read_aloud else None
        return Curtain(
            text=game_ui,
            players=players,
            seat=visit.seat,
            errand=errand,
            reminder=game_ui.reminder(view, players),
            open=flow.visits.open_curtain,
            to_table=flow.visits.to_table,
            take_back=take_back,
            open_aloud=aloud,
        )

    def _open_aloud(self) -> None:
        self.headphones = True
        self.flow.visits.open_curtain()

    def _show(self, front: Front | None) -> None:
        old = self.front
        self.front = front
        if isinstance(front, Curtain | AllClearSign) != isinstance(old, Curtain | AllClearSign):
            self.stack.play(self.game_ui.curtain_sound)
        left_secrets = isinstance(old, PrivateFrame) and not isinstance(front, PrivateFrame)
        if self in self.stack.scenes[:-1] and not left_secrets:
            self.stack.look_ahead()  # The dialog on top keeps its focus.
        elif front or old:
            self.stack.new_screen(forget_pointer=left_secrets and self.flow.access.watched)
        elif self.stack.scenes and self.stack.top is self:
            self.stack.look_ahead()
            if not self.context.event:
                self.stack.clear_attention()
