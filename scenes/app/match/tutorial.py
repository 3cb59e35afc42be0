"""A guided first game in the window: the real table and flow, with a coach who explains and points."""

from collections.abc import Mapping, Sequence

from assets.phrases import Phrase
from game.core.model import Move, Seat
from game.session.lesson import Lesson, LessonStep, Script
from game.session.snapshot import Cue
from game.session.states import InPrivate, Visit
from scenes.app.game_ui import AnyGameUI
from scenes.app.match.coach import Coach, pointer
from scenes.app.match.match_scene import MatchScene
from scenes.app.navigator import Navigator
from scenes.ui.input.controls import Action
from scenes.ui.layout import Node, Stack
from scenes.ui.widgets import OUTLINE
from scenes.ui.widgets.dialog import Answer, Dialog


class Tutorial(MatchScene):
    stored = False

    def __init__(self, app: Navigator, game_ui: AnyGameUI, lessons: Sequence[Lesson], index: int = 0) -> None:
        self._lessons = lessons
        self._index = index
        self._script = Script(game_ui.game.rules, lessons[index])
        self._explained: tuple[int, LessonStep | None] = (0, None)  # The last decision's number, and its words.
        super().__init__(app, game_ui, self._script.host)

    @classmethod
    def first(cls, app: Navigator, game_ui: AnyGameUI) -> "Tutorial":
        language = app.stack.language
        return cls(app, game_ui, game_ui.lessons(Phrase("tutorial.learner").say(language), language))

    def build(self) -> Node:
        number, step = self._explained
        speaking = isinstance(self.stack.top, Coach) or self.task()
        points = step.points if step and number == self.host.number and speaking else ()
        return Stack(super().build(), *map(pointer, points))

    def run(self) -> None:
        # Before the tick too, so that a bot does not move until the coach has spoken.
        self._explain()
        super().run()
        self._explain()

    def offers_hints(self) -> bool:
        return False  # They might contradict the coach.

    def task(self) -> Phrase | None:
        own = self._script.own
        explained = self._explained[0] == self.host.number and not isinstance(self.stack.top, Coach)
        return own.step.do if own and explained and self._at_the_decision() else None

    def play(self, move: Move) -> None:
        if self._follows(move):
            super().play(move)

    def play_together(self, moves: Mapping[Seat, Move]) -> None:
        if all(map(self._follows, moves.values())):
            super().play_together(moves)
            self.host.seal()  # The scripted bots have voted too, and cannot vote again.

    def deal_again(self) -> None:
        self.stack.show(Tutorial(self.app, self.game_ui, self._lessons, self._index))

    def finish(self) -> None:
        self._speak(self._lessons[self._index].closing, self._go_on)

    def _go_on(self) -> None:
        app = self.app
        game_ui = self.game_ui
        if self._index + 1 < len(self._lessons):
            self.stack.show(Tutorial(app, game_ui, self._lessons, self._index + 1))
            return
        answers = (
            Answer("home", Phrase("ending.home"), app.go_home, OUTLINE),
            Answer("play", Phrase("tutorial.play"), lambda: app.set_up(game_ui)),
        )
        self.stack.push(Dialog(self.stack, Phrase("tutorial.done"), Phrase("tutorial.ready"), answers, "icon/cap"))
        app.open_debrief(self.host.match)
        self._speak(Phrase("tutorial.debrief"))

    def _at_the_decision(self) -> bool:
        """Tell whether the screen in sight is the one on which the next move is made."""
        state = self.flow.running
        if isinstance(state, InPrivate):
            return state.visit == Visit(state.visit.seat, deciding=True)
        waits = (Cue.DECIDING, Cue.THINKING, Cue.RESTING)
        return self.flow.settled and self.context.cue in waits

    def _explain(self) -> None:
        """Speak once for each decision."""
        if self.stack.top is self and self._explained[0] != self.host.number and self._at_the_decision():
            step = next((due.step for due in self._script.due if due.step.say), None)
            self._explained = self.host.number, step
            self.stack.refresh()
            if step and step.say:
                self._speak(step.say)

    def _speak(self, words: Phrase, then: Action | None = None) -> None:
        if not isinstance(self.flow.state, InPrivate):  # Nothing moves there, and a pause would close the curtain.
            self.flow.pause()
        self.stack.push(Coach(self.stack, words, then))

    def _follows(self, move: Move) -> bool:
        own = self._script.own
        assert own
        if move != own.move:
            self._speak(Phrase("tutorial.not_that", task=own.step.do))
        return move == own.move
