"""Easy and normal: heuristics that put a price on each card and do not search ahead."""

from collections import Counter
from dataclasses import replace
from functools import cached_property
from math import exp
from random import Random

from game.core.bots import Bot
from game.core.model import Move, Remark
from game.getaway.bots.credence import Credence
from game.getaway.bots.levels import Skill
from game.getaway.bots.sensible_moves import Moves, sensible
from game.getaway.deduction.reading import Reading, key_in_play, missing, read
from game.getaway.pieces import CRIMINAL, KEY_OF, KEYS, TURNS, Card, Laid, Slot, deck, escapes, named, without
from game.getaway.rules import DECLARATIONS
from game.getaway.talk import Reply, awaited, exchanges, replying
from game.getaway.view import GetawayView

# Prices are rough changes in the criminal's chance of winning.
_PROGRESS = {1: 0.6, 2: 0.3, 3: 0.2}  # A needed card, by how many are missing.
_SPARE = 0.03
_LIE = 0.05
_OUTBURST = 0.1
_NEVER = -1_000
_PRIOR = 4  # How many observations a first impression of the opponent is worth.
_USUAL: dict[tuple[Slot, ...], float] = dict(zip(DECLARATIONS.values(), (0.1, 0.35, 0.15, 0.4), strict=True))


class HeuristicBot(Bot):
    def __init__(self, skill: Skill) -> None:
        self.skill = skill

    def move(self, view: GetawayView, legal: Moves, rng: Random) -> Move:
        moves = sensible(view.table, legal)
        # Rooms and keys are all alike, so any preference among them could only be exploited.
        if len(moves) == 1 or moves[0].verb in ("hide", "box", "light", "camera"):
            return rng.choice(moves)
        reading = read(view) if self.skill.remembers else _at_a_glance(view)
        judge = self.judge(view, replace(reading, key=key_in_play(view, reading)))
        scores = [judge.score(move) for move in moves]
        best = max(scores)
        return rng.choices(moves, [exp((score - best) / self.skill.noise) for score in scores])[0]

    def judge(self, view: GetawayView, reading: Reading) -> "Judge":
        return Judge(view, reading, self.skill)

    def remark(self, view: GetawayView, rng: Random) -> Remark | None:
        """Answer a pitch with what it makes of it."""
        made = exchanges(view.events)
        now = awaited(made)
        if view.viewer != CRIMINAL or not now or not now.pitch or now.reply:
            return None
        return replying(Reply.TRUST if Credence(made, self.skill.trusts).believes else Reply.DOUBT)


def _at_a_glance(view: GetawayView) -> Reading:
    """What someone makes of the table who sees the loot and has forgotten the rest."""
    table = view.table
    key = next((key for key in KEYS if key in table.loot), None)
    cards = without(deck(table.tenth), *table.loot, *table.removed, *(without(KEYS, key) if key else ()))
    return Reading(key, cards, told=Counter(), declared=Counter())


class Judge:
    """Scores moves for whoever makes them."""

    def __init__(self, view: GetawayView, reading: Reading, skill: Skill) -> None:
        self.view = view
        self.table = view.table
        self.reading = reading
        self.skill = skill
        self.short = missing(view.table.loot, reading.key)
        self.price = {card: self._price(card) for card in Card}

    def score(self, move: Move) -> float:
        match move.verb:
            case "offer":
                return -self._offer_cost(*move.words)
            case "open":
                return sum(map(self._opening_gain, DECLARATIONS[move.words[0]]))
            case "outburst":
                return -_NEVER if self.table.slots else _OUTBURST
            case "remove":
                return self._riddance(card) if (card := named(move)) else 0
            case "take":
                return self._loss(card) if (card := named(move)) else _NEVER
            case "raid":
                return self._raid_gain()
        return 0

    def _price(self, card: Card) -> float:
        table = self.table
        key = self.reading.key
        rooms = len(table.possible_rooms)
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
        return _PROGRESS[max(1, self.short)] * (0.6 if card in KEY_OF and not key else 1)

    def _loss(self, card: Card) -> float:
        """What the criminal loses with a card of the loot. Money is the easiest to replace if there are two."""
        short = missing(without(self.table.loot, card), self.reading.key)
        if short == self.short:
            return 0
        return _PROGRESS[short] * (0.6 if card is self.table.tenth else 1) + (0.1 if short > 1 else 0)

    def _riddance(self, card: Card) -> float:
        return _NEVER if self.price[card] > _SPARE else -self.price[card]

    @cached_property
    def _declarations(self) -> dict[tuple[Slot, ...], float]:
        """How likely the criminal is to make each."""
        declared = self.reading.declared
        total = declared.total() + _PRIOR
        return {slots: (declared[frozenset(slots)] + _PRIOR * usual) / total for slots, usual in _USUAL.items()}

    @cached_property
    def _risks(self) -> dict[Slot, dict[str, float]]:
        """What it costs the negotiator to lay each card in each slot."""
        opened = {slot: sum(odds for slots, odds in self._declarations.items() if slot in slots) for slot in Slot}
        # Every card has to be laid in the end, so holding one back only puts off its cost.
        later = sum(opened.values()) / len(Slot) if self.skill.remembers else 0
        risks = {}
        for slot in Slot:
            extra = opened[slot] - later
            lie = opened[slot] * _LIE + self.skill.qualm
            risks[slot] = {str(card): extra * self.price[card] + lie * Laid(slot, card).lie for card in Card}
        return risks

    def _offer_cost(self, safety: str, trap: str) -> float:
        cost = self._risks[Slot.SAFETY][safety] + self._risks[Slot.TRAP][trap]
        if self.short == 2 and escapes((*self.table.loot, Card(safety), Card(trap))):
            cost += self._declarations[Slot.SAFETY, Slot.TRAP] * _PROGRESS[2]
        if self.skill.remembers and Card.INFILTRATION in (safety, trap):
            # It takes back a card that is opened with it.
            guarded = max(0, self.price[Card(safety)], self.price[Card(trap)])
            cost -= self._declarations[Slot.SAFETY, Slot.TRAP] * guarded
        return cost

    @cached_property
    def _credence(self) -> Credence:
        return Credence(exchanges(self.view.events), self.skill.trusts)

    def _opening_gain(self, slot: Slot) -> float:
        table = self.table
        told = self.reading.told
        lies = (told[slot, True] + _PRIOR * self.skill.expects_lies) / (told[slot, True] + told[slot, False] + _PRIOR)
        cards = [Laid(slot, card) for card in self.reading.maybe_offered]
        # Either key, while both are possible, counts for half.
        odds = [
            (lies if laid.lie else 1 - lies)
            * (0.5 if laid.card in KEYS and not self.reading.key else 1)
            * self._credence.odds(laid)
            for laid in cards
        ]
        # In the last turn, a card left shut is gone for good and caution wins nothing.
        boldness = 2 if table.turn == TURNS else 1
        gains = [max(self.price[laid.card], self.price[laid.card] * boldness) + _LIE * laid.lie for laid in cards]
        return sum(odd * gain for odd, gain in zip(odds, gains, strict=True)) / sum(odds)

    def _raid_gain(self) -> float:
        rooms = len(self.table.possible_rooms)
        if rooms > self.skill.raids_at:
            return _NEVER
        return 1 / rooms - (0.35 + 0.15 * self.short)
