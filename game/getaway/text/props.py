"""What lies round a decision on a small screen: the offer's slots, or the hotel."""

from game.getaway.pieces import COLUMNS, ROOMS, Slot
from game.getaway.text import aids
from game.getaway.text.words import BACK, phrase, slot_name
from game.getaway.view import Step, Table
from game.session.description import Band, Place, Props

_BANDS = {Slot.SAFETY: ("icon/shield", "green"), Slot.TRAP: ("icon/jaws", "crimson")}


def band(slot: Slot) -> Band:
    return Band(slot_name(slot), *_BANDS[slot])


def props(table: Table, step: str) -> Props:
    match step:
        case Step.OFFER:
            return Props(places=tuple(_slot(slot, None) for slot in tuple(Slot)[: table.hand_size]))
        case Step.DECLARE:
            return Props(places=tuple(_slot(slot, BACK) for slot in table.slots))
        case Step.HIDE | Step.CAMERA | Step.LIGHT | Step.RAID:
            return Props(places=tuple(_room(table, room) for room in ROOMS), columns=len(COLUMNS))
    return Props()


def _slot(slot: Slot, art: str | None) -> Place:
    return Place(slot, slot_name(slot), art, band=band(slot), sideways=slot is Slot.TRAP)


def _room(table: Table, room: str) -> Place:
    return Place(room, phrase("hide.room", room=room), aids.room_art(aids.room_state(table, room)))
