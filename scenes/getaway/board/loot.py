"""The criminal's loot, with a gap for each thing that an escape still needs."""

from functools import partial

from game.core.model import Move
from game.getaway.deduction.worlds import Way
from game.getaway.pieces import Card, Cards
from game.getaway.text import facts
from game.getaway.text.aids import LootPlace, loot_places, needs, table_worlds
from game.getaway.text.words import explained, phrase
from game.getaway.view import GetawayView, Step
from scenes.getaway.board.choices import Choice
from scenes.getaway.pieces.cards import over_name, titled
from scenes.getaway.pieces.marks import highlighted, tick
from scenes.ui.geometry import Box
from scenes.ui.layout import END, START, Art, Column, Grid, Kept, Node, Panel, Paragraph, Piece, Stack, Title
from scenes.ui.sizes import ROUND_XS, TEXT_M, TEXT_SOFA
from scenes.ui.theme import AMBER, CREAM, INK, MIST, NIGHT
from scenes.ui.widgets import Pressable, tag

_USUAL_PLACES = 3
_LINE = 53  # High.


def loot(view: GetawayView, held: Cards, choice: Choice | None = None) -> Node:
    """Make the places of a view's loot, filled with the `held` cards, over a line on what is still needed."""
    ways = table_worlds(view).ways
    if choice and choice.picker.prompt.kind == Step.TAKE:
        return _loot(view.table.loot, ways, held, choice)
    return Kept(_loot, view.table.loot, ways, held, None)


def _loot(placed: Cards, ways: tuple[Way, ...], held: Cards, choice: Choice | None) -> Node:
    places = loot_places(placed, ways)
    if not places:
        return Paragraph(phrase("outlook.impossible"), TEXT_SOFA, MIST, align="centre")
    last_gap = sum(not place.held for place in places) == 1

    def filled(place: LootPlace) -> Node:
        if place.card and place.card in held:
            return _held(place, _stack_of(place.card, held.count(place.card), place.useless), choice)
        text = phrase("describe.missing", card=place.name)
        look = Piece(_gap, place, last_gap and not place.held)
        return Pressable(f"missing.{place.card or place.kind}", text, look=look, hint=text, radius=ROUND_XS)

    columns, gap = _grid(places)
    cards = Grid(*(filled(place).shows(facts.loot(place)) for place in places), columns=columns, gap=gap)
    missing = Title(needs(ways), TEXT_SOFA, AMBER if last_gap else CREAM, align="centre")
    return Column(cards.grow(), missing.sized(h=_LINE))


def loot_box(view: GetawayView, card: Card, area: Box) -> Box:
    """Find a card's place in a loot that fills this area."""
    places = loot_places(view.table.loot, table_worlds(view).ways)
    return area.trimmed(bottom=_LINE).columns(*_grid(places))[[place.card for place in places].index(card)]


def _grid(places: list[LootPlace]) -> tuple[int, float]:
    """Give the number of columns and the gap between them."""
    return (_USUAL_PLACES, 14) if len(places) <= _USUAL_PLACES else (len(places), 8)


def _held(place: LootPlace, cards: Node, choice: Choice | None) -> Node:
    card = place.card
    assert card
    move = Move.of("take", card)
    if not (choice and move in choice.legal):
        hint = facts.loot(place).text if place.useless else explained(card)
        return Pressable(f"loot.{card}", place.name, look=cards, hint=hint, radius=ROUND_XS)
    look = partial(highlighted, cards, chosen=move == choice.move, radius=10, mark=tick().pinned(0, 0).moved(8, 8))
    return choice.option(move, look, hint=explained(card), default=move == choice.legal[0])


def _stack_of(card: Card, copies: int, useless: bool) -> Node:
    top = titled(card).keyed(f"held.{card}")
    cards: list[Node] = [top]
    if copies > 1:
        count = tag(phrase("seat.copies", number=copies), AMBER, INK, size=TEXT_M).at_most(h=36).aligned(END, START)
        cards = [
            titled(card).keyed(f"held.{card}.copy").margin(right=8, bottom=8),
            Stack(top, count.margin(4)).margin(left=8, top=8),
        ]
    return Stack(*cards, tick(52, "icon/cross", MIST).pinned(0.5, 0.38) if useless else None)


def _gap(place: LootPlace, urgent: bool) -> Node:
    edge = AMBER if urgent else MIST
    inside = over_name(Art(f"getaway/missing-{place.kind}").margin(3), place.name, CREAM)
    return Panel(
        inside.margin(7, 8), fill=NIGHT, radius=ROUND_XS, edge=edge, edge_width=4 if urgent else 2, dashed=True
    )
