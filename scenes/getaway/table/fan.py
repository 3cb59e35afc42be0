"""The outburst: the negotiator's hand, fanned across the table."""

from functools import partial
from typing import NamedTuple

from game.core.model import Move
from game.getaway import events as ev
from game.getaway.pieces import Card, Cards
from game.getaway.view import Step
from scenes.getaway import pieces
from scenes.getaway.table.choices import Choice, widget_id
from scenes.getaway.table.layout import HAND, OUT_OF_PLAY
from scenes.getaway.table.moment import Moment
from scenes.getaway.text.words import explained, phrase, title
from scenes.ui.canvas import Canvas, Pose
from scenes.ui.geometry import Box, Point
from scenes.ui.motion import glide, mix, overshoot, shake, span, staggered
from scenes.ui.theme import AMBER, HEAD, Shadow

_MIDDLE, _WIDTH, _GAP = 725, 1370, 12
_FURY = Box.around((350, 220), 340)


class Leaf(NamedTuple):
    """A card of the fan. A crowded fan has narrower ones, with only their names."""

    card: Card
    angle: float
    w: float


def fanned(moment: Moment) -> Cards:
    return moment.event.hand if isinstance(moment.event, ev.Outburst) else moment.table.shown


def _leaves(hand: Cards) -> list[tuple[Point, Leaf]]:
    step = min(pieces.W + _GAP, _WIDTH / len(hand))
    asides = [(index - (len(hand) - 1) / 2) * step for index in range(len(hand))]
    return [
        ((_MIDDLE + aside, 528 + aside**2 / 8000), Leaf(card, round(-aside / 70), step - _GAP))
        for card, aside in zip(hand, asides, strict=True)
    ]


def _tilted(ui: Canvas, box: Box, leaf: Leaf, lit: bool, chosen: bool) -> None:
    place, pose = pieces.at(box.centre, leaf.w), Pose(leaf.angle)
    if lit:
        ui.piece(_halo, place.inset(-9), chosen, pose=pose)
    if leaf.w < pieces.W:
        ui.piece(pieces.titled, place, leaf.card, shadow=Shadow.CARD, pose=pose)
    else:
        pieces.draw_card(ui, box.centre, leaf.card, pose)


def _halo(ui: Canvas, box: Box, chosen: bool) -> None:
    pieces.draw_glow(ui, box.inset(9), chosen)


def _draw_leaf(ui: Canvas, centre: Point, leaf: Leaf, lit: bool = False, chosen: bool = False) -> None:
    # Turned once and kept, since nine cards cannot be turned afresh on every frame.
    ui.piece(_tilted, pieces.at(centre, leaf.w).inset(-34), leaf, lit, chosen)


def draw_fan(ui: Canvas, moment: Moment, step: str | None, choice: Choice) -> None:
    hand, event = fanned(moment), moment.event
    ui.text(phrase("fan.title"), Box(560, 230, 840, 110), 96, AMBER, HEAD)
    if isinstance(event, ev.Outburst):
        moment.animate(ui, partial(_spread, hand))
        return
    ui.art("getaway/outburst", _FURY)
    if isinstance(event, ev.Removed):
        moment.animate(ui, partial(_gather, hand, event.card))
        return
    for index, ((x, y), leaf) in enumerate(_leaves(hand)):
        card, box = leaf.card, pieces.at((x, y), leaf.w)
        move, suffix = Move.of("remove", card), ".copy" if card in hand[:index] else ""
        chosen = move == choice.move and not suffix
        if step == Step.REMOVE:
            choice.option(ui, move, box, title(card), explained(card), default=not index, suffix=suffix)
            lit = chosen or ui.attention.on(widget_id(move) + suffix)
        else:
            lit = pieces.explain(ui, f"shown.{index}", box, card)
        _draw_leaf(ui, (x, y - 24 * chosen), leaf, lit, chosen)
        if chosen:
            pieces.draw_tick(ui, (x, box.bottom - 4), 48, "icon/trash")


def _spread(hand: Cards, ui: Canvas, t: float) -> None:
    fury = _FURY.moved(14 * shake(span(t, 0.12, 0.45), 5), 0)
    ui.art("getaway/outburst", fury, pose=Pose(zoom=overshoot(span(t, 0, 0.12))))
    for index, (centre, leaf) in enumerate(_leaves(hand)):
        along = staggered(span(t, 0.3, 0.95), index, len(hand), 0.3)
        if along:
            _fly(ui, centre, leaf, HAND, 1 - along)


def _gather(hand: Cards, removed: Card | None, ui: Canvas, t: float) -> None:
    gone = hand.index(removed) if removed else None
    for index, (centre, leaf) in enumerate(_leaves(hand)):
        if index == gone:
            along, end = span(t, 0.55, 1), OUT_OF_PLAY.centre
        else:
            along, end = staggered(span(t, 0, 0.55 if removed else 1), index, len(hand), 0.35), HAND
        if along < 1:
            _fly(ui, centre, leaf, end, along)


def _fly(ui: Canvas, centre: Point, leaf: Leaf, end: Point, along: float) -> None:
    """From its place in the fan."""
    if along < 0.01:
        _draw_leaf(ui, centre, leaf)
    else:
        pieces.draw_card(ui, glide(centre, end, along), leaf.card, Pose(zoom=mix(leaf.w / pieces.W, 0.28, along)))
