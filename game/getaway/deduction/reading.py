"""What anyone who watched the whole game can work out: the boxed key, where cards may be, and both players' habits."""

from collections import Counter
from dataclasses import dataclass

from game.getaway import events as ev
from game.getaway.pieces import KEY_OF, KEYS, Card, Cards, Slot, deck, without
from game.getaway.view import GetawayView


@dataclass(frozen=True, slots=True)
class Reading:
    """Until a key has been seen, `maybe_offered` and `maybe_held` hold both keys."""

    key: Card | None  # The one that was not boxed.
    maybe_offered: Cards  # Empty unless an offer waits for its declaration.
    told: Counter[tuple[Slot, bool]]  # Opened cards, by slot and by whether they were lies.
    declared: Counter[frozenset[Slot]]  # Two-card offers, by the slots that were opened.
    maybe_held: Cards = ()


def read(view: GetawayView) -> Reading:
    table = view.table
    seen: set[Card] = set()
    told: Counter[tuple[Slot, bool]] = Counter()
    declared: Counter[frozenset[Slot]] = Counter()
    shown: Cards | None = None  # What is not yet accounted for of the hand last shown this turn.
    source: Cards | None = None  # The same when the offer was made.
    pair = shown_since_offer = False
    for event in view.events:
        match event:
            case ev.Offered(slots):
                source = shown
                pair = len(slots) > 1
                shown_since_offer = False
            case ev.Opened(cards):
                seen.update(laid.card for laid in cards)
                told.update((laid.slot, laid.lie) for laid in cards)
                declared[frozenset(laid.slot for laid in cards)] += pair
                if shown is not None and not shown_since_offer:
                    shown = without(shown, *(laid.card for laid in cards))
            case ev.Cleared():
                source = None
            case ev.Outburst(hand):
                seen.update(hand)
                shown = hand
                shown_since_offer = True
                source = source and without(source, *hand)
            case ev.Removed(Card() as card) if shown:
                shown = without(shown, card)
            case ev.Continued():
                shown = None

    key = next((key for key in KEYS if key in seen), None)
    boxed = [other for other in KEYS if key and other is not key]
    in_play = without(deck(table.tenth), *boxed, *table.loot, *table.removed)
    unseen = without(in_play, *table.discard_seen, *(laid.card for laid in table.pending))
    held = unseen if shown is None else shown
    offered: Cards = ()
    if table.slots and not table.opened:
        offered = (source or without(unseen, *held)) if shown_since_offer else held
    return Reading(key, offered, told=told, declared=declared, maybe_held=held)


def key_in_play(view: GetawayView, reading: Reading) -> Card | None:
    """The key that was not boxed, if this viewer knows."""
    boxed = view.known.boxed_key
    return without(KEYS, boxed)[0] if boxed else reading.key


def missing(loot: Cards, key: Card | None) -> int:
    """How many more cards an escape takes at the least, with that key or, if it is unknown, with either."""
    sets = [(Card.MONEY, car, its_key) for car, its_key in KEY_OF.items() if key in (None, its_key)]
    return min(sum(card not in loot for card in cards) for cards in sets)
