"""The negotiator's hand, held in a fan."""

from collections.abc import Sequence

from game.getaway.pieces import Card
from game.getaway.text import facts
from game.getaway.view import GetawayView
from scenes.getaway.pieces.cards import HELD_HEIGHT, HELD_WIDTH, RATIO, explaining, spent, titled, upright
from scenes.getaway.pieces.marks import glow
from scenes.ui.layout import CENTRE, Node, Piece, Pose, Row, Stack

GAP = 1
_FULL_HAND = 9
_MOST_TILT = 5  # Degrees, of the outer cards of a full hand.
_TILT = 3  # From one card to the next, in a small one.
_SAG = 0.55  # Pixels for each degree, squared.
_RISE = 10  # Of the whole fan, whose ends sag.
_LIFT = 3  # Of a card that is pointed at. It must stay inside the ring of the focus.


def hand_row(view: GetawayView, hand: Sequence[Node]) -> Node:
    """Lay the hand beside the unopened discards. The cards' boxes stay level, so that the focus wraps round them."""
    unseen = [
        explaining(f"unseen.{index}", card, spent(card)).shows(fact).sized(HELD_WIDTH)
        for index, (card, fact) in enumerate(zip(view.known.discard_unseen, facts.own_unseen(view), strict=True))
    ]
    fan = Row(*(card.sized(HELD_WIDTH) for card in hand), gap=GAP, justify=CENTRE)
    return Row(fan.moved(0, -_RISE).grow(), *unseen, gap=GAP).sized(h=HELD_HEIGHT)


def fanned(card: Card, index: int, count: int, *, lit: bool = False) -> Node:
    """Make one card of a fan. It straightens and rises while it is `lit`."""
    look = upright(card) if count <= _FULL_HAND else titled(card).shaped(RATIO)  # Too narrow for all its words.
    if lit:
        return Stack(Piece(_halo).margin(-8), look).moved(0, -_LIFT)
    middle = (count - 1) / 2
    angle = (middle - index) * min(_TILT, _MOST_TILT / max(middle, 1))
    # In whole degrees, so that hands of all sizes share their turned sprites.
    return look.posed(Pose(round(angle))).moved(0, _SAG * angle**2)


def _halo() -> Node:
    return glow(chosen=False).margin(8)
