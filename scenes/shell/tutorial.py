"""A guided first game: the real table and rules, scripted opponents, a coach, and no store."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import TYPE_CHECKING, Any

from assets.phrases import Phrase
from game.core.bots import Bot
from game.core.host import Host
from game.core.match import Match
from game.core.model import Decision, Mode, Move, Seat, View
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Action, Widget
from scenes.kit.geometry import Box
from scenes.kit.stage import Stage
from scenes.kit.theme import AMBER, BOLD, CREAM, INK, LAMPLIGHT, Shadow
from scenes.kit.widgets import OUTLINE, button, caption, heading
from scenes.shell.client import Act, AnyClient, Step
from scenes.shell.dialog import Answer, Dialog, Overlay
from scenes.shell.director import Director

if TYPE_CHECKING:
    from scenes.shell.app import App


class Actor(Bot):
    """Plays one seat's part of a script, in order."""

    def __init__(self, moves: Sequence[Move]) -> None:
        self._moves = iter(moves)

    def move(self, view: View[Any, Any], legal: tuple[Move, ...], rng: Random) -> Move:
        return next(self._moves)


class Coach(Overlay):
    """Speaks from the foot of the screen and dims nothing, so that the table it talks about stays in sight."""

    dim = 0.0

    def __init__(self, stage: Stage, say: Phrase, then: Action | None = None) -> None:
        super().__init__(stage)
        self._say, self._then = say, then

    def back(self) -> None:
        self.close_then(self._then)

    def draw(self, ui: Canvas) -> None:
        box = Box(16, 904, 1888, 166)
        ui.rect(box, CREAM, 30, edge=AMBER, width=6, shadow=Shadow.DEEP)
        ui.art("shell/chair", box.part(30, 16, 90, 134))
        heading(ui, Phrase("tutorial.coach"), box.part(144, 12, 600, 32), INK, 22)
        ui.text(self._say, box.trimmed(144, 42, 320, 12), 28, INK, BOLD, lines=3)
        go = Box(box.right - 294, box.cy - 40, 264, 80)
        button(ui, "coach.next", go, Phrase("tutorial.next"), self.back, icon="icon/play", default=True)


class Tutorial(Director):
    def __init__(self, app: "App", client: AnyClient, acts: Sequence[Act], index: int = 0) -> None:
        self._acts, self._index = acts, index
        act, rules = acts[index], client.game.rules
        match = played = Match.begin(rules, act.setup)
        self._script: list[tuple[Seat, Move, Step]] = []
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
        super().__init__(app, client, Host(match, actors))

    @classmethod
    def first(cls, app: "App", client: AnyClient) -> "Tutorial":
        return cls(app, client, client.lesson(Phrase("tutorial.learner").say(app.stage.language)))

    @property
    def saved(self) -> bool:
        return False

    def draw(self, ui: Canvas) -> None:
        super().draw(ui)
        if self.stage.top is self and (task := self._task()):
            w = min(1400, ui.measure(task, 26, BOLD) + 110)
            box = Box(960 - w / 2, 1038, w, 40)
            ui.add(Widget("coach.task", box, task, radius=20))
            ui.pill(box, INK, edge=AMBER, shadow=Shadow.SMALL)
            caption(ui, task, box.inset(24, 0), 24, LAMPLIGHT, "icon/cap", face=BOLD)

    def update(self) -> None:
        super().update()
        # A later decision of one visit, or any private one, is explained on its own screen.
        if self.visits.front and self.host.decision and self.stage.top is self:
            self._explain(self.host.decision, None)

    def await_decision(self, decision: Decision, resting: bool) -> None:
        private = decision.mode is Mode.PRIVATE and decision.seat in self.host.humans and not decision.forced
        if private or not self._explain(decision, self.advance):
            super().await_decision(decision, resting)

    def play(self, move: Move) -> None:
        if self._follows(move):
            super().play(move)

    def play_together(self, moves: Mapping[Seat, Move]) -> None:
        if all(map(self._follows, moves.values())):
            super().play_together(moves)

    def deal_again(self) -> None:
        self.stage.show(Tutorial(self.app, self.client, self._acts, self._index))

    def finish(self) -> None:
        self.stage.push(Coach(self.stage, self._acts[self._index].closing, self._go_on))

    def _go_on(self) -> None:
        app, client = self.app, self.client
        if self._index + 1 < len(self._acts):
            self.stage.show(Tutorial(app, client, self._acts, self._index + 1))
            return
        answers = (
            Answer("home", Phrase("ending.home"), app.go_home, OUTLINE),
            Answer("play", Phrase("tutorial.play"), lambda: app.set_up(client)),
        )
        self.stage.push(Dialog(self.stage, Phrase("tutorial.done"), Phrase("tutorial.ready"), answers, "icon/cap"))

    def _due(self, decision: Decision) -> list[tuple[Seat, Move, Step]]:
        made = len(self.host.match.moves)
        return self._script[made : made + max(1, len(decision.waiting))]

    def _own(self) -> tuple[Move, Step] | None:
        due = self._due(self.host.decision) if self.host.decision else []
        return next(((move, step) for seat, move, step in due if seat in self.host.humans), None)

    def _task(self) -> Phrase | None:
        own = self._own()
        return own[1].do if own and self._told == len(self.host.match.moves) else None

    def _explain(self, decision: Decision, then: Action | None) -> bool:
        """Once for each decision. Returns whether the coach has something to say."""
        made = len(self.host.match.moves)
        if self._told == made:
            return False
        self._told = made
        self.stage.refresh()
        say = next((step.say for *_, step in self._due(decision) if step.say), None)
        if say:
            self.stage.push(Coach(self.stage, say, then))
        return say is not None

    def _follows(self, move: Move) -> bool:
        own = self._own()
        assert own
        if move != own[0]:
            self.stage.push(Coach(self.stage, Phrase("tutorial.not_that", task=own[1].do)))
        return move == own[0]
