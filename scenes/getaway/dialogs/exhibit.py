"""A decision shown with cards: two offers against each answer, or any other two moves beside what can be counted."""

from collections.abc import Sequence

from assets.phrases import Phrase
from game.core.model import Move
from game.getaway.analyst.answers import Answer, Result, answers, result
from game.getaway.deduction.worlds import Place, worlds
from game.getaway.pieces import COLUMNS, NEGOTIATOR, ROOMS, Card, Slot, in_order, named, offer_of
from game.getaway.rules import DECLARATIONS
from game.getaway.view import GetawayView, Step
from game.session.coaching import percent
from game.session.game_review import Exhibit, ShownMove
from scenes.app.review.parts import move_panel
from scenes.getaway.pieces.cards import BAND, ICON, RATIO, card_row, thumb, titled
from scenes.getaway.pieces.marks import highlighted, tick
from scenes.ui.layout import (
    CENTRE,
    Art,
    Column,
    Grid,
    Label,
    Node,
    Panel,
    Row,
    Spread,
    Stack,
    Title,
    heading,
    two_lines,
)
from scenes.ui.sizes import EDGE_M, ROUND_L, ROUND_XS, TEXT_S, TEXT_XS
from scenes.ui.theme import AMBER, BOLD, CORAL, CREAM, INK, LAMPLIGHT, MINT, MIST, NIGHT, PAPER, SAND, SLATE
from scenes.ui.widgets import disc, tag

_GAP = 10
_RARE = 0.005  # An answer that would be printed as 0%.
_MOVE_WIDTH = 290
_RESULT_COLOUR = {
    Result.ESCAPE: CORAL,
    Result.STOPPED: MINT,
    Result.OUTBURST: AMBER,
    Result.TAKEN_BACK: MINT,
    Result.LOOT: AMBER,
    Result.SEARCH: MINT,
    Result.NOTHING: SAND,
}


def exhibit(shown: Exhibit) -> Node:
    view = shown.view
    if shown.moves[0].move.verb == "offer":
        moves = _offers(view, shown.moves)
    else:
        panels = (move_panel(each, _picture(view, each.move)) for each in shown.moves)
        moves = Grid(*panels, columns=len(shown.moves), gap=_GAP)
    return Column(_position(view).sized(h=138), moves.grow(), gap=_GAP)


def _say(key: str, **values: object) -> Phrase:
    return Phrase(f"getaway_review.exhibit.{key}", **values)


def _position(view: GetawayView) -> Node:
    """Show the loot, and the cards that the mover holds or must reckon with."""
    table = view.table
    assert table.decision
    if view.viewer == NEGOTIATOR:
        others = _cards("hand", view.known.hand)
    elif table.decision.kind == Step.DECLARE:
        others = _cards("maybe_offer", worlds(view).possible(Place.OFFER))
    else:
        others = _cards("maybe_hand", worlds(view).possible(Place.HAND))
    figures = two_lines(
        Label(_say("rooms", count=len(table.possible_rooms)), TEXT_XS, CREAM, face=BOLD, align="right"),
        Label(_say("distrust", level=table.distrust), TEXT_XS, CREAM, face=BOLD, align="right"),
    )
    row = Row(
        _cards("loot", in_order(table.loot)).sized(_MOVE_WIDTH - 16), others.grow(), figures.at_least(210), gap=20
    )
    return Panel(row.margin(16, 8), fill=NIGHT, radius=ROUND_L)


def _cards(key: str, cards: Sequence[Card]) -> Node:
    row = card_row(f"exhibit.{key}", cards) if cards else Label(_say("no_cards"), TEXT_S, MIST)
    return Column(heading(_say(key), LAMPLIGHT, TEXT_XS).sized(h=34), row.grow(), gap=2)


