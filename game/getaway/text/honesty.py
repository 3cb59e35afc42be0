"""The one meaning of "lie": a card laid in the other type's slot, although the hand held a card for that slot."""

from enum import StrEnum

from game.getaway.deduction.worlds import held_for
from game.getaway.pieces import TYPE, Cards, Laid
from game.getaway.view import GetawayView


class Honesty(StrEnum):
    """What a laid card was. All but the truth raise distrust when opened."""

    TRUTH = "truth"
    LIE = "lie"
    FORCED = "forced"  # In the wrong slot, but the negotiator had no card for it.
    MISPLACED = "misplaced"  # In the wrong slot, and the table cannot tell whether by choice.


def honesty(laid: Laid, hand: Cards) -> Honesty:
    """Judge a card by the hand that it was laid from."""
    if not laid.lie:
        return Honesty.TRUTH
    return Honesty.LIE if any(TYPE[card] is laid.slot for card in hand) else Honesty.FORCED


def public_honesty(laid: Laid, view: GetawayView) -> Honesty:
    """Judge a card of the latest declaration by what the table could tell as it turned up."""
    if not laid.lie:
        return Honesty.TRUTH
    held = held_for(laid.slot, view)
    if held.least:
        return Honesty.LIE
    return Honesty.MISPLACED if held.most else Honesty.FORCED


def worst(cards: tuple[Laid, ...], view: GetawayView) -> Honesty:
    """Judge the latest declaration as a whole. Two cards in the wrong slots could have been swapped, so both lie."""
    return next((public_honesty(laid, view) for laid in cards if laid.lie), Honesty.TRUTH)
