"""Turns a view into the inputs of the hard criminal's networks, as tools/train_getaway/criminal_inputs.c does.

A situation says where the cards are, but not how they came there. Few enough remain for the trainer to work out the
negotiator's best response exactly.
"""

from collections import Counter

from game.core.model import Move
from game.getaway.networks.criminal_network import ROOM_COUNTS, file_name
from game.getaway.networks.history import History
from game.getaway.networks.negotiator_inputs import OUTBURST, PLAIN_PARTS, STEPS, WAIT
from game.getaway.pieces import COLUMNS, KEY_OF, KEYS, OUTBURST_AT, Card
from game.getaway.rules import DECLARATIONS
from game.getaway.view import GetawayView, Step

_OUTPUTS = {"outburst": OUTBURST, "wait": WAIT}


class Situation:
    """One of the criminal's decisions. It holds only what the table knows."""

    def __init__(self, view: GetawayView) -> None:
        table = view.table
        history = History(view)
        assert table.decision
        held = history.maybe_held if table.hand_size else Counter()
        pending = Counter(laid.card for laid in table.pending)
        piles = (Counter(table.loot), Counter(table.removed), pending, history.maybe_offered, held)
        # Until the key is seen, the cars are told apart only by where they are.
        marks = {car: (KEY_OF[car] is history.key, [pile[car] for pile in piles]) for car in KEY_OF}
        self._cars = sorted(KEY_OF, key=marks.__getitem__, reverse=True)
        self._alike = marks[self._cars[0]] == marks[self._cars[1]]
        self._parts: list[tuple[Card, ...]] = [KEYS, *((card,) for card in (*self._cars, *PLAIN_PARTS))]
        rooms = len(table.possible_rooms)
        row = len(COLUMNS)
        self._lane = rooms - 1 if rooms <= row else max(rooms - 3, row)  # Six and seven count as eight.
        self.network = file_name(table.tenth == Card.MONEY, table.turn)

        flags = [flag for pile in piles for flag in (*self._holds(pile), pile[table.tenth] > 1)]
        for size, value in (
            (STEPS.index(Step.OFFER), STEPS.index(Step(table.decision.kind))),
            (OUTBURST_AT + 1, table.distrust),
            (10, table.hand_size),
            (3, history.face_down),
            (3, sum(laid.lie for laid in table.opened)),
            (len(PLAIN_PARTS), list(PLAIN_PARTS).index(table.tenth)),
            (16, sum(looted << part for part, looted in enumerate(self._holds(piles[0])))),
        ):
            flags += (each == value for each in range(size))
        flags += (history.key is not None, self._alike, history.shown_since_offer, table.anytime)
        self.features = (*flags, history.face_down > 0 and table.distrust == OUTBURST_AT, True)

    def output(self, move: Move) -> int:
        """Give the number of the output that scores a move with these rooms left."""
        if move.verb == "remove":
            card = self._cars[0] if self._alike and move.words[0] in self._cars else move.words[0]
            number = next((part for part, cards in enumerate(self._parts) if card in cards), len(self._parts))
        else:
            number = tuple(DECLARATIONS).index(move.words[0]) if move.words else _OUTPUTS[move.verb]
        return number * ROOM_COUNTS + self._lane

    def _holds(self, pile: Counter[Card]) -> list[bool]:
        return [any(pile[card] for card in cards) for cards in self._parts]
