"""Cards on their way across the table, drawn over all else."""

from functools import partial

from game.core.model import Ended, Event, Peeked, Resigned, Substituted
from game.getaway import events as ev
from game.getaway.pieces import CRIMINAL, KEY_OF, Card, Laid, Slot
from scenes.flow.log import aside_entry
from scenes.getaway import pieces
from scenes.getaway.table.layout import DISCARD, DISTRUST_BOARD, HAND, OUT_OF_PLAY, PILE_CARD, ROAD, SLOTS, STREET
from scenes.getaway.table.seats import loot_box
from scenes.getaway.table.shown_table import ShownTable
from scenes.getaway.text.honesty import Honesty
from scenes.getaway.text.log import winner
from scenes.getaway.text.timing import TURN_UP
from scenes.getaway.text.words import phrase
from scenes.ui.canvas import Canvas, Pose
from scenes.ui.geometry import STAGE, Box, Point
from scenes.ui.motion import ease, ease_out, flip, glide, hump, mix, overshoot, shake, span, staggered
from scenes.ui.theme import AMBER, CORAL, INK, NIGHT
from scenes.ui.widgets import tag

_SMALL = PILE_CARD / pieces.W
_BOXED_KEY = OUT_OF_PLAY.x + 108, OUT_OF_PLAY.cy
_CAUGHT = Box.around((DISTRUST_BOARD.cx, DISTRUST_BOARD.y + 6), 340, 46)
_NOTICE = Box.around((STAGE.cx, STREET.cy), 1300, 84)
_CAR = 300, 150


def draw_animations(ui: Canvas, shown: ShownTable) -> None:
    if shown.event:
        shown.animate(ui, partial(_draw, shown))


def _draw(shown: ShownTable, ui: Canvas, t: float) -> None:
    match shown.event:
        case ev.Boxed():
            centre = glide(HAND, _BOXED_KEY, t, -90)
            pieces.draw_card(ui, centre, shown.exposed.boxed_key, Pose(zoom=mix(_SMALL, 0.21, t) + 0.3 * hump(t)))
        case ev.Offered(slots):
            for index, slot in enumerate(slots):
                _fly(ui, shown.card(slot), slot, HAND, _SMALL, 1 - staggered(t, index, len(slots), 0.6))
        case ev.Opened(opened):
            for laid in opened:
                _turn_up(ui, shown, laid, t)
        case ev.Looted(laid):
            place = loot_box(shown.context.view, laid.card)
            _fly(ui, laid.card, laid.slot, place.centre, place.h / pieces.H, t)
        case ev.Infiltrated(laid, Card() as taken):
            along, place = span(t, 0.1, 0.7), loot_box(shown.view, taken)
            _fly(ui, laid.card, laid.slot, DISCARD, _SMALL, span(t, 0.65, 1))
            centre = glide(place.centre, DISCARD, along)
            ui.piece(pieces.titled, Box.around(centre, place.w, place.h), taken, pose=Pose(zoom=mix(1, 0.45, along)))
        case ev.Lit(laid) | ev.Filmed(laid):
            _fly(ui, laid.card, laid.slot, DISCARD, _SMALL, span(t, 0.85, 1))
        case ev.Resolved(laid):
            _fly(ui, laid.card, laid.slot, DISCARD, _SMALL, span(t, 0.5, 1))
        case ev.Distrusted(lies):
            caught = any(shown.honesty(laid) is Honesty.LIE for laid in shown.table.opened)
            text = phrase("board.lies", count=lies) if caught else phrase("board.misplaced")
            icon = "icon/mask" if caught else "icon/swap"
            tag(ui, text, _CAUGHT.moved(0, -14 * ease_out(t)), CORAL, NIGHT, icon)
        case ev.Cleared(slots):
            for index, slot in enumerate(slots):
                _fly(ui, shown.card(slot), slot, DISCARD, _SMALL, staggered(t, index, len(slots), 0.7))
        case ev.Continued():
            _take_up(ui, shown.table.discard_size, t)
        case Peeked() | Substituted() | Resigned() as aside:
            _announce(ui, shown, aside, t)
        case Ended(outcome):
            _drive(ui, shown, winner(outcome) == CRIMINAL, t)


def _fly(ui: Canvas, card: Card | None, slot: Slot, end: Point, zoom: float, t: float) -> None:
    """Move a card from its slot to where it lies upright and smaller."""
    # It straightens as it sets off, since a turning card is the dearest thing to draw.
    pose = Pose(pieces.ANGLE[slot] * (1 - ease(span(t, 0, 0.4))), mix(1, zoom, ease(t)))
    pieces.draw_card(ui, glide(SLOTS[slot], end, t), card, pose)


def _turn_up(ui: Canvas, shown: ShownTable, laid: Laid, t: float) -> None:
    (x, y), before = SLOTS[laid.slot], shown.card(laid.slot)
    turning = span(t, TURN_UP - 0.08, TURN_UP + 0.08)
    squeeze, turned = flip(turning)
    centre = x + 5 * shake(span(t, 0, TURN_UP - 0.08), 7), y - 18 * hump(turning)
    pieces.draw_card(ui, centre, laid.card if turned else before, Pose(pieces.ANGLE[laid.slot], squeeze=squeeze))
    if stamped := span(t, TURN_UP + 0.12, TURN_UP + 0.22):
        pieces.draw_seal(ui, (x, y), laid.slot, shown.honesty(laid), overshoot(stamped))


def _take_up(ui: Canvas, count: int, t: float) -> None:
    for index in range(count):
        end = HAND[0] + (index - (count - 1) / 2) * 14, HAND[1]
        centre = glide(DISCARD, end, staggered(t, index, count, 0.4), -70)
        pieces.draw_thumb(ui, pieces.at(centre, PILE_CARD), None)


def _announce(ui: Canvas, shown: ShownTable, aside: Event, t: float) -> None:
    entry = aside_entry(aside, shown.players)
    assert entry
    icon = "icon/eye" if isinstance(aside, Peeked) else "icon/flag" if isinstance(aside, Resigned) else "icon/swap"
    tag(ui, entry.text, _NOTICE.moved(0, 40 * (1 - ease_out(span(t, 0, 0.2)))), AMBER, INK, icon)


def _drive(ui: Canvas, shown: ShownTable, escaped: bool, t: float) -> None:
    """Drive the criminal's car away, or bring the police."""
    if escaped:
        loot = shown.table.loot
        car = max(KEY_OF, key=lambda car: (car in loot) + (KEY_OF[car] in loot))
        ui.art(f"getaway/{car}", Box.around((mix(380, STAGE.right + _CAR[0], t**2), ROAD), *_CAR))
    else:
        ui.art("getaway/police-car", Box.around((mix(-_CAR[0], 520, ease_out(t)), ROAD), *_CAR))