def _offers(view: GetawayView, offers: Sequence[ShownMove]) -> Node:
    """Make a table with a row for each offer, and a column for each way of opening it."""
    shares = dict(answers(view, offers[0].move))
    slots = {each.slot for each in offer_of(offers[0].move)}
    ways = [Move.of("open", word) for word, opened in reversed(DECLARATIONS.items()) if set(opened) <= slots]
    columns = [Answer(way, shares.get(way, 0)) for way in ways if way.words != ("none",) or shares.get(way, 0) > _RARE]
    needs = {card for way in worlds(view).ways for card in way.needs}

    def row(first: Node, cells: Sequence[Node]) -> Node:
        return Row(first.sized(_MOVE_WIDTH), Grid(*cells, columns=len(cells), gap=_GAP).grow(), gap=_GAP)

    def offer_row(offer: ShownMove) -> Node:
        cards = Row(*(_in_slot(slot, card) for slot, card in offer_of(offer.move)), gap=_GAP, justify=CENTRE)
        cells = [_answered(offer.move, each, result(view, offer.move, each, needs)) for each in columns]
        return row(move_panel(offer, cards, worded=False), cells)

    outburst = percent(shares.get(Move("outburst"), 0))
    note = Label(_say("outburst", share=outburst), TEXT_XS, MIST, align="centre", lines=2) if outburst else Stack()
    head = row(note, [_answer_heading(each) for each in columns])
    return Column(head.sized(h=64), Grid(*map(offer_row, offers), columns=1, rows=2, gap=_GAP).grow(), gap=4)


def _answer_heading(answer: Answer) -> Node:
    share = Phrase("review.hint.share", share=percent(answer.share))
    name = Title(_say(f"answer.{answer.move.words[0]}"), TEXT_S, CREAM, align="centre")
    return two_lines(name, Label(share, TEXT_XS, MIST, align="centre"))


def _in_slot(slot: Slot, card: Card) -> Node:
    sign = disc(ICON[slot], BAND[slot], PAPER, edge=PAPER).square(34).pinned(0.08, 0.06)
    rim = Panel(titled(card).margin(EDGE_M), sign, fill=BAND[slot], radius=ROUND_XS + EDGE_M)
    return rim.sized(128)


def _answered(offer: Move, answer: Answer, outcome: Result) -> Node:
    cards = (thumb(card if slot in answer.slots else None).shaped(RATIO) for slot, card in offer_of(offer))
    verdict = tag(_say(f"result.{outcome}"), _RESULT_COLOUR[outcome], INK)
    column = Column(Spread(*cards, gap=6).sized(h=140), verdict.sized(h=42), gap=8, justify=CENTRE)
    return Panel(column.margin(6, 12), fill=NIGHT, radius=ROUND_L)


def _picture(view: GetawayView, move: Move) -> Node:
    match move.verb:
        case "open":
            opened = DECLARATIONS[move.words[0]]
            return Spread(*(_face_down(slot, slot in opened) for slot in view.table.slots), gap=30).sized(h=240)
        case "take" | "remove" | "box" if card := named(move):
            return titled(card).shaped(RATIO).sized(h=260)
        case "hide" | "light" | "camera" | "raid":
            rooms = (_room(room, room in view.table.possible_rooms, move.words[0] in room) for room in ROOMS)
            return Grid(*rooms, columns=len(COLUMNS), gap=8).sized(460, 190)
        case "outburst":
            return Art("getaway/outburst").square(240)
        case "continue":
            return Art("getaway/headset").square(220)
    return Art("icon/clock" if move.verb == "wait" else "icon/cross", MIST).square(130)


def _face_down(slot: Slot, opened: bool) -> Node:
    sign = disc(ICON[slot], BAND[slot], PAPER, edge=PAPER).square(56).pinned(0.5, 0.5)
    eye = tick(48, "icon/eye").pinned(1, 0)
    return highlighted(Stack(thumb(None), sign), lit=False, chosen=opened, mark=eye).shaped(RATIO)


def _room(room: str, possible: bool, chosen: bool) -> Node:
    name = Title(room, TEXT_S, INK if possible else CREAM, align="centre")
    edge = AMBER if chosen else None
    return Panel(name, fill=CREAM if possible else SLATE, radius=ROUND_XS, edge=edge, edge_width=8)
