"""What a view's latest events leave in sight."""

from game.core.model import Aside, Event
from game.getaway import events as ev
from game.getaway.pieces import TURNS, Laid, Slot, escapes
from game.getaway.view import GetawayView


def this_turn(view: GetawayView) -> tuple[Event, ...]:
    starts = [index for index, event in enumerate(view.events) if isinstance(event, ev.Continued)]
    return view.events[starts[-1] if starts else 0 :]


def last_offer(view: GetawayView) -> dict[Slot, Laid | None]:
    """The slots of this turn's latest declared offer, each with its card if that was opened."""
    slots: tuple[Slot, ...] = ()
    declared: dict[Slot, Laid | None] = {}
    for event in this_turn(view):
        if isinstance(event, ev.Offered):
            slots, declared = event.slots, {}
        elif isinstance(event, ev.Opened):
            declared = dict.fromkeys(slots) | {laid.slot: laid for laid in event.cards}
    return declared


def last_word(view: GetawayView) -> str | None:
    """Why the game is about to end, if nothing else remains to be shown."""
    table, event = view.table, next((event for event in reversed(view.events) if not isinstance(event, Aside)), None)
    if isinstance(event, ev.Raided) or table.found:
        return "found" if table.found else "missed"
    settled = isinstance(event, ev.Distrusted) or not any(laid.lie for laid in table.opened)
    if escapes(table.loot) and not table.pending and settled:
        return "escape"
    over = table.turn == TURNS and not table.hand_size
    return "time" if over and isinstance(event, ev.Cleared | ev.Removed) and not table.slots else None
