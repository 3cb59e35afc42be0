"""The negotiator's private screens: the table in small, a mat and a note, above the hand."""

from collections.abc import Sequence

from assets.phrases import Phrase
from game.getaway.pieces import Cards
from game.getaway.text import facts
from game.getaway.text.words import phrase
from game.getaway.view import GetawayView
from scenes.app.screen_context import ScreenContext
from scenes.getaway.pieces import cards
from scenes.getaway.pieces.fan import GAP, fanned, hand_row
from scenes.getaway.private.overview import overview
from scenes.getaway.private.private_frame import mat
from scenes.ui.layout import (
    CENTRE,
    Child,
    Column,
    FirstFit,
    Label,
    Node,
    Paragraph,
    Row,
    Stack,
    heading,
)
from scenes.ui.sizes import TEXT_S
from scenes.ui.theme import SAND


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
    unseen = view.known.discard_unseen
    return Column(
        top.grow(),
        _headings(advice if hand else None, len(unseen)).sized(h=40).margin(top=4, bottom=6),
        hand_row(view, hand),
    )


def hand_to_read(view: GetawayView, without: Cards = ()) -> list[Node]:
    held = [
        (card, fact) for card, fact in zip(facts.held(view), facts.own_hand(view), strict=True) if card not in without
    ]
    return [
        cards.explaining(f"hand.{index}", card, fanned(card, index, len(held))).shows(fact)
        for index, (card, fact) in enumerate(held)
    ]


def side_by_side(*slots: Node) -> Node:
    return Row(*slots, gap=94, justify=CENTRE)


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
    spent = heading(phrase("overview.unseen"), SAND, TEXT_S).at_least(unseen * (cards.HELD_WIDTH + GAP) - GAP)
    return Row(Stack(own).grow(), spent if unseen else None, gap=20)
