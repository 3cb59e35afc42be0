"""The analyst: each move's winning chance, how often good play makes it, and why."""

from collections.abc import Sequence

from assets.phrases import Phrase
from game.core.analyst import Evaluation
from game.core.model import Move
from game.getaway.analyst import criminal_reasons, negotiator_reasons
from game.getaway.analyst.chances import chances
from game.getaway.analyst.words import Words
from game.getaway.bots.policy import frequencies
from game.getaway.pieces import NEGOTIATOR
from game.getaway.view import GetawayView


class GetawayAnalyst:
    def evaluate(self, view: GetawayView, legal: tuple[Move, ...]) -> tuple[Evaluation, ...]:
        return tuple(map(Evaluation, legal, chances(view, legal), frequencies(view, legal)))

    def explain(self, view: GetawayView, played: Move | None, best: Move, names: Sequence[str]) -> Phrase:
        assert view.table.decision
        words, played = Words(view, names), None if played == best else played
        side = negotiator_reasons if view.table.decision.seat == NEGOTIATOR else criminal_reasons
        reason: Phrase | None = side.reason(view, played, best, words)
        if reason:
            return reason
        if played is None:
            return words.advise("figures.hint", better=words.chance(best))
        return words.advise("figures.compared", better=words.chance(best), worse=words.chance(played))
