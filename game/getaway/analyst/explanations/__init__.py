"""Says in one sentence why a move is good, or better than the one played, from the mover's view alone."""

from assets.phrases import Phrase
from game.getaway.analyst.explanations import criminal, negotiator
from game.getaway.analyst.explanations.coach import Coach
from game.getaway.analyst.ideas import Findings
from game.getaway.pieces import NEGOTIATOR


def ideas(coach: Coach) -> Findings:
    assert coach.played
    find = negotiator.ideas if coach.view.viewer == NEGOTIATOR else criminal.ideas
    return find(coach, coach.played)


def plain_reason(coach: Coach) -> Phrase:
    find = negotiator.reason if coach.view.viewer == NEGOTIATOR else criminal.reason
    return find(coach) or coach.advise("no_idea")
