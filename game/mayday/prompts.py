"""The moves that a prompt lists even when they are barred, and the reasons in the players' names."""

from collections.abc import Sequence
from itertools import permutations

from assets.phrases import Phrase
from game.core.model import Move
from game.mayday.pieces import Team
from game.mayday.view import Step, Table


def candidates(table: Table) -> tuple[Move, ...]:
    decision = table.decision
    match decision and decision.kind:
        case Step.CLAIM:
            return tuple(Move.of("claim", face) for face in Team)
        case Step.ASK:
            return tuple(Move.of("ask", *pair) for pair in permutations(table.seats, 2))
        case Step.ADMIT:
            return tuple(Move.of("admit", seat) for seat in table.seats)
    return ()


def why_barred(table: Table, move: Move, names: Sequence[str]) -> Phrase:
    """Give the looker's reason before the target's, so that a player who can look at nobody has one reason."""
    if move.verb == "claim":
        return Phrase("mayday.look.hint_false")
    first = int(move.words[0])
    last = int(move.words[-1])
    if first in table.cockpit:
        return Phrase("mayday.choice.inside", name=names[first - 1])
    if not table.tiles_left(first):
        return Phrase("mayday.choice.no_tiles", name=names[first - 1])
    if not any(table.can_look(first, target) for target in table.outside):
        return Phrase("mayday.choice.seen_all", name=names[first - 1])
    if last in table.cockpit:
        return Phrase("mayday.choice.inside", name=names[last - 1])
    return Phrase("mayday.choice.has_seen", looker=names[first - 1], name=names[last - 1])
