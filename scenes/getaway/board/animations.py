"""Cards on their way across the table, over all else."""

from functools import partial

from game.core.model import Ended, Event, Peeked, Resigned, Substituted
from game.getaway import events as ev
from game.getaway.pieces import CRIMINAL, KEY_OF, Card, Laid, Slot
from game.getaway.text.honesty import Honesty
from game.getaway.text.log import winner
from game.getaway.text.timing import TURN_UP
from game.getaway.text.words import phrase
from game.session.log import aside_entry
from scenes.getaway.board import layout
from scenes.getaway.board.loot import loot_box
from scenes.getaway.board.shown_table import ShownTable
from scenes.getaway.pieces.cards import ANGLE, HEIGHT, RATIO, WIDTH, card_at, thumb, titled
from scenes.getaway.pieces.slots import laid_card
from scenes.ui.geometry import STAGE, Box, Point
from scenes.ui.layout import Art, Child, Node, Pose, Stack
from scenes.ui.motion import ease, ease_out, flip, glide, hump, mix, overshoot, shake, span, stagger, staggered
from scenes.ui.sizes import TEXT_L, TITLE_XL
from scenes.ui.theme import AMBER, CORAL, INK, NIGHT
from scenes.ui.widgets import tag

_SMALL = layout.PILE_CARD / WIDTH


def animation(shown: ShownTable) -> Child:
    match shown.event:
        case ev.Boxed():
            return shown.moving(partial(_box_key, shown.exposed.boxed_key))
        case ev.Offered(slots):
            return shown.moving(partial(_lay, shown, slots))
        case ev.Opened(opened):
            return Stack(*(shown.moving(partial(_turn_up, shown, laid)) for laid in opened))
        case ev.Looted(laid):
            place = loot_box(shown.context.view, laid.card)
            return shown.moving(partial(_leaving, laid.slot, laid.card, end=place.centre, zoom=place.h / HEIGHT))
        case ev.Infiltrated(laid, Card() as taken):
            return Stack(_discard(shown, laid.slot, laid.card, during=(0.65, 1)), _seize(shown, taken))
        case ev.Lit(laid) | ev.Filmed(laid):
            return _discard(shown, laid.slot, laid.card, during=(0.85, 1))
        case ev.Resolved(laid):
            return _discard(shown, laid.slot, laid.card, during=(0.5, 1))
        case ev.Distrusted(lies):
            return shown.moving(partial(_catch, shown, lies))
        case ev.Cleared(slots):
            turns = {slot: stagger(index, len(slots), 0.7) for index, slot in enumerate(slots)}
            return Stack(*(_discard(shown, slot, shown.card(slot), during=turns[slot]) for slot in slots))
        case ev.Continued():
            return Stack(*(_take_up(shown, index) for index in range(shown.table.discard_size)))
        case Peeked() | Substituted() | Resigned() as aside:
            return shown.moving(partial(_announce, shown, aside))
        case Ended(outcome):
            return shown.moving(partial(_escape, shown) if winner(outcome) == CRIMINAL else _police)
    return None


def _leaving(slot: Slot, card: Card | None, t: float, *, end: Point, zoom: float = _SMALL) -> Node:
    """Make a card on its way from its slot to where it lies upright and smaller."""
    # It straightens as it sets off, since a turning card is the dearest thing to draw.
    pose = Pose(ANGLE[slot] * (1 - ease(span(t, 0, 0.4))), mix(1, zoom, ease(t)))
    return card_at(glide(layout.SLOTS[slot].centre, end, t), card, pose)


def _discard(shown: ShownTable, slot: Slot, card: Card | None, *, during: tuple[float, float]) -> Node:
    return shown.moving(lambda t: _leaving(slot, card, span(t, *during), end=layout.DISCARD))


def _lay(shown: ShownTable, slots: tuple[Slot, ...], t: float) -> Node:
    left = {slot: 1 - staggered(t, index, len(slots), share=0.6) for index, slot in enumerate(slots)}
    return Stack(*(_leaving(slot, shown.card(slot), left[slot], end=layout.HAND) for slot in slots))


def _box_key(key: Card | None, t: float) -> Node:
    pose = Pose(zoom=mix(_SMALL, 0.21, t) + 0.3 * hump(t))
    return card_at(glide(layout.HAND, layout.OUT_OF_PLAY, t, lift=-90), key, pose)


def _turn_up(shown: ShownTable, laid: Laid, t: float) -> Node:
    slot = layout.SLOTS[laid.slot]
    if stamped := span(t, TURN_UP + 0.12, TURN_UP + 0.22):
        return laid_card(laid.slot, laid.card, shown.honesty(laid), stamped=overshoot(stamped)).at(slot)
    turning = span(t, TURN_UP - 0.08, TURN_UP + 0.08)
    squeeze, turned = flip(turning)
    trembling = slot.moved(5 * shake(span(t, 0, TURN_UP - 0.08), 7), -18 * hump(turning))
    card = laid.card if turned else shown.card(laid.slot)
    return card_at(trembling.centre, card, Pose(ANGLE[laid.slot], squeeze=squeeze))


def _seize(shown: ShownTable, card: Card) -> Node:
    place = loot_box(shown.view, card)
    held = titled(card).keyed("seized").at(place)
    discarded = titled(card).keyed("seized").posed(Pose(zoom=0.45)).at(Box.around(layout.DISCARD, place.w, place.h))
    return shown.travel(held, discarded, during=(0.1, 0.7))


def _take_up(shown: ShownTable, index: int) -> Node:
    def back(centre: Point) -> Node:
        return thumb(None).keyed("taken_up").at(Box.around(centre, layout.PILE_CARD, layout.PILE_CARD / RATIO))

    count = shown.table.discard_size
    in_hand = back(layout.HAND).moved((index - (count - 1) / 2) * 14, 0)
    return shown.travel(back(layout.DISCARD), in_hand, during=stagger(index, count, 0.4), lift=-70)


def _catch(shown: ShownTable, lies: int, t: float) -> Node:
    caught = any(shown.honesty(laid) is Honesty.LIE for laid in shown.table.opened)
    text = phrase("board.lies", count=lies) if caught else phrase("board.misplaced")
    notice = tag(text, CORAL, NIGHT, icon="icon/mask" if caught else "icon/swap", size=TEXT_L)
    return notice.at(layout.CAUGHT.moved(0, -14 * ease_out(t)))


def _announce(shown: ShownTable, aside: Event, t: float) -> Node:
    entry = aside_entry(aside, shown.players)
    assert entry
    icon = "icon/eye" if isinstance(aside, Peeked) else "icon/flag" if isinstance(aside, Resigned) else "icon/swap"
    drop = 40 * (1 - ease_out(span(t, 0, 0.2)))
    return tag(entry.text, AMBER, INK, icon=icon, size=TITLE_XL).at(layout.NOTICE.moved(0, drop))


def _escape(shown: ShownTable, t: float) -> Node:
    loot = shown.table.loot
    car = max(KEY_OF, key=lambda car: (car in loot) + (KEY_OF[car] in loot))
    return Art(f"getaway/{car}").at(layout.DRIVING_CAR._replace(x=mix(layout.ESCAPE_START, STAGE.right + 150, t**2)))


def _police(t: float) -> Node:
    car = layout.DRIVING_CAR
    return Art("getaway/police-car").at(car._replace(x=mix(car.x, layout.POLICE_STOP, ease_out(t))))
