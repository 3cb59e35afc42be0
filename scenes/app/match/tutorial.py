"""A guided first game: the real table and rules, scripted opponents, a coach, and no store."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from assets.phrases import Phrase
from game.core.bots import Bot
from game.core.host import Host
from game.core.match import Match
from game.core.model import Decision, Mode, Move, Seat, View
from scenes.app.game_ui import AnyGameUI, Lesson, LessonStep
from scenes.app.match.coach import Coach
from scenes.app.match.match_scene import MatchScene
from scenes.app.navigator import Navigator
from scenes.app.screen_context import Cue
from scenes.ui.controls import Action
from scenes.ui.dialog import Answer, Dialog
from scenes.ui.widgets import OUTLINE


class Actor(Bot):
    """Plays one seat's part of a script, in order."""

    def __init__(self, moves: Sequence[Move]) -> None:
        self._moves = iter(moves)

    def move(self, view: View[Any, Any], legal: tuple[Move, ...], rng: Random) -> Move:
        return next(self._moves)


class Tutorial(MatchScene):
    def __init__(self, app: Navigator, game_ui: AnyGameUI, commands: Sequence[Lesson], index: int = 0) -> None:
        self._acts, self._index = commands, index
        act, rules = commands[index], game_ui.game.rules
        match = played = Match.begin(rules, act.setup)
        self._script: list[tuple[Seat, Move, LessonStep]] = []
        for step in act.steps:
            assert played.decision
            self._script.append((played.decision.seat, rules.parse(step.move), step))
            played = played.play(self._script[-1][1])
        actors = {
            seat: Actor([move for mover, move, _ in self._script if mover == seat])
            for seat, player in enumerate(act.setup.players, 1)
            if player.bot
        }
        self._told = -1
        super().__init__(app, game_ui, Host(match, actors))

    @classmethod
    def first(cls, app: Navigator, game_ui: AnyGameUI) -> "Tutorial":
        return cls(app, game_ui, game_ui.lesson(Phrase("tutorial.learner").say(app.stack.language)))

    @property
    def saved(self) -> bool:
        return False

    def task(self) -> Phrase | None:
        own, decision = self._own(), self.host.decision
        if not own or not decision or self._told != len(self.host.match.moves) or self.stack.top is not self:
            return None
        # Only on the screen where it can be done.
        if self.visits.front:
            return own[1].do if decision.mode is Mode.PRIVATE else None
        return own[1].do if self.context.cue in (Cue.DECIDING, Cue.THINKING) else None

    def update(self) -> None:
        super().update()
        # A later decision of one visit, or any private one, is explained on its own screen.
        if self.visits.front and self.host.decision and self.stack.top is self:
            self._explain(self.host.decision, None)

    def await_decision(self, decision: Decision, resting: bool) -> None:
        private = decision.mode is Mode.PRIVATE and decision.seat in self.host.humans and not decision.forced
        opening = self._told < 0 and not self.context.view.events
        if private or not self._explain(decision, self.advance):
            # A lesson that opens with a private move goes straight there, where the coach is waiting.
            super().await_decision(decision, resting and not (private and opening))

    def play(self, move: Move) -> None:
        if self._follows(move):
            super().play(move)

    def play_together(self, moves: Mapping[Seat, Move]) -> None:
        if all(map(self._follows, moves.values())):
            super().play_together(moves)

    def deal_again(self) -> None:
        self.stack.show(Tutorial(self.app, self.game_ui, self._acts, self._index))

    def finish(self) -> None:
        self.stack.push(Coach(self.stack, self._acts[self._index].closing, self._go_on))

    def _go_on(self) -> None:
        app, game_ui = self.app, self.game_ui
        if self._index + 1 < len(self._acts):
            self.stack.show(Tutorial(app, game_ui, self._acts, self._index + 1))
            return
        answers = (
            Answer("home", Phrase("ending.home"), app.go_home, OUTLINE),
            Answer("play", Phrase("tutorial.play"), lambda: app.set_up(game_ui)),
        )
        self.stack.push(Dialog(self.stack, Phrase("tutorial.done"), Phrase("tutorial.ready"), answers, "icon/cap"))

    def _due(self, decision: Decision) -> list[tuple[Seat, Move, LessonStep]]:
        made = len(self.host.match.moves)
        return self._script[made : made + max(1, len(decision.waiting))]

    def _own(self) -> tuple[Move, LessonStep] | None:
        due = self._due(self.host.decision) if self.host.decision else []
        return next(((move, step) for seat, move, step in due if seat in self.host.humans), None)

    def _explain(self, decision: Decision, then: Action | None) -> bool:
        """Once for each decision. Returns whether the coach has something to say."""
        made = len(self.host.match.moves)
        if self._told == made:
            return False
        self._told = made
        self.stack.refresh()
        say = next((step.say for *_, step in self._due(decision) if step.say), None)
        if say:
            self.stack.push(Coach(self.stack, say, then))
        return say is not None

    def _follows(self, move: Move) -> bool:
        own = self._own()
        assert own
        if move != own[0]:
            self.stack.push(Coach(self.stack, Phrase("tutorial.not_that", task=own[1].do)))
        return move == own[0]
