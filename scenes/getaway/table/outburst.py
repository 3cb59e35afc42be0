"""The outburst: the negotiator's hand, fanned across the table."""

from functools import partial
from typing import NamedTuple

from game.core.model import Move
from game.getaway import events as ev
from game.getaway.pieces import CRIMINAL, Card, Cards
from scenes.getaway import pieces
from scenes.getaway.table.choices import Choice, widget_id
from scenes.getaway.table.layout import HAND, OUT_OF_PLAY
from scenes.getaway.table.shown_table import ShownTable
from scenes.getaway.text.words import explained, phrase
from scenes.ui.canvas import Canvas, Pose
from scenes.ui.geometry import Box, Point
from scenes.ui.motion import glide, mix, overshoot, shake, span, staggered
from scenes.ui.sizes import TITLE_M
from scenes.ui.theme import AMBER, CREAM, HEAD, Shadow

_FAN = Box.around((725, 528), 1370, pieces.H)
_GAP = 12
_SAG, _TILT = 8000, 70  # A card that lies d pixels from the middle drops by d² / _SAG, and turns by d / _TILT degrees.
_MARGIN = 34  # Round a card, for its tilt and its glow.
_LIFT = 24
_FURY = Box.around((350, 220), 340)
_TITLE = Box(560, 240, 840, 110)


class FannedCard(NamedTuple):
    """A crowded fan has narrower cards, with only their names."""

    card: Card
    angle: float
    w: float


def shown_hand(shown: ShownTable) -> Cards | None:
    """Give the hand on show, which may be empty, or None outside an outburst."""
    return shown.event.hand if isinstance(shown.event, ev.Outburst) else shown.table.shown or None


def _fan(hand: Cards) -> list[tuple[Point, FannedCard]]:
    step = min(pieces.W + _GAP, _FAN.w / max(1, len(hand)))
    asides = [(index - (len(hand) - 1) / 2) * step for index in range(len(hand))]
    return [
        ((_FAN.cx + aside, _FAN.cy + aside**2 / _SAG), FannedCard(card, round(-aside / _TILT), step - _GAP))
        for card, aside in zip(hand, asides, strict=True)
    ]


def _tilted(ui: Canvas, box: Box, fanned: FannedCard, lit: bool, chosen: bool) -> None:
    place, pose = pieces.at(box.centre, fanned.w), Pose(fanned.angle)
    if lit:
        ui.piece(_halo, place.inset(-9), chosen, pose=pose)
    if fanned.w < pieces.W:
        ui.piece(pieces.titled, place, fanned.card, shadow=Shadow.CARD, pose=pose)
    else:
        pieces.draw_card(ui, box.centre, fanned.card, pose)


def _halo(ui: Canvas, box: Box, chosen: bool) -> None:
    pieces.draw_glow(ui, box.inset(9), chosen)


def _draw_fanned(ui: Canvas, centre: Point, fanned: FannedCard, lit: bool = False, chosen: bool = False) -> None:
    # Turned once and kept, since nine cards cannot be turned afresh on every frame.
    ui.piece(_tilted, pieces.at(centre, fanned.w).inset(-_MARGIN), fanned, lit, chosen)


def draw_outburst(ui: Canvas, shown: ShownTable, choice: Choice) -> None:
    hand, event = shown_hand(shown) or (), shown.event
    ui.text(phrase("outburst.title"), _TITLE, 96, AMBER, HEAD)
    if not hand:
        ui.text(phrase("way.outburst.empty_hand"), _FAN, TITLE_M, CREAM, HEAD, "centre", lines=2)
    if isinstance(event, ev.Outburst):
        shown.animate(ui, partial(_spread, shown, hand))
        return
    pieces.draw_fury(ui, _FURY, shown.players[CRIMINAL - 1])
    if isinstance(event, ev.Removed):
        shown.animate(ui, partial(_gather, hand, event.card))
        return
    for index, ((x, y), fanned) in enumerate(_fan(hand)):
        card, box = fanned.card, pieces.at((x, y), fanned.w)
        move, suffix = Move.of("remove", card), ".copy" if card in hand[:index] else ""
        chosen = move == choice.move and not suffix
        if move in choice.legal:
            choice.option(ui, move, box, explained(card), default=not index, suffix=suffix)
            lit = chosen or ui.attention.on(widget_id(move) + suffix)
        else:
            lit = pieces.explain(ui, f"shown.{index}", box, card)
        _draw_fanned(ui, (x, y - _LIFT * chosen), fanned, lit, chosen)
        if chosen:
            pieces.draw_tick(ui, (x, box.bottom - 4), 48, "icon/trash")


def _spread(shown: ShownTable, hand: Cards, ui: Canvas, t: float) -> None:
    fury = _FURY.moved(14 * shake(span(t, 0.12, 0.45), 5), 0)
    pieces.draw_fury(ui, fury, shown.players[CRIMINAL - 1], Pose(zoom=overshoot(span(t, 0, 0.12))))
    for index, (centre, fanned) in enumerate(_fan(hand)):
        along = staggered(span(t, 0.3, 0.95), index, len(hand), 0.3)
        if along:
            _fly(ui, centre, fanned, HAND, 1 - along)


def _gather(hand: Cards, removed: Card | None, ui: Canvas, t: float) -> None:
    gone = hand.index(removed) if removed else None
    for index, (centre, fanned) in enumerate(_fan(hand)):
        if index == gone:
            along, end = span(t, 0.55, 1), OUT_OF_PLAY.centre
        else:
            along, end = staggered(span(t, 0, 0.55 if removed else 1), index, len(hand), 0.35), HAND
        if along < 1:
            _fly(ui, centre, fanned, end, along)


def _fly(ui: Canvas, centre: Point, fanned: FannedCard, end: Point, along: float) -> None:
    """Draw a card on its way from its place in the fan."""
    if along < 0.01:
        _draw_fanned(ui, centre, fanned)
    else:
        pose = Pose(zoom=mix(fanned.w / pieces.W, 0.28, along))
        pieces.draw_card(ui, glide(centre, end, along), fanned.card, pose)
