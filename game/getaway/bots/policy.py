"""Good play: how often to make each move. The hard bot and the analyst share it."""

from collections import Counter
from math import exp

from game.core.model import Move
from game.getaway.bots.position import Position
from game.getaway.bots.reading import read
from game.getaway.bots.sense import Moves, sensible
from game.getaway.bots.weights import load
from game.getaway.pieces import ROWS, SIDES, Card, escapes
from game.getaway.view import GetawayView, Step
from game.getaway.worlds import worlds

# Learning leaves every move some chance. One this much rarer than the favourite is a slip, not a bluff.
SLIP = 0.05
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
        position = Position(view, decision.seat)
        output = load(SIDES[decision.seat - 1]).run(position.inputs)
        outputs = {move: position.outputs(move) for move in moves}
        sharing = Counter(outputs.values())
        scores = {shared: sum(map(output, shared)) for shared in sharing}
        best = max(scores.values())
        for move, shared in outputs.items():
            relative = exp(scores[shared] - best)
            odds[move] = relative / sharing[shared] if relative >= SLIP else 0
    total = sum(odds.values())
    return [odds.get(move, 0) / total for move in legal]


def offer_wins(view: GetawayView) -> bool:
    """Tell whether the table knows that whatever lies in the safety slot completes an escape."""
    reading = read(view)
    cards = reading.maybe_offered
    return bool(reading.key and cards) and all(escapes((*view.table.loot, card)) for card in cards)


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
