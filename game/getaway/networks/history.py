"""Works out from a view's events what the table remembers, for the trained networks to read."""

from collections import Counter
from collections.abc import Iterable

from game.getaway import events as ev
from game.getaway.deduction.reading import read
from game.getaway.pieces import KEY_OF, KEYS, Card, Slot
from game.getaway.view import GetawayView


class History:
    """What the table remembers of the events. Either key is counted as the first."""

    def __init__(self, view: GetawayView) -> None:
        reading = read(view)
        self.key = reading.key
        self.maybe_offered = _pile(reading.maybe_offered, self.key)
        self.maybe_held = _pile(reading.maybe_held, self.key)
        self.first_car: Card | None = None
        self.car_opened: dict[Card, int] = {}  # 1 + the number of the slot in its turn.
        self.taken: set[Card] = set()
        self.slots: list[Card | bool] = []  # Two for each answered offer: its card, True if shut, False if empty.
        self.face_down = 0
        self.shown_at = 0  # 1 + the offers answered before this turn's last outburst.
        self.shown_since_offer = False
        for event in view.events:
            match event:
                case ev.Offered(slots):
                    self.face_down = len(slots)
                case ev.Opened(cards):
                    self._open(dict(cards))
                case ev.Outburst(hand):
                    self.shown_at = 1 + len(self.slots) // 2
                    self.shown_since_offer = self.face_down > 0
                    self._see(hand)
                case ev.Infiltrated(_, Card() as card):
                    self.taken.add(card)
                case ev.Continued():
                    self.slots = []
                    self.shown_at = 0

    def _open(self, cards: dict[Slot, Card]) -> None:
        for at, slot in enumerate(Slot):
            self.slots.append(cards.get(slot, at < self.face_down))
            if slot in cards:
                self._see([cards[slot]])
                self.car_opened[cards[slot]] = len(self.slots)
        self.face_down = 0
        self.shown_since_offer = False

    def _see(self, cards: Iterable[Card]) -> None:
        self.first_car = self.first_car or next((card for card in cards if card in KEY_OF), None)


def _pile(cards: Iterable[Card], key: Card | None) -> Counter[Card]:
    """Count cards. Until a key has been seen they hold both, of which only one is in play."""
    return Counter(KEYS[0] if card in KEYS else card for card in cards if key or card is not KEYS[1])
