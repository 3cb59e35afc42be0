"""The moves that a prompt lists even when they are barred, and why they are."""

from assets.phrases import Phrase
from game.core.model import Move
from game.getaway.pieces import OUTBURST_AT, ROOMS
from game.getaway.view import Step, Table


def candidates(table: Table) -> tuple[Move, ...]:
    decision = table.decision
    match decision and decision.kind:
        case Step.DECLARE:
            return (*(Move.of("open", word) for word in ("none", "safety", "trap", "both")), Move("outburst"))
        case Step.CAMERA | Step.RAID as verb:
            return tuple(Move.of(str(verb), room) for room in ROOMS)
    return ()


def why_barred(table: Table, move: Move) -> Phrase:
    if move.verb == "outburst":
        calm = table.distrust < OUTBURST_AT
        return Phrase("getaway.barred.calm", level=OUTBURST_AT) if calm else Phrase("getaway.barred.empty_hand")
    if move.verb == "open":
        return Phrase("getaway.barred.single")
    return Phrase("getaway.hotel.hint.empty", room=move.words[0])
