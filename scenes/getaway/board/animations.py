"""Cards on their way across the table, over all else."""

from functools import partial

from game.core.model import Ended, Event, Peeked, Resigned, Substituted
from game.getaway import events as ev
from game.getaway.pieces import CRIMINAL, KEY_OF, Card, Laid, Slot
from game.getaway.text.aids import could_end
from game.getaway.text.honesty import Honesty
from game.getaway.text.log import winner
from game.getaway.text.timing import TURN_UP
from game.getaway.text.words import phrase
from game.session.log import aside_entry
from scenes.getaway.board import layout
from scenes.getaway.board.layout import Places
from scenes.getaway.board.loot import loot_box
from scenes.getaway.board.shown_table import ShownTable
from scenes.getaway.pieces.cards import ANGLE, HEIGHT, RATIO, card_at, thumb, titled
from scenes.getaway.pieces.slots import laid_card
from scenes.ui.geometry import Box, Point
from scenes.ui.layout import Art, Child, Node, Pose, Stack
from scenes.ui.motion import ease, ease_out, flip, glide, hump, mix, overshoot, shake, span, stagger, staggered
from scenes.ui.sizes import TEXT_L, TITLE_XL
from scenes.ui.theme import AMBER, CORAL, INK, NIGHT
from scenes.ui.widgets import tag

_IN_PILE = layout.PILE_CARD / RATIO  # The height of a card there.


def animation(shown: ShownTable, places: Places) -> Child:
    match shown.event:
        case ev.Boxed():
            return shown.moving(partial(_box_key, shown.exposed.boxed_key))
        case ev.Offered(slots):
            return shown.moving(partial(_lay, shown, places, slots))
        case ev.Opened(opened):
            slow = bool(opened) and could_end(shown.view, len(opened))
            return Stack(*(shown.moving(partial(_turn_up, shown, places, laid, slow=slow)) for laid in opened))
        case ev.Looted(laid):
            place = loot_box(shown.context.view, laid.card, places.loot)
            return shown.moving(partial(_leaving, places, laid.slot, card=laid.card, end=place.centre, height=place.h))
        case ev.Infiltrated(laid, Card() as taken):
            return Stack(_discard(shown, places, laid.slot, during=(0.65, 1)), _seize(shown, places, taken))
        case ev.Lit(laid) | ev.Filmed(laid):
            return _discard(shown, places, laid.slot, during=(0.85, 1))
        case ev.Resolved(laid):
            return _discard(shown, places, laid.slot, during=(0.5, 1))
        case ev.Cleared(slots):
            turns = {slot: stagger(index, len(slots), 0.7) for index, slot in enumerate(slots)}
            return Stack(*(_discard(shown, places, slot, during=turns[slot]) for slot in slots))
        case ev.Continued():
            return Stack(*(_take_up(shown, index) for index in range(shown.table.discard_size)))
    return interruption(shown)


def interruption(shown: ShownTable, road: Box | None = None) -> Child:
    """Make what may cross any shot: a notice, or the car that ends the game and enters from `road`."""
    road = road or layout.DRIVING_CAR
    match shown.event:
        case Peeked() | Substituted() | Resigned() as aside:
            return shown.moving(partial(_announce, shown, aside))
        case Ended(outcome):
            return shown.moving(
                partial(_escape, shown, road) if winner(outcome) == CRIMINAL else partial(_police, road)
            )
    return None


def caught(shown: ShownTable) -> Child:
    """Make the notice on the board's distrust track."""
    event = shown.event
    return shown.moving(partial(_catch, shown, event.lies)) if isinstance(event, ev.Distrusted) else None


def _leaving(places: Places, slot: Slot, t: float, *, card: Card | None, end: Point, height: float = _IN_PILE) -> Node:
    """Make a card on its way from its slot to where it lies upright, at that height."""
    # It straightens as it sets off, since a turning card is the dearest thing to draw.
    pose = Pose(ANGLE[slot] * (1 - ease(span(t, 0, 0.4))), mix(1, height / (HEIGHT * places.scale), ease(t)))
    return card_at(glide(places.slots[slot].centre, end, t), card, pose, scale=places.scale)


