"""A guided game: a script of moves with a coach's words, played on the real rules."""

from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple

from assets.phrases import Phrase
from game.core.bots import Bot
from game.core.host import Host
from game.core.match import Match
from game.core.model import Move, Seat, View
from game.core.rules import AnyRules
from game.core.setup import Setup


class LessonStep(NamedTuple):
    """A move of the script. The coach says `say` first. A human's move needs a `do`, which stays in sight.

    `points` holds the ids of the widgets and landmarks that the coach points at, where `*` stands for any text.
    """

    move: str
    say: Phrase | None = None
    do: Phrase | None = None
    points: tuple[str, ...] = ()


class Lesson(NamedTuple):
    """One scripted game, played to its end. The players marked as bots follow the steps."""

    setup: Setup
    steps: tuple[LessonStep, ...]
    closing: Phrase


class ScriptedMove(NamedTuple):
    seat: Seat
    move: Move
    step: LessonStep


class ScriptedBot(Bot):
    """Plays one seat's part of a script, in order."""

    def __init__(self, moves: Sequence[Move]) -> None:
        self._moves = iter(moves)

    def move(self, view: View[Any, Any], legal: tuple[Move, ...], rng: Random) -> Move:
        return next(self._moves)


class Script:
    """A lesson under way, on a host that stores nothing."""

    def __init__(self, rules: AnyRules, lesson: Lesson) -> None:
        start = match = Match.begin(rules, lesson.setup)
        self._moves: list[ScriptedMove] = []
        for step in lesson.steps:
            assert match.decision
            self._moves.append(ScriptedMove(match.decision.seat, rules.parse(step.move), step))
            match = match.play(self._moves[-1].move)
        bots = {
            seat: ScriptedBot([scripted.move for scripted in self._moves if scripted.seat == seat])
            for seat, player in enumerate(lesson.setup.players, 1)
            if player.bot
        }
        self.host = Host(start, bots)

    @property
    def due(self) -> list[ScriptedMove]:
        """The moves that answer the decision at hand."""
        made = len(self.host.match.moves)
        return self._moves[made : made + len(self.host.asked)]

    @property
    def own(self) -> ScriptedMove | None:
        """The learner's move among them."""
        return next((scripted for scripted in self.due if scripted.seat in self.host.humans), None)
