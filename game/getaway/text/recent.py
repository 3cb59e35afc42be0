"""What a view's latest events leave in sight: the last offer, the searchlight, the faces."""

from functools import lru_cache

from game.core.model import Aside, Ended, Event, Remark, Seat
from game.getaway import events as ev
from game.getaway.pieces import NEGOTIATOR, SIDES, Laid, Line, Slot
from game.getaway.text.honesty import Honesty, worst
from game.getaway.view import GetawayView


def this_turn(view: GetawayView) -> tuple[Event, ...]:
    events = view.events
    starts = (index for index in reversed(range(len(events))) if isinstance(events[index], ev.Continued))
    return events[next(starts, 0) :]


def last_offer(view: GetawayView) -> dict[Slot, Laid | None]:
    """Give the slots of this turn's latest offer once it is declared, each with its card if that was opened."""
    slots: tuple[Slot, ...] = ()
    declared: dict[Slot, Laid | None] = {}
    for event in this_turn(view):
        if isinstance(event, ev.Offered):
            slots = event.slots
            declared = {}
        elif isinstance(event, ev.Opened):
            declared = dict.fromkeys(slots) | {laid.slot: laid for laid in event.cards}
    return declared


def just_caught(view: GetawayView) -> tuple[Laid, ...]:
    """Give the cards last opened if one was in the wrong slot, until the table has something newer to talk about."""
    subjects = ev.Opened | ev.Offered | ev.Outburst | ev.Waited | ev.Continued
    latest = next((event for event in reversed(view.events) if isinstance(event, subjects)), None)
    return latest.cards if isinstance(latest, ev.Opened) and any(laid.lie for laid in latest.cards) else ()


def last_lit(view: GetawayView) -> Line | None:
    return next((event.line for event in reversed(view.events) if isinstance(event, ev.Lit)), None)


def last_aside(view: GetawayView) -> Event | None:
    """Give what has happened beside the moves since the last move, such as a look at secrets. Talk does not count."""
    event = next((event for event in reversed(view.events) if not isinstance(event, Remark)), None)
    return event if isinstance(event, Aside) else None


def mood(view: GetawayView, seat: Seat) -> str:
    """Choose a face from the public events alone. It lasts until the next offer."""
    return _moods(view)[seat - 1]


@lru_cache(maxsize=4)  # Each face asks, in every shot.
def _moods(view: GetawayView) -> tuple[str, str]:
    opened = tuple(filter(None, last_offer(view).values()))
    lied = worst(opened, view) is Honesty.LIE
    moods = "calm", "calm"  # The negotiator's and the criminal's.
    for event in this_turn(view):
        match event:
            case ev.Offered():
                moods = "calm", "calm"
            case ev.Opened() if lied:
                moods = "sheepish", "angry"
            case ev.Outburst():
                moods = "shocked", "angry"
            case ev.Removed(card) if card:
                moods = "sad", "smug"
            case ev.Looted() if not lied:
                moods = "calm", "smug"
            case ev.Fed() if not lied:
                moods = "glad", "glad"
            case ev.Infiltrated(_, taken) if taken:
                moods = "smug", "shocked"
            case ev.Lit(found=True) | ev.Filmed(found=True) | ev.Raided(found=True):
                moods = "smug", "shocked"
            case ev.Raided():
                moods = "shocked", "smug"
            case Ended(outcome):
                moods = ("glad", "sad") if outcome.winner == SIDES[NEGOTIATOR - 1] else ("sad", "glad")
    return moods
