"""What each of the criminal's answers would make of an offer."""

from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from game.core.model import Move
from game.getaway.analyst.chances import after, good_mix, opened_by
from game.getaway.pieces import LOOT, OUTBURST_AT, Card, Slot, escapes, offer_of, without
from game.getaway.rules import DECLARATIONS, distrust_after
from game.getaway.view import GetawayView


class Result(StrEnum):
    """The chief thing that comes of opening an offer."""

    ESCAPE = "escape"
    STOPPED = "stopped"  # The loot is complete, but the infiltration breaks it up.
    OUTBURST = "outburst"  # The distrust fills.
    TAKEN_BACK = "taken_back"
    LOOT = "loot"  # A card that the escape needs.
    SEARCH = "search"
    NOTHING = "nothing"


class Answer(NamedTuple):
    move: Move
    share: float  # How often good play gives it.

    @property
    def slots(self) -> tuple[Slot, ...]:
        return DECLARATIONS[self.move.words[0]] if self.move.verb == "open" else ()


@lru_cache(maxsize=8)  # A hint sets every offer of one hand against the best.
def answers(view: GetawayView, offer: Move) -> tuple[Answer, ...]:
    """List how a good criminal answers now. It is the same for every offer, since the cards lie face down."""
    return tuple(Answer(move, share) for move, share in good_mix(after(view, offer)).items())


def fills_distrust(view: GetawayView, offer: Move, answer: Answer) -> bool:
    before = view.table.distrust
    opened = [laid for laid in offer_of(offer) if laid.slot in answer.slots]
    return before < OUTBURST_AT == distrust_after(before, opened)


def result(view: GetawayView, offer: Move, answer: Answer, needs: set[Card]) -> Result:
    opened = opened_by(answer.move, offer.words)
    loot = (*view.table.loot, *(card for card in opened if card in LOOT))
    if escapes(loot):
        stoppable = Card.INFILTRATION in opened and not all(escapes(without(loot, card)) for card in loot)
        return Result.STOPPED if stoppable else Result.ESCAPE
    if fills_distrust(view, offer, answer):
        return Result.OUTBURST
    if Card.INFILTRATION in opened and loot:
        return Result.TAKEN_BACK
    if needs & set(opened):
        return Result.LOOT
    return Result.SEARCH if {Card.LIGHT, Card.CAMERA} & set(opened) else Result.NOTHING
