"""Works out from a view's events what the table remembers, for the trained networks to read."""

from collections import Counter
from collections.abc import Iterable

from game.getaway import events as ev
from game.getaway.pieces import KEY_OF, KEYS, Card, Slot, deck, without
from game.getaway.view import GetawayView


class History:
    """What the table remembers of the events. Either key is counted as the first."""

    def __init__(self, view: GetawayView) -> None:
        self.key: Card | None = None
        self.first_car: Card | None = None
        self.car_opened: dict[Card, int] = {}  # 1 + the number of the slot in its turn.
        self.taken: set[Card] = set()
        self.slots: list[Card | bool] = []  # Two for each answered offer: its card, True if shut, False if empty.
        self.face_down = 0
        self.shown_at = 0  # 1 + the offers answered before this turn's last outburst.
        self.maybe_offered: Counter[Card] = Counter()
        self._in_play = _pile(without(deck(view.table.tenth), KEYS[1]))
        self.maybe_held = self._in_play.copy()
        self.shown_since_offer = False
        for event in view.events:
            match event:
                case ev.Offered(slots):
                    self.face_down = len(slots)
                    self.maybe_offered = self.maybe_held.copy()
                case ev.Opened(cards):
                    self._open(dict(cards))
                case ev.Outburst(hand):
                    self.shown_at = 1 + len(self.slots) // 2
                    self.shown_since_offer = self.face_down > 0
                    self.maybe_held = _pile(hand)
                    self.maybe_offered -= self.maybe_held
                    self._see(hand)
                case ev.Removed(Card() as card):
                    self.maybe_held -= _pile([card])
                    self._in_play -= _pile([card])
                case ev.Looted(laid):
                    self._in_play -= _pile([laid.card])
                case ev.Infiltrated(_, Card() as card):
                    self._in_play += _pile([card])
                    self.taken.add(card)
                case ev.Continued():
                    self.maybe_held = self._in_play.copy()
                    self.slots = []
                    self.shown_at = 0

    def _open(self, cards: dict[Slot, Card]) -> None:
        for at, slot in enumerate(Slot):
            self.slots.append(cards.get(slot, at < self.face_down))
            if slot in cards:
                self._see([cards[slot]])
                self.car_opened[cards[slot]] = len(self.slots)
        if not self.shown_since_offer:
            self.maybe_held -= _pile(cards.values())
        self.face_down = 0
        self.maybe_offered = Counter()
        self.shown_since_offer = False

    def _see(self, cards: Iterable[Card]) -> None:
        for card in cards:
            if card in KEYS:
                self.key = card
            elif card in KEY_OF:
                self.first_car = self.first_car or card


def _pile(cards: Iterable[Card]) -> Counter[Card]:
    return Counter(KEYS[0] if card in KEYS else card for card in cards)
