"""What the seventh rival learns from a player's finished games, whose endings showed every card."""

from collections import Counter
from collections.abc import Iterable, Iterator

from game.core.model import Seat
from game.core.setup import Notes
from game.getaway import events as ev
from game.getaway.pieces import CRIMINAL, Slot
from game.getaway.rivals.offering import better_slot
from game.getaway.talk import exchanges
from game.getaway.view import GetawayView

OPENS = "opens"  # The cards that the player opened, by slot.
LAYS = "lays"  # The player's offers, by the slot of the better card.
_PITCHES = {True: "pitches_true", False: "pitches_false"}


def study(games: Iterable[tuple[GetawayView, Seat]]) -> Notes:
    """Count what a player did, from hindsight's view of each game and the player's seat in it."""
    counts = Counter[str]()
    for view, seat in games:
        counts.update(_as_criminal(view) if seat == CRIMINAL else _as_negotiator(view))
    return tuple(sorted(counts.items()))


def _as_criminal(view: GetawayView) -> Iterator[str]:
    return (f"{OPENS}_{laid.slot}" for each in exchanges(view.events) for laid in each.opened or ())


def _as_negotiator(view: GetawayView) -> Iterator[str]:
    chosen = (event.offer for event in view.events if isinstance(event, ev.OfferChosen))
    pairs = (offer for offer in chosen if len(offer) == len(Slot))
    for offer, said in zip(pairs, exchanges(view.events), strict=True):
        if slot := better_slot(offer):
            yield f"{LAYS}_{slot}"
        if said.pitch:
            yield _PITCHES[said.pitch.fits(offer)]


def pitches(notes: Notes) -> dict[bool, int]:
    """Count the player's pitches, by whether they were true."""
    return {true: dict(notes).get(name, 0) for true, name in _PITCHES.items()}


def mostly_honest(notes: Notes) -> bool:
    counts = pitches(notes)
    return counts[True] >= counts[False]


def counts_of(notes: Notes, topic: str) -> dict[Slot, int]:
    return {slot: dict(notes).get(f"{topic}_{slot}", 0) for slot in Slot}


def favourite(notes: Notes, topic: str) -> Slot:
    """Give the slot that the player prefers. With nothing to go on, it is the one that most beginners do."""
    counts = counts_of(notes, topic)
    return Slot.TRAP if counts[Slot.TRAP] > counts[Slot.SAFETY] else Slot.SAFETY
