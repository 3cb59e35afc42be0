"""Every secret of a finished game, face up."""

from collections.abc import Sequence
from itertools import groupby

from game.getaway.pieces import Card, Laid, Slot, in_order
from game.getaway.text.honesty import Honesty
from game.getaway.text.log import Offer, account, offers
from game.getaway.text.words import phrase, title
from game.getaway.view import GetawayView
from game.session.log import Players
from scenes.getaway.board.hotel import plan
from scenes.getaway.pieces.cards import RATIO, card_row, thumb
from scenes.getaway.pieces.marks import tick, tight_line
from scenes.ui.geometry import Box
from scenes.ui.layout import CENTRE, END, START, Column, FirstFit, Grid, Node, Panel, Responsive, Row, Stack
from scenes.ui.sizes import ROUND_S, TEXT_S
from scenes.ui.theme import AMBER, CORAL, CREAM, HEAD, MIST, NIGHT
from scenes.ui.widgets import Pressable

# Columns and rows. The first with room for every offer and its name is used.
_GRIDS = ((2, 1), (3, 2), (4, 2), (4, 3), (5, 3), (4, 4))
_NAMED_ROWS = 2  # With more, the cards go without their names.
_WIDEST_CARD = 150
_MARKS = {"lie": ("icon/mask", CORAL), "opened": ("icon/eye", CREAM)}


def reveal(view: GetawayView, players: Players) -> Node:
    table = view.table
    known = view.known
    where = phrase("reveal.hostage", room=known.hostage) if known.hostage else phrase("hide.nowhere")
    hotel = Column(tight_line(where, CREAM, HEAD, size=TEXT_S), plan(table, known.hostage).grow(), gap=8)
    boxed = _pile("boxed", [known.boxed_key] if known.boxed_key else [])
    piles = Grid(
        Row(boxed, _pile("removed", table.removed).grow(), gap=24),
        _pile("hand", known.hand),
        _pile("loot", in_order(table.loot)),
        columns=1,
        gap=9,
    )
    marks = (Row(tick(34, *mark), tight_line(phrase(f"reveal.{key}"), MIST), gap=8) for key, mark in _MARKS.items())
    legend = Row(tight_line(phrase("reveal.offers"), CREAM, HEAD, size=TEXT_S).grow(), *marks, gap=36)
    return Column(
        Row(hotel.sized(370), piles.grow(), gap=26).sized(h=238),
        legend.sized(h=36).margin(top=6),
        _offers(offers(view), players).grow(),
        gap=8,
    )


def _pile(key: str, cards: Sequence[Card]) -> Node:
    name = tight_line(phrase(f"reveal.{key}"), CREAM, HEAD).at_least(108)
    row = card_row(f"reveal.{key}", cards) if cards else tight_line(phrase("reveal.none"), MIST)
    return Row(name, row.grow(), gap=8)


def _offers(made: Sequence[Offer], players: Players) -> Node:
    by_turn = [list(theirs) for _, theirs in groupby(made, lambda offer: offer.turn)]

    def grid(columns: int, rows: int) -> Node:
        named = rows <= _NAMED_ROWS
        cells = (_cell(offer, index, players, named=named) for turn in by_turn for index, offer in enumerate(turn))
        return Grid(*cells, columns=columns, rows=rows, gap=8)

    return FirstFit(*(grid(columns, rows) for columns, rows in _GRIDS if columns * rows >= len(made)), across_only=True)


def _cell(offer: Offer, index: int, players: Players, *, named: bool) -> Node:
    name = tight_line(phrase("reveal.offer", turn=offer.turn, offer=index + 1), MIST if index else AMBER, HEAD)

    def cards(box: Box) -> Node:
        width = min(_WIDEST_CARD, box.w / 2.6, box.h * RATIO)
        row = Row(*(card(laid, width) for laid in offer.event.offer), gap=width * 0.16, justify=CENTRE)
        return row.sized(h=width / RATIO)

    def card(laid: Laid, width: float) -> Node:
        mark = 16 + width * 0.2
        look = Stack(
            thumb(laid.card),
            tick(mark, *_MARKS["lie"]).aligned(START, START).margin(-4) if offer.honesty(laid) is Honesty.LIE else None,
            tick(mark, *_MARKS["opened"]).aligned(END, END).margin(-4) if laid in offer.opened else None,
        )
        size = (width, width / RATIO) if laid.slot is Slot.SAFETY else (width / RATIO, width)
        id = f"reveal.{offer.turn}.{index}.{laid.slot}"
        return Pressable(id, title(laid.card), look=look, hint=account(offer, laid, players), radius=6).sized(*size)

    laid_out = Responsive(cards).at_least(h=_WIDEST_CARD / RATIO)
    inside = Column(name.aligned(CENTRE), laid_out, _names(offer) if named else None, gap=3, justify=CENTRE)
    return Panel(inside.margin(6, 5), fill=NIGHT, radius=ROUND_S)


def _names(offer: Offer) -> Node:
    """Name the cards side by side or, where that is too wide, one under the other on its own side."""
    sides = {Slot.SAFETY: START, Slot.TRAP: END}
    names = {laid.slot: title(laid.card) for laid in offer.event.offer}
    beside = Grid(*(tight_line(name, CREAM, HEAD).centred() for name in names.values()), columns=len(names), gap=4)
    under = Column(*(tight_line(name, CREAM, HEAD).aligned(sides[slot]) for slot, name in names.items()), gap=-3)
    return FirstFit(beside, under.margin(6, 0), across_only=True).at_most(w=200).sized(h=57)
