"""The analyst: each move's winning chance, how often good play makes it, and why."""

from collections.abc import Sequence

from assets.phrases import Phrase
from game.core.analyst import Evaluation, Findings
from game.core.model import Move
from game.core.rules import AnyRules
from game.getaway.analyst.chances import chances
from game.getaway.analyst.explanations import criminal, negotiator
from game.getaway.analyst.explanations.coach import Coach
from game.getaway.analyst.redraw import redraw
from game.getaway.bots.frequencies import frequencies
from game.getaway.pieces import NEGOTIATOR
from game.getaway.rules import RULES
from game.getaway.view import GetawayView


class GetawayAnalyst:
    rules: AnyRules = RULES
    redraw = staticmethod(redraw)

    def evaluate(self, view: GetawayView, legal: tuple[Move, ...]) -> tuple[Evaluation, ...]:
        return tuple(map(Evaluation, legal, chances(view, legal), frequencies(view, legal)))

    def ideas_behind(self, view: GetawayView, worse: Move, better: Move, names: Sequence[str]) -> Findings:
        find = negotiator.ideas if view.viewer == NEGOTIATOR else criminal.ideas
        return find(Coach(view, names, played=worse, best=better), worse)

    def plain_reason(self, view: GetawayView, played: Move | None, best: Move, names: Sequence[str]) -> Phrase:
        coach = Coach(view, names, played=played, best=best)
        find = negotiator.reason if view.viewer == NEGOTIATOR else criminal.reason
        return find(coach) or coach.advise("no_idea")
