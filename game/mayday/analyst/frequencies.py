"""How often the hard bot chooses each legal move, worked out from the scores that it plays by."""

from collections.abc import Iterable

from game.core.model import Move
from game.mayday.analyst.chances import Outlook
from game.mayday.bots import crew, infiltrator
from game.mayday.pieces import Team, Vote
from game.mayday.view import Step


def frequencies(outlook: Outlook, legal: tuple[Move, ...]) -> dict[Move, float]:
    """Return the share of each move that it ever chooses, had it not bound itself by its talk."""
    table = outlook.table
    reading = outlook.reading
    step = legal[0].verb
    if len(legal) == 1:
        return {legal[0]: 1.0}
    if step == Step.LOOK:
        return _even(Move.of(step, position) for position in crew.tied_best(crew.pick_scores(table, reading)))
    if step == Step.ASK:
        return _even(Move.of(step, *pair) for pair in crew.tied_best(crew.ask_scores(table, reading, table.pairs)))
    if step == Step.ADMIT:
        return _even(Move.of(step, other) for other in crew.tied_best(crew.admit_scores(table, reading)))
    if step == Step.CLAIM:
        lie, chance = infiltrator.lie_chance(outlook.skill, outlook.view)
        return {Move.of(step, face): chance if face is lie else 1 - chance for face in Team}
    if outlook.gang:
        chance = infiltrator.protect_chance(outlook.skill, outlook.view, outlook.seat)
    else:
        chance = crew.protects(outlook.skill, reading.margins[outlook.seat])
    return {Move.of(step, Vote.PROTECT): chance, Move.of(step, Vote.PUNCH): 1 - chance}


def _even(moves: Iterable[Move]) -> dict[Move, float]:
    tied = list(moves)
    return dict.fromkeys(tied, 1 / len(tied))
