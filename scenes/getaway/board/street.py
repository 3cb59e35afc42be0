"""Under the lamp: the offer in its slots, or the two ways of a plain decision."""

from game.getaway import events as ev
from game.getaway.pieces import Card, Laid, Slot
from game.getaway.text import facts
from game.getaway.text.honesty import Honesty
from game.getaway.text.words import phrase, title, told
from game.getaway.view import Step
from scenes.getaway.board import answers, layout
from scenes.getaway.board.choices import Choice
from scenes.getaway.board.shown_table import ShownTable
from scenes.getaway.pieces.cards import ANGLE, ICON, explaining, turned
from scenes.getaway.pieces.slots import HONESTY, RIM, laid_card, slot_frame
from scenes.ui.layout import Art, Child, Kept, Node, Pose, Stack
from scenes.ui.sizes import TEXT_L
from scenes.ui.theme import AMBER, CREAM, INK, MIST, NIGHT, faded
from scenes.ui.widgets import tag


def street(shown: ShownTable, choice: Choice | None) -> Node:
    lamp = Art("getaway/street-lamp").at(layout.STREET_LAMP)
    if choice and shown.step in (Step.WINDOW, Step.RAID):
        return Stack(lamp, answers.ways(shown, choice).at(layout.STREET))
    slots = offer(shown, choice, layout.PLACES)
    if choice and shown.step == Step.DECLARE:
        return Stack(lamp, slots, Stack(answers.both(choice, TEXT_L)).at(layout.BOTH))
    captions = (Stack(caption(shown, slot, TEXT_L)).at(box) for slot, box in layout.UNDER_SLOTS.items())
    return Stack(lamp, slots, *captions)


def offer(shown: ShownTable, choice: Choice | None, places: layout.Places) -> Node:
    """Make the two slots and, while the criminal declares, the controls behind their cards."""
    slots = [_slot(shown, slot, places.scale).at(box) for slot, box in places.slots.items()]
    if not (choice and shown.step == Step.DECLARE):
        return Stack(*slots)
    controls = (answers.card(choice, slot).at(places.slots[slot]) for slot in shown.table.slots)
    picks = (Stack(_picked(TEXT_L * places.scale)).at(places.slots[slot]) for slot in choice.slots)
    return Stack(*controls, *slots, *picks)


def _picked(size: float) -> Node:
    return tag(phrase("close_up.to_open"), AMBER, INK, size=size).at_most(h=size * 1.6).pinned(0.5, 0.82)


def _in_flight(shown: ShownTable) -> tuple[Slot, ...]:
    match shown.event:
        case ev.Opened(opened):
            return tuple(laid.slot for laid in opened)
        case ev.Resolved(laid):
            return (laid.slot,)
        case ev.Cleared(slots):
            return slots
    return ()


def _gone_from(shown: ShownTable) -> dict[Slot, Laid | None]:
    """Give the slots whose cards have left, each with its card if that was opened."""
    past = {} if isinstance(shown.event, ev.Offered | ev.Continued) else shown.last_offer
    return {slot: laid for slot, laid in past.items() if slot not in shown.table.slots}


def _slot(shown: ShownTable, slot: Slot, scale: float) -> Node:
    gone = _gone_from(shown)
    if past := gone.get(slot):
        frame = Kept(_with_a_ghost, slot, past.card, scale)
    elif slot not in shown.table.slots:
        frame = Kept(_vacant, slot, "icon/eye-closed" if slot in gone else ICON[slot], scale)
    elif slot in _in_flight(shown):
        frame = Kept(_left, slot, scale)
    else:
        laid = shown.laid(slot)
        frame = Kept(_filled, slot, shown.card(slot), shown.honesty(laid) if laid else None, scale)
    return frame.shows(shown.offer.get(slot))


def _with_a_ghost(slot: Slot, card: Card, scale: float) -> Node:
    """Make a slot whose card has gone. Its ghost stays, for the table to talk over."""
    ghost = turned(card, Pose(ANGLE[slot], opacity=0.65), scale).keyed(f"laid.{slot}")
    return slot_frame(slot, explaining(f"slot.{slot}", card, ghost), filled=False, scale=scale)


def _vacant(slot: Slot, icon: str, scale: float) -> Node:
    return slot_frame(slot, Art(icon, faded(RIM[slot], 0.45)).square(92 * scale), filled=False, scale=scale)


def _left(slot: Slot, scale: float) -> Node:
    return slot_frame(slot, scale=scale)


def _filled(slot: Slot, card: Card | None, honesty: Honesty | None, scale: float) -> Node:
    look = laid_card(slot, card, honesty, scale=scale)
    return slot_frame(slot, explaining(f"slot.{slot}", card, look), scale=scale)


def verdict(shown: ShownTable, laid: Laid, size: float) -> Node:
    """Say what the slot of a card that is face up claimed, and whether that was so."""
    honesty = shown.honesty(laid)
    fill, _ = HONESTY[honesty]
    return tag(phrase(f"street.said.{laid.slot}.{honesty}"), fill, NIGHT, size=size)


def caption(shown: ShownTable, slot: Slot, size: float, secrets: bool = False) -> Child:
    """Say what is claimed of a card or, once it is face up, whether that was true. `secrets` names a player's own."""
    if laid := shown.laid(slot) or _gone_from(shown).get(slot):
        return verdict(shown, laid, size)
    if slot not in shown.table.slots or slot in _in_flight(shown):
        return _unopened(size) if slot in _gone_from(shown) else None
    if own := next((laid for laid in shown.view.known.offer if laid.slot is slot and secrets), None):
        return tag(title(own.card), CREAM, INK, icon="icon/lock", size=size).shows(facts.own_offer(shown.view)[slot])
    if slot in shown.offer and shown.last_offer:
        return _unopened(size)
    return tag(told(shown.players, f"close_up.claim_{slot}"), NIGHT, RIM[slot], size=size)


def _unopened(size: float) -> Node:
    return tag(phrase("street.unopened"), NIGHT, MIST, icon="icon/eye-closed", size=size)
