"""Says in one sentence why a move is good, or better than the one played, from the mover's view alone."""

from assets.phrases import Phrase
from game.getaway.analyst.explanations import criminal, negotiator
from game.getaway.analyst.explanations.coach import Coach
from game.getaway.pieces import NEGOTIATOR


def explain(coach: Coach) -> Phrase:
    assert coach.table.decision
    find_reason = negotiator.reason if coach.table.decision.seat == NEGOTIATOR else criminal.reason
    if reason := find_reason(coach):
        return reason
    if coach.played is None:
        return coach.advise("figures.hint", better=coach.chance(coach.best))
    return coach.advise("figures.compared", better=coach.chance(coach.best), worse=coach.chance(coach.played))
