"""Turns a view into the inputs of the negotiator's network and the analyst's, as tools/train_getaway/rules.c does.

The two colours are alike, so a card is named by its part in an escape: the key in play, the car that it fits, or the
other car. Until the key is seen, the criminal cannot tell the cars apart and takes the first one seen for the fit.
"""

from collections import Counter
from collections.abc import Iterable

from game.core.model import Move, Seat
from game.getaway.networks.history import History
from game.getaway.pieces import KEY_OF, KEYS, NEGOTIATOR, ROOMS, TURNS, Card, without
from game.getaway.rules import DECLARATIONS
from game.getaway.view import GetawayView, Step

KEY, CAR, OTHER_CAR, MONEY, FOOD, INFILTRATION, LIGHT, CAMERA = range(8)
CARDS = NO_CARD = 8
INPUTS = 477
# The outputs. A declaration is numbered by its slots. An offer has three: its pair's and one for each card.
OUTBURST = 4
WAIT = 5
REMOVE = 6
TAKE = 16
RAID = 26
CONTINUE = 27
BASE = 31
OFFER = 32
OFFER_BLOCK = CARDS * CARDS + 2 * CARDS
STEPS = (
    Step.WINDOW,
    Step.DECLARE,
    Step.REACT,
    Step.REMOVE,
    Step.OFFER,
    Step.TAKE,
    Step.LIGHT,
    Step.CAMERA,
    Step.RAID,
)
_MOST_OFFERS = 5
_CARS = tuple(KEY_OF)
PLAIN_PARTS = {
    Card.MONEY: MONEY,
    Card.FOOD: FOOD,
    Card.INFILTRATION: INFILTRATION,
    Card.LIGHT: LIGHT,
    Card.CAMERA: CAMERA,
}
_OUTPUTS = {"outburst": OUTBURST, "wait": WAIT, "raid": RAID, "continue": CONTINUE}


class Position:
    """One decision as a side's networks read it. The criminal's reading uses only what the table knows."""

    def __init__(self, view: GetawayView, side: Seat) -> None:
        history = History(view)
        key = history.key
        if side == NEGOTIATOR:
            assert view.known.boxed_key
            key = without(KEYS, view.known.boxed_key)[0]
        fit = next((car for car in _CARS if KEY_OF[car] is key), history.first_car or _CARS[0])
        self._cars = (fit, *without(_CARS, fit))
        self._parts: dict[str, int] = {str(card): part for card, part in PLAIN_PARTS.items()}
        self._parts |= {fit: CAR, self._cars[1]: OTHER_CAR, KEYS[0]: KEY, KEYS[1]: KEY}
        self.inputs: list[int] = []  # Those that are on.
        self._base = 0
        self._encode_table(view, history)
        self._encode_history(view, history)
        if side == NEGOTIATOR:
            self._add_pile(view.known.hand)
            face_down = [self._parts[laid.card] + 1 for laid in view.known.offer[: history.face_down]]
            for value in (*face_down, 0, 0)[:2]:
                self._add_maybe(CARDS, value)

    def outputs(self, move: Move) -> tuple[int, ...]:
        """List the outputs that add up to a move's score. A search and a lone card have none."""
        match move.verb, move.words:
            case "offer", (safety, trap):
                first = self._parts[safety]
                second = self._parts[trap]
                singles = OFFER + CARDS * CARDS
                return OFFER + first * CARDS + second, singles + first, singles + CARDS + second
            case "open", (word,):
                return (tuple(DECLARATIONS).index(word),)
            case "remove", (word,):
                return (REMOVE + self._parts.get(word, NO_CARD),)
            case "take", (word,):
                return (TAKE + self._parts.get(word, FOOD),)
        return (_OUTPUTS[move.verb],)

    def _encode_table(self, view: GetawayView, history: History) -> None:
        table = view.table
        key_seen = history.key is not None
        assert table.decision
        turn = table.turn - 1
        rooms = table.possible_rooms
        loot = sum({1 << self._parts[card] for card in table.loot})
        self._add_one_of(2 * len(STEPS), 2 * STEPS.index(Step(table.decision.kind)) + key_seen)
        self._add_one_of(2 * CARDS, 2 * self._parts[table.tenth] + table.anytime)
        self._add_one_of(TURNS * 4, turn * 4 + table.distrust)
        self._add_one_of(TURNS * len(ROOMS), turn * len(ROOMS) + len(rooms) - 1)
        self._add_one_of(TURNS * 10, turn * 10 + table.hand_size)
        self._add_one_of(TURNS * 32, turn * 32 + 2 * loot + key_seen)
        self._add_maybe(5, len(rooms) - len({room[1] for room in rooms}))  # Columns with both rooms left.
        self._add_maybe(2, sum(laid.lie for laid in table.opened))
        self._add_maybe(_MOST_OFFERS + 1, history.shown_at)
        self._add_maybe(1, history.face_down == 1)
        self._add_pile(table.loot)
        self._add_pile(table.removed)
        self._add_pile(laid.card for laid in table.pending)
        self._add_pile(history.maybe_offered.elements(), history.face_down)
        same_as_offered = history.face_down and not history.shown_at
        self._add_pile(history.maybe_held.elements(), 0 if same_as_offered else table.hand_size)

    def _encode_history(self, view: GetawayView, history: History) -> None:
        assert view.table.decision
        slots = [] if view.table.decision.kind == Step.RAID else history.slots
        for entry in slots + [False] * (2 * _MOST_OFFERS - len(slots)):
            self._add_maybe(CARDS + 1, entry * (NO_CARD + 1) if isinstance(entry, bool) else self._parts[entry] + 1)
        self._add_one_of(36, 6 * slots[::2].count(True) + slots[1::2].count(True))
        # These hint at which car fits, so they are dropped once the key has been seen.
        for car in self._cars:
            self._add_maybe(2 * _MOST_OFFERS, 0 if history.key else history.car_opened.get(car, 0))
        for card in (*self._cars, Card.MONEY):
            self._add_maybe(1, not history.key and card in history.taken)

    def _add_one_of(self, size: int, value: int) -> None:
        self._add_maybe(size, value + 1)

    def _add_maybe(self, size: int, value: int) -> None:
        """Add `size` inputs, and turn on the one numbered `value` from 1, or none for 0."""
        if value:
            self.inputs.append(self._base + value - 1)
        self._base += size

    def _add_pile(self, cards: Iterable[Card], most: int = 2) -> None:
        for part, copies in Counter(self._parts[card] for card in cards).items():
            self.inputs += (self._base + 2 * part + copy for copy in range(min(copies, most)))
        self._base += 2 * CARDS
