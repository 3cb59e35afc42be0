"""The negotiator's private screens: the table in small, a mat and a note, above the hand."""

from collections.abc import Sequence

from assets.phrases import Phrase
from game.getaway.pieces import Cards, Laid, Slot
from game.getaway.text import facts
from game.getaway.text.honesty import honesty
from game.getaway.text.words import BACK, phrase
from game.getaway.view import GetawayView
from scenes.app.screen_context import ScreenContext
from scenes.getaway.pieces import cards
from scenes.getaway.pieces.slots import laid_card, slot_frame
from scenes.getaway.private.overview import overview
from scenes.getaway.private.private_frame import mat
from scenes.ui.layout import (
    CENTRE,
    Art,
    Child,
    Column,
    FirstFit,
    Grid,
    Label,
    Node,
    Panel,
    Paragraph,
    Pose,
    Row,
    Stack,
    Title,
    heading,
)
from scenes.ui.sizes import ROUND_S, TEXT_M, TEXT_S
from scenes.ui.theme import AMBER, DEEP_PLUM, MAUVE, SAND, faded

_PLACES = 9
_GAP = 11


def desk(
    context: ScreenContext[GetawayView], on_mat: Node, note: Node, *, hand: Sequence[Node], advice: Phrase
) -> Node:
    """Lay out the screen.

    The hand and the unopened discards together are the same cards whatever the secrets are, so the screen's glow says
    nothing of the hand.
    """
    view = context.view
    aside = Column(note.grow(), Stack(_boxed_key(view)).sized(h=64), gap=14)
    top = Row(overview(context).sized(478), mat(on_mat).grow(), aside.sized(530), gap=30)
    unseen = [
        cards.explaining(f"unseen.{index}", card, cards.spent(card)).shows(fact)
        for index, (card, fact) in enumerate(zip(view.known.discard_unseen, facts.own_unseen(view), strict=True))
    ]
    blanks = [_blank() for _ in range(_PLACES - len(hand) - len(unseen))]
    places = [*hand, *blanks, *unseen]
    return Column(
        top.grow(),
        _headings(advice if hand else None, len(unseen)).sized(h=40).margin(top=12, bottom=10),
        Grid(*places, columns=len(places), gap=_GAP).sized(h=cards.HEIGHT),
    )


def hand_to_read(view: GetawayView, without: Cards = ()) -> list[Node]:
    held = [
        (card, fact) for card, fact in zip(facts.held(view), facts.own_hand(view), strict=True) if card not in without
    ]
    return [
        cards.explaining(f"hand.{index}", card, cards.upright(card)).shows(fact)
        for index, (card, fact) in enumerate(held)
    ]


def side_by_side(*slots: Node) -> Node:
    return Row(*slots, gap=94, justify=CENTRE)


def own_slot(slot: Slot, laid: Laid | None, hand: Cards, *, next_up: bool = False) -> Node:
    """Make one slot of the mat, with any card laid in it from that hand."""
    if laid:
        return slot_frame(slot, laid_card(slot, laid.card, honesty(laid, hand)), rim=AMBER if next_up else None)
    words = phrase("offer.choose" if next_up else "offer.empty")
    empty = Column(
        Art(cards.ICON[slot], MAUVE).square(92),
        Title(words, TEXT_M, AMBER if next_up else SAND, align="centre", lines=2).at_most(h=80),
        gap=14,
        justify=CENTRE,
    )
    return slot_frame(slot, empty.margin(12), filled=False, rim=AMBER if next_up else None)


def _boxed_key(view: GetawayView) -> Child:
    key = view.known.boxed_key
    if not key:
        return None
    boxed = facts.own_box(key)
    outlook = facts.own_outlook(view)
    words = Paragraph((outlook or boxed).text, TEXT_S, SAND).shows(outlook)
    return Row(cards.card_row("boxed", [key], [boxed]), words.margin(0, -3).grow(), gap=16)


def _headings(advice: Phrase | None, unseen: int) -> Node:
    own: Child = None
    if advice:
        name = heading(phrase("overview.hand"))
        own = FirstFit(Row(name, Label(advice, TEXT_S, SAND).sized(h=34), gap=26), Row(name), across_only=True)
    spent = heading(phrase("overview.unseen"), SAND, TEXT_S).at_least(unseen * (cards.WIDTH + _GAP) - _GAP)
    return Row(Stack(own).grow(), spent if unseen else None, gap=20)


def _blank() -> Node:
    back = Art(BACK).posed(Pose(opacity=0.08)).margin(8)
    return Panel(back, fill=faded(DEEP_PLUM, 0.6), radius=ROUND_S, edge=faded(MAUVE, 0.6))
