"""Turns a view into the inputs of `old-hard`, and lists the moves that it scores.

The two colours are alike, so cards are recoloured to make the key in play, once the viewer knows it, the red one.
"""

from collections.abc import Iterable
from itertools import product

from game.core.model import Move
from game.getaway.bots.reading import Reading, key_in_play, missing
from game.getaway.pieces import LOOT, OUTBURST_AT, TENTHS, TURNS, Card, Cards, Slot, without
from game.getaway.rules import DECLARATIONS
from game.getaway.view import GetawayView, Step

CARDS = tuple(Card)
OTHER_COLOUR = {card: card for card in CARDS} | {
    Card.RED_KEY: Card.BLUE_KEY,
    Card.BLUE_KEY: Card.RED_KEY,
    Card.RED_CAR: Card.BLUE_CAR,
    Card.BLUE_CAR: Card.RED_CAR,
}
STEPS = (Step.OFFER, Step.TAKE, Step.RAID, Step.WINDOW, Step.DECLARE, Step.REMOVE)
MANY_ROOMS = 6  # More than one row's worth.
FIRST_IMPRESSION = 2  # Added to the count beneath every share, so that one sighting is not yet a habit.

_HELD = without(CARDS, Card.BLUE_KEY)
# By side. A lone card needs no choice, and all raids on a possible room are as good as each other.
MOVES = (
    (
        *(Move.of("offer", *pair) for pair in product(_HELD, _HELD) if pair[0] is not pair[1] or pair[0] in TENTHS),
        *(Move.of("take", card) for card in _HELD if card in LOOT),
        *(Move.of("take", "none"), Move("raid"), Move("continue")),
    ),
    (
        *(Move.of("open", word) for word in DECLARATIONS),
        *(Move("outburst"), Move("wait")),
        *(Move.of("remove", card) for card in (*_HELD, "none")),
    ),
)
INPUTS = (89, 76)  # By side.


def entry(move: Move, key: Card | None) -> Move:
    """The entry of MOVES that stands for a move."""
    if move.verb == "raid":
        return Move("raid")
    if key is not Card.BLUE_KEY:
        return move
    return Move.of(move.verb, *(OTHER_COLOUR[Card(word)] if word in CARDS else word for word in move.words))


def inputs(view: GetawayView, reading: Reading) -> list[float]:
    table, told, declared = view.table, reading.told, reading.declared
    assert table.decision
    key = key_in_play(view, reading)
    order = [OTHER_COLOUR[card] for card in CARDS] if key is Card.BLUE_KEY else CARDS

    def counts(cards: Cards) -> list[float]:
        return [cards.count(card) for card in order]

    rooms = len(table.possible_rooms)
    public = [
        *counts(reading.in_play),
        *counts(reading.maybe_held),
        *counts(reading.maybe_offered),
        *counts(table.loot)[: len(LOOT)],
        *_one_of(STEPS, table.decision.kind),
        *_one_of(range(1, TURNS + 1), table.turn),
        *_one_of(range(OUTBURST_AT + 1), table.distrust),
        *_one_of(range(1, MANY_ROOMS + 1), min(rooms, MANY_ROOMS)),
        *_one_of(range(len(CARDS) - 1), min(table.hand_size, len(CARDS) - 2)),
        *_one_of(range(1, 4), missing(table.loot, reading.key)),
        reading.key is not None,
        reading.hand_shown,
        len(table.slots) == 1 and not table.opened,
        2 / rooms,
        *(reading.passed[slot] / 2 for slot in Slot),
        *(share for slot in Slot for share in _shares([told[slot, False], told[slot, True]])),
        *_shares([declared[frozenset(slots)] for slots in DECLARATIONS.values()]),
    ]
    if not view.known.boxed_key:
        return public
    return [*public, *counts(view.known.hand), *_one_of(range(4), missing(table.loot, key))]


def _one_of(choices: Iterable[object], value: object) -> list[float]:
    return [choice == value for choice in choices]


def _shares(counts: list[int]) -> list[float]:
    return [2 * count / (sum(counts) + FIRST_IMPRESSION) for count in counts]
