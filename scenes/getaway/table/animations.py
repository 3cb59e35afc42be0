"""Cards on their way across the table, drawn over all else."""

from functools import partial

from game.core.model import Ended
from game.getaway import events as ev
from game.getaway.pieces import KEY_OF, Card, Cards, Laid, Slot
from scenes.getaway import pieces
from scenes.getaway.table.layout import DISCARD, DISTRUST_BOARD, HAND, OUT_OF_PLAY, PILE_CARD, SLOTS
from scenes.getaway.table.moment import Moment
from scenes.getaway.table.seats import loot_place

# The progress at which declared cards show their faces.
from scenes.getaway.text.timing import TURN_UP
from scenes.getaway.text.words import phrase
from scenes.ui.canvas import Canvas, Pose
from scenes.ui.geometry import Box, Point
from scenes.ui.motion import ease, ease_out, flip, glide, hump, mix, overshoot, shake, span, staggered
from scenes.ui.theme import CORAL, NIGHT
from scenes.ui.widgets import tag

_SMALL = PILE_CARD / pieces.W


def draw_flights(ui: Canvas, moment: Moment) -> None:
    if moment.event:
        moment.animate(ui, partial(_draw, moment))


def _draw(moment: Moment, ui: Canvas, t: float) -> None:
    match moment.event:
        case ev.Boxed():
            centre = glide(HAND, (OUT_OF_PLAY.x + 108, OUT_OF_PLAY.cy), t, -90)
            pieces.draw_card(ui, centre, moment.exposed.boxed_key, Pose(zoom=mix(_SMALL, 0.21, t) + 0.3 * hump(t)))
        case ev.Offered(slots):
            for index, slot in enumerate(slots):
                _fly(ui, moment.card(slot), slot, HAND, _SMALL, 1 - staggered(t, index, len(slots), 0.6))
        case ev.Opened(opened):
            for laid in opened:
                _turn_up(ui, laid, moment.card(laid.slot), t)
        case ev.Looted(laid):
            place = loot_place(moment.after.loot, laid.card)
            _fly(ui, laid.card, laid.slot, place.centre, place.h / pieces.H, t)
        case ev.Infiltrated(laid, Card() as taken):
            along, place = span(t, 0.1, 0.7), loot_place(moment.table.loot, taken)
            _fly(ui, laid.card, laid.slot, DISCARD, _SMALL, span(t, 0.65, 1))
            centre = glide(place.centre, DISCARD, along)
            ui.piece(pieces.titled, Box.around(centre, place.w, place.h), taken, pose=Pose(zoom=mix(1, 0.45, along)))
        case ev.Lit(laid) | ev.Filmed(laid):
            _fly(ui, laid.card, laid.slot, DISCARD, _SMALL, span(t, 0.85, 1))
        case ev.Resolved(laid):
            _fly(ui, laid.card, laid.slot, DISCARD, _SMALL, span(t, 0.5, 1))
        case ev.Distrusted(lies):
            box = Box.around((DISTRUST_BOARD.cx, DISTRUST_BOARD.y + 6 - 14 * ease_out(t)), 300, 46)
            tag(ui, phrase("board.lies", count=lies), box, CORAL, NIGHT, "icon/mask")
        case ev.Cleared(slots):
            for index, slot in enumerate(slots):
                _fly(ui, moment.card(slot), slot, DISCARD, _SMALL, staggered(t, index, len(slots), 0.7))
        case ev.Continued():
            _take_up(ui, moment.table.discard_size, t)
        case Ended(outcome):
            _drive(ui, moment.table.loot if outcome.reason == "escape" else (), t)


def _fly(ui: Canvas, card: Card | None, slot: Slot, end: Point, zoom: float, t: float) -> None:
    """From a slot to somewhere that it lies upright and smaller."""
    # It straightens as it sets off, since a turning card is the dearest thing to draw.
    pose = Pose(pieces.ANGLE[slot] * (1 - ease(span(t, 0, 0.4))), mix(1, zoom, ease(t)))
    pieces.draw_card(ui, glide(SLOTS[slot], end, t), card, pose)


def _turn_up(ui: Canvas, laid: Laid, before: Card | None, t: float) -> None:
    x, y = SLOTS[laid.slot]
    turning = span(t, TURN_UP - 0.08, TURN_UP + 0.08)
    squeeze, turned = flip(turning)
    centre = x + 5 * shake(span(t, 0, TURN_UP - 0.08), 7), y - 18 * hump(turning)
    pieces.draw_card(ui, centre, laid.card if turned else before, Pose(pieces.ANGLE[laid.slot], squeeze=squeeze))
    if stamped := span(t, TURN_UP + 0.12, TURN_UP + 0.22):
        pieces.draw_seal(ui, (x, y), laid, overshoot(stamped))


def _take_up(ui: Canvas, count: int, t: float) -> None:
    for index in range(count):
        end = HAND[0] + (index - (count - 1) / 2) * 14, HAND[1]
        centre = glide(DISCARD, end, staggered(t, index, count, 0.4), -70)
        pieces.draw_thumb(ui, pieces.at(centre, PILE_CARD), None)


def _drive(ui: Canvas, loot: Cards, t: float) -> None:
    """The criminal's car leaves, or the police arrive."""
    car = next((car for car, key in KEY_OF.items() if car in loot and key in loot), None)
    if car:
        ui.art(f"getaway/{car}", Box.around((mix(380, 2120, t**2), 650), 300, 150))
    else:
        ui.art("getaway/police-car", Box.around((mix(-180, 520, ease_out(t)), 650), 300, 150))
