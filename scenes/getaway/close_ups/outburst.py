"""The outburst: the criminal's fury, over the negotiator's hand laid bare."""

from functools import partial

from game.core.model import Move
from game.getaway import events as ev
from game.getaway.pieces import Card, Cards
from game.getaway.text import facts
from game.getaway.text.words import explained, phrase
from scenes.getaway.board.animations import interruption
from scenes.getaway.board.choices import Choice
from scenes.getaway.board.shown_table import ShownTable
from scenes.getaway.close_ups import layout, parts, stakes
from scenes.getaway.pieces.cards import HELD_HEIGHT, HELD_WIDTH, explaining, named
from scenes.getaway.pieces.marks import highlighted, tick
from scenes.ui.geometry import Box, Point
from scenes.ui.layout import Backdrop, Child, Label, Node, Piece, Pose, Stack, Title
from scenes.ui.motion import glide, mix, overshoot, shake, span, staggered
from scenes.ui.sizes import TEXT_SOFA, TITLE_XL
from scenes.ui.theme import AMBER, BOLD, CREAM

_CRY = 150  # Its type.
_PLACE = 250  # The most width of a card with its rule.


def outburst(shown: ShownTable, choice: Choice | None, secrets: bool) -> Node:
    """Make the shot. An offer that still lies on the table bears on the choice, so it takes the cry's place."""
    if isinstance(shown.event, ev.Outburst):
        middle = shown.moving(_flare)
    else:
        middle = stakes.strip(shown) if shown.table.slots else _cry()
    return Stack(
        Backdrop("getaway/backdrop-outburst"),
        _hand(shown, choice),
        parts.foot(shown, choice),
        stakes.sides(shown, secrets, layout.OUTBURST_STAKES),
        middle.at(layout.CRY),
        parts.bubbles(shown, layout.LANES, layout.FACES),
        parts.top(shown),
        _animation(shown),
    )


def _cry() -> Node:
    return Title(phrase("outburst.title"), _CRY, AMBER, align="centre", grows=False)


def _flare(t: float) -> Node:
    return Piece(_cry).posed(Pose(zoom=overshoot(span(t, 0, 0.12)))).moved(14 * shake(span(t, 0.12, 0.45), 5), 0)


def _places(hand: Cards) -> list[Box]:
    """Give each card's place, which holds its rule too."""
    row = layout.SHOWN_HAND
    return Box.around(row.centre, min(row.w, _PLACE * len(hand)), row.h).columns(len(hand), 0)


def _card_in(place: Box) -> Box:
    return Box.around((place.cx, place.y + HELD_HEIGHT / 2), HELD_WIDTH, HELD_HEIGHT)


def _hand(shown: ShownTable, choice: Choice | None) -> Child:
    hand = shown.table.shown
    if not hand or isinstance(shown.event, ev.Removed):
        return None
    nodes = []
    for index, (place, fact) in enumerate(zip(_places(hand), facts.shown(shown.table), strict=True)):
        text = phrase(f"outburst.rule.{hand[index]}")
        rule = Label(text, TEXT_SOFA, CREAM, face=BOLD, align="centre", lines=2, grows=False)
        nodes.append(_removable(hand, index, choice).at(_card_in(place)).shows(fact))
        nodes.append(rule.margin(8, 0).at(place.trimmed(top=HELD_HEIGHT + 1)))
    return Stack(*nodes)


def _removable(hand: Cards, index: int, choice: Choice | None) -> Node:
    card = hand[index]
    if not choice:
        return explaining(f"shown.{index}", card, named(card))
    move = Move.of("remove", card)
    copy = card in hand[:index]
    mark = tick(80, "icon/trash").pinned(0.5, 0.45)
    look = partial(highlighted, named(card), chosen=move == choice.move and not copy, mark=mark)
    return choice.option(move, look, hint=explained(card), default=not index, suffix=".copy" if copy else "")


def _animation(shown: ShownTable) -> Child:
    match shown.event:
        case ev.Outburst(hand) if hand:
            return shown.moving(partial(_spread, hand))
        case ev.Outburst():
            return Title(phrase("way.outburst.empty_hand"), TITLE_XL, CREAM, align="centre").at(layout.SHOWN_HAND)
        case ev.Removed(card):
            return shown.moving(partial(_gather, shown.table.shown, card))
    return interruption(shown)


def _spread(hand: Cards, t: float) -> Node:
    left = (1 - staggered(span(t, 0.3, 0.95), index, len(hand), share=0.3) for index in range(len(hand)))
    return Stack(*map(partial(_flying, layout.PLACES.hand), hand, _places(hand), left))


def _gather(hand: Cards, removed: Card | None, t: float) -> Node:
    gathering = span(t, 0, 0.55 if removed else 1)

    def leaving(index: int, place: Box) -> Child:
        if removed and index == hand.index(removed):
            return _flying(layout.THROWN_OUT, removed, place, span(t, 0.55, 1))
        return _flying(layout.PLACES.hand, hand[index], place, staggered(gathering, index, len(hand), share=0.35))

    return Stack(*(leaving(*each) for each in enumerate(_places(hand))))


def _flying(end: Point, card: Card, place: Box, along: float) -> Child:
    """Make a card on its way from its place. It is gone once it has arrived."""
    box = _card_in(place)
    flying = named(card).posed(Pose(zoom=mix(1, 0.28, along)))
    return flying.at(Box.around(glide(box.centre, end, along), box.w, box.h)) if along < 1 else None
