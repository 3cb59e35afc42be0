"""The analyst: each move's winning chance, how often good play makes it, and why."""

from collections.abc import Iterator, Sequence
from random import Random

from assets.phrases import Phrase
from game.core.analyst import Evaluation, Past
from game.core.ideas import advise
from game.core.model import Move
from game.core.rules import AnyRules
from game.getaway.analyst import explanations
from game.getaway.analyst.chances import chances
from game.getaway.analyst.explanations.coach import Coach
from game.getaway.analyst.redraw import redraw
from game.getaway.bots.frequencies import frequencies
from game.getaway.rules import RULES
from game.getaway.view import GetawayView


class GetawayAnalyst:
    rules: AnyRules = RULES

    def evaluate(self, view: GetawayView, legal: tuple[Move, ...]) -> tuple[Evaluation, ...]:
        return tuple(map(Evaluation, legal, chances(view, legal), frequencies(view, legal)))

    def redraw(self, view: GetawayView, moves: Sequence[Move], rng: Random) -> Past:
        return redraw(view, moves, rng)

    def explain(self, view: GetawayView, played: Move | None, best: Move, names: Sequence[str]) -> Phrase:
        return advise(self, view, played, best, names=names).why

    def ideas_behind(
        self, view: GetawayView, worse: Move, better: Move, names: Sequence[str]
    ) -> Iterator[tuple[str, Phrase]]:
        return explanations.ideas(Coach(view, names, played=worse, best=better))

    def plain_reason(self, view: GetawayView, played: Move | None, best: Move, names: Sequence[str]) -> Phrase:
        return explanations.plain_reason(Coach(view, names, played=played, best=best))
