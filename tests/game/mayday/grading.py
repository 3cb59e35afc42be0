"""Grades moves by the analyst's figures, and finds the plainly bad ones by logic alone."""

from game.core.model import TABLE, Move
from game.mayday.analyst import suspicion
from game.mayday.notebook import notebook
from game.mayday.pieces import Team
from tests.game.mayday.bot_games import MAYDAY


def evaluations(position):
    view = position.view(position.decision.seat)
    return {found.move: found for found in MAYDAY.analyst.evaluate(view, position.legal)}


def flagged(found, move):
    """Tell whether a review would fault the move: it loses 5 points, and good play chooses it under 5% of the time."""
    loss = max(other.chance for other in found.values()) - found[move].chance
    return loss >= 0.05 and found[move].frequency < 0.05


def plainly_bad(position):
    """List the legal moves that back a proven infiltrator over someone who may be honest, or that convict a liar."""
    seat, kind = position.decision[:2]
    if kind not in ("claim", "vote", "admit") or len(position.legal) == 1:
        return []
    view = position.view(seat)
    table = view.table

    def proven(other, seen):
        return all(other in team for team in notebook(seen).teams)

    if kind == "claim":
        truth = Move.of(kind, view.known.face(table.look.target, table.look.position))
        convicting = [move for move in position.legal if proven(seat, position.play(move).view(TABLE))]
        return [] if truth in convicting else convicting
    if kind == "admit":
        return [move for move in position.legal if proven(int(move.words[0]), view)]
    if view.known.team(seat) is Team.HONEST and proven(table.holder, view):
        return [Move.of(kind, "protect")] * (not all(proven(other, view) for other in table.untried))
    return []


def much_to_lose(position, found):
    """Tell whether the seat has over a 20% chance and, for a claim, is not already suspected at 60% or more."""
    seat, kind = position.decision[:2]
    suspected = kind == "claim" and suspicion(position.view(TABLE))[seat] >= 0.6
    return not suspected and max(each.chance for each in found.values()) > 0.2
