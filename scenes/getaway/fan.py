"""The outburst: the negotiator's hand, fanned across the table."""

from functools import partial

from game.core.model import Move
from game.getaway import events as ev
from game.getaway.pieces import Card, Cards
from game.getaway.view import Step
from scenes.getaway import cards
from scenes.getaway.choice import Choice
from scenes.getaway.moment import Moment
from scenes.getaway.places import HAND, OUT_OF_PLAY
from scenes.getaway.words import explained, phrase, title
from scenes.kit.canvas import Canvas, Pose
from scenes.kit.geometry import Box, Point
from scenes.kit.motion import glide, mix, overshoot, shake, span, staggered
from scenes.kit.theme import AMBER, HEAD

_MIDDLE = 725.0
_FURY = Box.around((350, 220), 340)


def fanned(moment: Moment) -> Cards:
    return moment.event.hand if isinstance(moment.event, ev.Outburst) else moment.table.shown


def _places(count: int) -> list[tuple[Point, float]]:
    """Each card's centre and angle."""
    step = min(204, 1150 / max(count - 1, 1))
    asides = [(index - (count - 1) / 2) * step for index in range(count)]
    return [((_MIDDLE + aside, 528 + aside**2 / 8000), round(-aside / 70)) for aside in asides]


def _tilted(ui: Canvas, box: Box, card: Card, angle: float, lit: bool, chosen: bool) -> None:
    if lit:
        ui.piece(_halo, cards.at(box.centre).inset(-9), chosen, pose=Pose(angle))
    cards.draw_card(ui, box.centre, card, Pose(angle))


def _halo(ui: Canvas, box: Box, chosen: bool) -> None:
    cards.draw_glow(ui, box.inset(9), chosen)


def _draw_tilted(ui: Canvas, centre: Point, card: Card, angle: float, lit: bool = False, chosen: bool = False) -> None:
    # Turned once and kept, since nine cards cannot be turned afresh on every frame.
    ui.piece(_tilted, Box.around(centre, 264, 336), card, angle, lit, chosen)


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
    places, raised = _places(len(hand)), []
    reach = min(cards.W, places[1][0][0] - places[0][0][0]) if len(hand) > 1 else cards.W
    for index, (card, (centre, angle)) in enumerate(zip(hand, places, strict=True)):
        box, move, copy = cards.at(centre), Move.of("remove", card), card in hand[:index]
        box = box if index == len(hand) - 1 else box._replace(w=reach)
        chosen = move == choice.move and not copy
        if step == Step.REMOVE:
            suffix = ".copy" if copy else ""
            choice.option(ui, move, box, title(card), explained(card), default=not index, suffix=suffix)
        else:
            cards.explain(ui, f"shown.{index}", box, card)
        if chosen or ui.attention.on(ui.widgets[-1].id):
            raised.append(((centre[0], centre[1] - 24 * chosen), card, angle, chosen))
        else:
            _draw_tilted(ui, centre, card, angle)
    for centre, card, angle, chosen in raised:
        _draw_tilted(ui, centre, card, angle, True, chosen)
        if chosen:
            cards.draw_tick(ui, (centre[0], centre[1] + cards.H / 2 + 18), 48, "icon/trash")


def _spread(hand: Cards, ui: Canvas, t: float) -> None:
    fury = _FURY.moved(14 * shake(span(t, 0.12, 0.45), 5), 0)
    ui.art("getaway/outburst", fury, pose=Pose(zoom=overshoot(span(t, 0, 0.12))) if t < 0.12 else Pose())
    for index, (card, (centre, angle)) in enumerate(zip(hand, _places(len(hand)), strict=True)):
        along = staggered(span(t, 0.3, 0.95), index, len(hand), 0.3)
        if along == 1:
            _draw_tilted(ui, centre, card, angle)
        elif along:
            cards.draw_card(ui, glide(HAND, centre, along), card, Pose(zoom=mix(0.32, 1, along)))


def _gather(hand: Cards, removed: Card | None, ui: Canvas, t: float) -> None:
    gone = hand.index(removed) if removed else None
    for index, (card, (centre, angle)) in enumerate(zip(hand, _places(len(hand)), strict=True)):
        if index == gone:
            along, end = span(t, 0.55, 1), OUT_OF_PLAY.centre
        else:
            along, end = staggered(span(t, 0, 0.6 if removed else 1), index, len(hand), 0.35), HAND
        if not along:
            _draw_tilted(ui, centre, card, angle)
        elif along < 1:
            cards.draw_card(ui, glide(centre, end, along), card, Pose(zoom=mix(1, 0.25, along)))
