"""The outburst: the negotiator's hand, fanned across the table."""

from functools import partial
from typing import NamedTuple

from game.core.model import Move
from game.getaway import events as ev
from game.getaway.pieces import Card, Cards
from game.getaway.text import facts
from game.getaway.text.words import explained, phrase, title
from scenes.getaway.board import layout
from scenes.getaway.board.choices import Choice
from scenes.getaway.board.shown_table import ShownTable
from scenes.getaway.pieces.cards import HELD_HEIGHT, HELD_WIDTH, WIDTH, card_at, upright
from scenes.getaway.pieces.faces import fury
from scenes.getaway.pieces.marks import glow, tick
from scenes.ui.geometry import Box, Point
from scenes.ui.layout import Child, Node, Piece, Pose, Stack, Title
from scenes.ui.motion import glide, mix, overshoot, shake, span, staggered
from scenes.ui.sizes import TITLE_M
from scenes.ui.theme import AMBER, CREAM
from scenes.ui.widgets import Pressable

_GAP = 16
_SAG = 18000  # A card that lies d pixels from the middle drops by d² / _SAG,
_TILT = 165  # and turns by d / _TILT degrees.
_MARGIN = 34  # Round a card, for its tilt and its glow.
_LIFT = 24


class FannedCard(NamedTuple):
    card: Card
    angle: float
    box: Box


def shown_hand(shown: ShownTable) -> Cards | None:
    """Give the hand on show, which may be empty, or None outside an outburst."""
    return shown.event.hand if isinstance(shown.event, ev.Outburst) else shown.table.shown or None


def outburst(shown: ShownTable, hand: Cards, choice: Choice | None) -> Node:
    event = shown.event
    fan = _fan(hand)
    if isinstance(event, ev.Outburst):
        cards = shown.moving(partial(_spread, fan))
    elif isinstance(event, ev.Removed):
        cards = shown.moving(partial(_gather, fan, hand.index(event.card) if event.card else None))
    else:
        listed = enumerate(facts.shown(shown.table))
        cards = Stack(*(_pickable(fan, index, choice).at(fan[index].box).shows(fact) for index, fact in listed))
    nothing = Title(phrase("way.outburst.empty_hand"), TITLE_M, CREAM, align="centre", lines=2)
    face = shown.moving(partial(_flare, shown)) if isinstance(event, ev.Outburst) else fury(shown.players)
    return Stack(
        Title(phrase("outburst.title"), 96, AMBER, align="centre").at(layout.OUTBURST_TITLE),
        face.at(layout.FURY),
        cards if hand else nothing.at(layout.FAN),
    )


def _fan(hand: Cards) -> list[FannedCard]:
    step = min(HELD_WIDTH + _GAP, layout.FAN.w / max(1, len(hand)))

    def fanned(index: int, card: Card) -> FannedCard:
        aside = (index - (len(hand) - 1) / 2) * step
        box = Box.around(layout.FAN.centre, HELD_WIDTH, HELD_HEIGHT).moved(aside, aside**2 / _SAG)
        return FannedCard(card, round(-aside / _TILT), box)

    return [fanned(index, card) for index, card in enumerate(hand)]


def _pickable(fan: list[FannedCard], index: int, choice: Choice | None) -> Node:
    card = fan[index].card
    move = Move.of("remove", card)
    copy = any(other.card is card for other in fan[:index])
    chosen = bool(choice and move == choice.move) and not copy

    def look(lit: bool) -> Node:
        trash = tick(48, "icon/trash").pinned(0.5, 1).moved(0, -4) if chosen else None
        return Stack(_lying(fan[index], lit or chosen, chosen).moved(0, -_LIFT * chosen), trash)

    if choice and move in choice.legal:
        return choice.option(move, look, hint=explained(card), default=not index, suffix=".copy" if copy else "")
    return Pressable(f"shown.{index}", title(card), look=look, hint=explained(card))


def _lying(fanned: FannedCard, lit: bool = False, chosen: bool = False) -> Node:
    # Turned once and kept, since nine cards cannot be turned afresh on every frame.
    return Piece(_tilted, fanned, lit, chosen).at(fanned.box.inset(-_MARGIN))


def _tilted(fanned: FannedCard, lit: bool, chosen: bool) -> Node:
    pose = Pose(fanned.angle)
    card = upright(fanned.card)
    return Stack(Piece(_halo, chosen).posed(pose).margin(-9) if lit else None, card.posed(pose)).margin(_MARGIN)


def _halo(chosen: bool) -> Node:
    return glow(chosen).margin(9)


def _flare(shown: ShownTable, t: float) -> Node:
    face = fury(shown.players).posed(Pose(zoom=overshoot(span(t, 0, 0.12))))
    return face.moved(14 * shake(span(t, 0.12, 0.45), 5), 0)


def _spread(fan: list[FannedCard], t: float) -> Node:
    dealt = [staggered(span(t, 0.3, 0.95), index, len(fan), share=0.3) for index in range(len(fan))]
    return Stack(*(_flying(fanned, layout.HAND, 1 - along) for fanned, along in zip(fan, dealt, strict=True)))


def _gather(fan: list[FannedCard], removed: int | None, t: float) -> Node:
    gathering = span(t, 0, 1 if removed is None else 0.55)

    def leaving(index: int) -> Child:
        if index == removed:
            return _flying(fan[index], layout.OUT_OF_PLAY, span(t, 0.55, 1))
        return _flying(fan[index], layout.HAND, staggered(gathering, index, len(fan), share=0.35))

    return Stack(*map(leaving, range(len(fan))))


def _flying(fanned: FannedCard, end: Point, along: float) -> Child:
    """Make a card on its way from its place in the fan. It is gone once it has arrived."""
    if along < 0.01:
        return _lying(fanned)
    pose = Pose(zoom=mix(fanned.box.w / WIDTH, 0.28, along))
    return card_at(glide(fanned.box.centre, end, along), fanned.card, pose) if along < 1 else None
