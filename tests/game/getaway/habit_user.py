"""A normal player who has read a rival's dossier. It sees only its own seat's view."""

from itertools import permutations

from game.getaway.bots.heuristic import HeuristicBot, Judge
from game.getaway.bots.levels import SKILLS
from game.getaway.deduction.reading import read
from game.getaway.pieces import NEGOTIATOR, Laid, Slot, offer_of
from game.getaway.rules import DECLARATIONS
from game.getaway.talk import Exchange, Manner, Patter, Pitch, awaited, exchanges

PATTERS = (None, *(Patter(Manner.PITCH, pitch) for pitch in Pitch))
_OUT_OF_CHARACTER = 0.001  # A hand may hold no offer that fits the habit.


class HabitUser(HeuristicBot):
    def __init__(self, habits):
        super().__init__(SKILLS["normal"])
        self.habits = habits

    def judge(self, view, reading):
        return KnowingJudge(view, reading, self.skill, self.habits)

    def remark(self, view, rng):
        made = exchanges(view.events)
        if view.viewer != NEGOTIATOR or not awaited(made) or made[-1].patter:
            return None
        costs = self.judge(view, read(view)).costs(made, view.known.offer)
        patter = min(costs, key=costs.get, default=None)
        return patter and patter.remark


class KnowingJudge(Judge):
    """Normal's prices, with the habit in place of normal's guess at what is laid or will be opened."""

    def __init__(self, view, reading, skill, habits):
        super().__init__(view, reading, skill)
        self.habits = habits
        self.made = exchanges(view.events)

    def score(self, move):
        table = self.table
        if move.verb == "offer":
            coming = [*self.made, Exchange(table.offers + 1, table.turn, table.distrust)]
            if costs := self.costs(coming, offer_of(move)):
                return -min(costs.values())
        if move.verb == "open" and len(table.slots) == len(Slot):
            offers = [tuple(map(Laid, Slot, cards)) for cards in permutations(self.reading.maybe_offered, 2)]
            odds = [self.habits.offering.likelihood(self.made, offer) + _OUT_OF_CHARACTER for offer in offers]
            gains = [self.gain(offer, move.words[0]) for offer in offers]
            return sum(odd * gain for odd, gain in zip(odds, gains, strict=True)) / sum(odds)
        return super().score(move)

    def gain(self, offer, word):
        return sum(self.price[laid.card] for laid in offer if laid.slot in DECLARATIONS[word])

    def costs(self, made, offer):
        """What the offer costs with each pitch that settles the answer. A card that stays shut is so much saved."""
        words = {patter: self.habits.declaring([*made[:-1], made[-1]._replace(patter=patter)]) for patter in PATTERS}
        return {patter: self.gain(offer, word) - self.gain(offer, "both") / 2 for patter, word in words.items() if word}
