"""Good play: how often to make each move. The hard bot and the analyst share it."""

from math import exp

from game.core.model import Move
from game.getaway.bots.sensible_moves import Moves, sensible
from game.getaway.deduction.reading import read
from game.getaway.deduction.worlds import worlds
from game.getaway.networks import criminal_network
from game.getaway.networks.criminal_inputs import Situation
from game.getaway.networks.negotiator_inputs import Position
from game.getaway.networks.negotiator_network import load
from game.getaway.pieces import NEGOTIATOR, ROWS, SIDES, Card, escapes
from game.getaway.view import GetawayView, Step

# Learning leaves every move some chance. One this much rarer than the favourite is a slip, not a bluff.
SLIP = 0.005
OPEN_SAFETY = Move.of("open", "safety")
_OPEN_NONE = Move.of("open", "none")


def frequencies(view: GetawayView, legal: Moves) -> list[float]:
    """Give how often good play makes each move. For the criminal's moves, any viewer gets the same answer."""
    decision = view.table.decision
    assert decision
    moves = _worthwhile(view, legal)
    # Rooms and keys are all alike, so any preference among them could only be exploited.
    odds = dict.fromkeys(moves, 1.0)
    if len(moves) > 1 and decision.kind not in (Step.HIDE, Step.BOX, Step.LIGHT, Step.CAMERA):
        scores = (_negotiator_scores if decision.seat == NEGOTIATOR else _criminal_scores)(view, moves)
        best = max(score for score, _ in scores)
        for move, (score, sharing) in zip(moves, scores, strict=True):
            relative = exp(score - best)
            odds[move] = relative / sharing if relative >= SLIP else 0
    total = sum(odds.values())
    return [odds.get(move, 0) / total for move in legal]


def offer_wins(view: GetawayView) -> bool:
    """Tell whether the table knows that whatever lies in the safety slot completes an escape."""
    reading = read(view)
    cards = reading.maybe_offered
    return bool(reading.key and cards) and all(escapes((*view.table.loot, card)) for card in cards)


def _negotiator_scores(view: GetawayView, moves: Moves) -> list[tuple[float, int]]:
    """Give each move's score, and the number of moves that share it, as raids on different rooms do."""
    position = Position(view, NEGOTIATOR)
    output = load(SIDES[NEGOTIATOR - 1]).run(position.inputs)
    outputs = list(map(position.outputs, moves))
    return [(sum(map(output, shared)), outputs.count(shared)) for shared in outputs]


def _criminal_scores(view: GetawayView, moves: Moves) -> list[tuple[float, int]]:
    situation = Situation(view)
    scores = criminal_network.scores(situation.network, situation.features)
    return [(scores[situation.output(move)], 1) for move in moves]


def _worthwhile(view: GetawayView, legal: Moves) -> Moves:
    moves = sensible(view.table, legal)
    if moves[0].verb == "light":
        return tuple(move for move in moves if move.words[0] in ROWS) or moves
    if Move("continue") in moves and worlds(view).escape_impossible:
        return (Move("continue"),)
    if OPEN_SAFETY in moves and offer_wins(view):
        return (OPEN_SAFETY,)
    if _OPEN_NONE in moves and set(read(view).maybe_offered) == {Card.CAMERA}:
        return tuple(move for move in moves if move == _OPEN_NONE or move.verb == "outburst")
    return moves
