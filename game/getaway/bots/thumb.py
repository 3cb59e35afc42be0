"""Easy and normal: rules of thumb that put a price on each card and look no further than the offer at hand."""

from dataclasses import dataclass, replace
from math import exp
from random import Random

from game.core.model import Move
from game.getaway.bots.reading import Reading, missing, read
from game.getaway.bots.sense import Moves, SensibleBot, named
from game.getaway.pieces import KEY_OF, KEYS, LOOT, TURNS, Card, Laid, Slot, deck, escapes, without
from game.getaway.rules import DECLARATIONS
from game.getaway.view import GetawayView, Table

# Prices are rough changes in the criminal's chance of winning.
_PROGRESS = {1: 0.6, 2: 0.3, 3: 0.2}  # A needed card, by how many are missing.
_SPARE = 0.03
_LIE = 0.05
_OUTBURST = 0.1
_NEVER = -1_000
_PRIOR = 4  # How many observations a first impression of the opponent is worth.


@dataclass(frozen=True, slots=True)
class Manner:
    remembers: bool  # The cards seen so far, and the opponent's habits.
    expects_lies: float  # In this share of the cards.
    qualm: float  # What a lie of its own costs it, beyond the distrust.
    noise: float  # Moves this far apart in price are easily confused.
    raids_at: int  # With this few rooms left it may gamble on a raid.


EASY = Manner(remembers=False, expects_lies=0.15, qualm=0.1, noise=0.15, raids_at=4)
NORMAL = Manner(remembers=True, expects_lies=0.4, qualm=0.0, noise=0.04, raids_at=2)


class ThumbBot(SensibleBot):
    def __init__(self, manner: Manner) -> None:
        self.manner = manner

    def choose(self, view: GetawayView, moves: Moves, rng: Random) -> Move:
        reading = read(view) if self.manner.remembers else _at_a_glance(view)
        if boxed := view.known.boxed_key:
            reading = replace(reading, key=without(KEYS, boxed)[0])
        judge = _Judge(view.table, reading, self.manner)
        scores = [judge.score(move) for move in moves]
        best = max(scores)
        return rng.choices(moves, [exp((score - best) / self.manner.noise) for score in scores])[0]


def _at_a_glance(view: GetawayView) -> Reading:
    """What someone makes of the table who sees the loot and has forgotten the rest."""
    table = view.table
    reading = read(replace(view, table=table._replace(discard_seen=(), pending=()), events=()))
    key = next((key for key in KEYS if key in table.loot), None)
    cards = without(deck(table.tenth), *table.loot, *table.removed)
    return replace(reading, key=key, maybe_held=cards, maybe_offered=cards)


class _Judge:
    """Scores moves for whoever makes them."""

    def __init__(self, table: Table, reading: Reading, manner: Manner) -> None:
        self.table, self.reading, self.manner = table, reading, manner
        self.price = {card: self._price(card) for card in Card}

    def score(self, move: Move) -> float:
        match move.verb:
            case "offer":
                return -self._offer_cost([Laid(slot, Card(word)) for slot, word in zip(Slot, move.words, strict=False)])
            case "open":
                return sum(map(self._opening_gain, DECLARATIONS[move.words[0]]))
            case "outburst":
                return _OUTBURST + (1 if self.table.slots else 0)
            case "remove":
                return self._riddance(card) if (card := named(move)) else 0
            case "take":
                return self._loss(card) if (card := named(move)) else _NEVER
            case "raid":
                return self._raid_gain()
        return 0

    def _price(self, card: Card) -> float:
        table, key = self.table, self.reading.key
        rooms, short = len(table.possible_rooms), missing(table.loot, key)
        match card:
            case Card.CAMERA:
                return -0.05 - 0.7 / rooms
            case Card.LIGHT:
                return -0.12 if rooms > 1 else 0
            case Card.INFILTRATION:
                return -0.03 - 0.6 * max(map(self._loss, table.loot), default=0)
            case Card.FOOD:
                return -_LIE if table.distrust else 0
        if card in table.loot or (key and KEY_OF.get(card, key) is not key):
            return _SPARE
        return _PROGRESS[max(1, short)] * (0.6 if card in KEY_OF and not key else 1)

    def _loss(self, card: Card) -> float:
        """What the criminal loses with a card of the loot. Money is the easiest to replace if there are two."""
        loot, key = self.table.loot, self.reading.key
        short = missing(without(loot, card), key)
        if short == missing(loot, key):
            return 0
        return _PROGRESS[short] * (0.6 if card is self.table.tenth else 1) + (0.1 if short > 1 else 0)

    def _riddance(self, card: Card) -> float:
        return _NEVER if self.price[card] > _SPARE else -self.price[card]

    def _offer_cost(self, offer: list[Laid]) -> float:
        declared = self.reading.declared
        cost = self.manner.qualm * sum(laid.lie for laid in offer)
        for slots in DECLARATIONS.values():
            chance = (declared[frozenset(slots)] + _PRIOR * _EXPECTED[slots]) / (declared.total() + _PRIOR)
            opened = [laid for laid in offer if laid.slot in slots]
            loot = (*self.table.loot, *(laid.card for laid in opened if laid.card in LOOT))
            gain = sum(self.price[laid.card] + _LIE * laid.lie for laid in opened)
            saved = any(laid.card is Card.INFILTRATION for laid in opened)
            cost += chance * (max(gain, _PROGRESS[1]) if escapes(loot) and not saved else gain)
        return cost

    def _opening_gain(self, slot: Slot) -> float:
        table, told = self.table, self.reading.told
        lies = (told[slot, True] + _PRIOR * self.manner.expects_lies) / (told[slot, True] + told[slot, False] + _PRIOR)
        cards = [Laid(slot, card) for card in self.reading.maybe_offered]
        # Either key, while both are possible, counts for half.
        odds = [
            (lies if laid.lie else 1 - lies) * (0.5 if laid.card in KEYS and not self.reading.key else 1)
            for laid in cards
        ]
        # In the last turn, a card left shut is gone for good and caution wins nothing.
        boldness = 2 if table.turn == TURNS else 1
        gains = [max(price, price * boldness) + _LIE * laid.lie for laid in cards for price in [self.price[laid.card]]]
        return sum(odd * gain for odd, gain in zip(odds, gains, strict=True)) / sum(odds)

    def _raid_gain(self) -> float:
        rooms, key = len(self.table.possible_rooms), self.reading.key
        if rooms > self.manner.raids_at:
            return _NEVER
        return 1 / rooms - (0.35 + 0.15 * missing(self.table.loot, key))


_EXPECTED: dict[tuple[Slot, ...], float] = dict(zip(DECLARATIONS.values(), (0.1, 0.35, 0.15, 0.4), strict=True))
