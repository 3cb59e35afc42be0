"""The moves that a prompt lists even when they are barred."""

from game.core.model import Move
from game.getaway.pieces import ROOMS
from game.getaway.view import Step, Table


def candidates(table: Table) -> tuple[Move, ...]:
    decision = table.decision
    match decision and decision.kind:
        case Step.DECLARE:
            return (*(Move.of("open", word) for word in ("none", "safety", "trap", "both")), Move("outburst"))
        case Step.CAMERA | Step.RAID as verb:
            return tuple(Move.of(str(verb), room) for room in ROOMS)
    return ()