def _discard(shown: ShownTable, places: Places, slot: Slot, *, during: tuple[float, float]) -> Node:
    card = shown.card(slot)
    return shown.moving(lambda t: _leaving(places, slot, span(t, *during), card=card, end=places.discard))


def _lay(shown: ShownTable, places: Places, slots: tuple[Slot, ...], t: float) -> Node:
    left = {slot: 1 - staggered(t, index, len(slots), share=0.6) for index, slot in enumerate(slots)}
    return Stack(*(_leaving(places, slot, left[slot], card=shown.card(slot), end=places.hand) for slot in slots))


def _box_key(key: Card | None, t: float) -> Node:
    pose = Pose(zoom=mix(_IN_PILE / HEIGHT, 0.21, t) + 0.3 * hump(t))
    return card_at(glide(layout.HAND, layout.OUT_OF_PLAY, t, lift=-90), key, pose)


def _turn_up(shown: ShownTable, places: Places, laid: Laid, t: float, *, slow: bool) -> Node:
    """Turn a card over. One that could end the game creeps round to its edge before it shows its face."""
    slot = places.slots[laid.slot]
    if stamped := span(t, TURN_UP + 0.12, TURN_UP + 0.22):
        honesty = shown.honesty(laid)
        return laid_card(laid.slot, laid.card, honesty, stamped=overshoot(stamped), scale=places.scale).at(slot)
    start = 0.08 if slow else TURN_UP - 0.08
    turning = (span(t, start, TURN_UP) + span(t, TURN_UP, TURN_UP + (0.11 if slow else 0.08))) / 2
    squeeze, turned = flip(turning)
    trembling = slot.moved(5 * shake(span(t, 0, TURN_UP - 0.08), 7), -18 * places.scale * hump(turning))
    card = laid.card if turned else shown.card(laid.slot)
    return card_at(trembling.centre, card, Pose(ANGLE[laid.slot], squeeze=squeeze), scale=places.scale)


def _seize(shown: ShownTable, places: Places, card: Card) -> Node:
    place = loot_box(shown.view, card, places.loot)
    held = titled(card).keyed("seized").at(place)
    discarded = titled(card).keyed("seized").posed(Pose(zoom=0.45)).at(Box.around(places.discard, place.w, place.h))
    return shown.travel(held, discarded, during=(0.1, 0.7))


def _take_up(shown: ShownTable, index: int) -> Node:
    def back(centre: Point) -> Node:
        return thumb(None).keyed("taken_up").at(Box.around(centre, layout.PILE_CARD, layout.PILE_CARD / RATIO))

    count = shown.table.discard_size
    in_hand = back(layout.HAND).moved((index - (count - 1) / 2) * 14, 0)
    return shown.travel(back(layout.DISCARD), in_hand, during=stagger(index, count, 0.4), lift=-70)


def _catch(shown: ShownTable, lies: int, t: float) -> Node:
    lied = any(shown.honesty(laid) is Honesty.LIE for laid in shown.table.opened)
    text = phrase("board.lies", count=lies) if lied else phrase("board.misplaced")
    notice = tag(text, CORAL, NIGHT, icon="icon/mask" if lied else "icon/swap", size=TEXT_L)
    return notice.at(layout.CAUGHT.moved(0, -14 * ease_out(t)))


def _announce(shown: ShownTable, aside: Event, t: float) -> Node:
    entry = aside_entry(aside, shown.players)
    assert entry
    icon = "icon/eye" if isinstance(aside, Peeked) else "icon/flag" if isinstance(aside, Resigned) else "icon/swap"
    drop = 40 * (1 - ease_out(span(t, 0, 0.2)))
    return tag(entry.text, AMBER, INK, icon=icon, size=TITLE_XL).at(layout.NOTICE.moved(0, drop))


def _escape(shown: ShownTable, road: Box, t: float) -> Node:
    loot = shown.table.loot
    car = max(KEY_OF, key=lambda car: (car in loot) + (KEY_OF[car] in loot))
    return Art(f"getaway/{car}").at(road._replace(x=mix(layout.ESCAPE_START, layout.ESCAPE_END, t**2)))


def _police(road: Box, t: float) -> Node:
    return Art("getaway/police-car").at(road._replace(x=mix(road.x, layout.POLICE_STOP, ease_out(t))))
