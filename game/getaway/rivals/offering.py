"""The rivals' habits as negotiator: how they lay an offer, and what they say over it."""

from collections.abc import Sequence
from itertools import product
from statistics import mean

from game.getaway.pieces import KEY_OF, KEYS, TYPE, Card, Laid, Slot
from game.getaway.talk import Exchange, Manner, Patter, Pitch, true_pitch

Offer = Sequence[Laid]
Patters = Sequence[Patter | None]

EVERY_OFFER = tuple(tuple(map(Laid, Slot, cards)) for cards in product(Card, repeat=len(Slot)))


def worth(card: Card) -> int:
    """Rank a card as a criminal would at a glance: a key, a car, money, food, a trap."""
    ranks = (KEYS, tuple(KEY_OF), (Card.MONEY,), (Card.FOOD,))
    return next((len(ranks) - place for place, cards in enumerate(ranks) if card in cards), 0)


def better_slot(offer: Offer) -> Slot | None:
    """Give the slot of the card that is worth more, unless they are worth the same."""
    worse, better = sorted(offer, key=lambda laid: worth(laid.card))
    return better.slot if worth(better.card) > worth(worse.card) else None


def routine_slot(number: int) -> Slot:
    return Slot.SAFETY if number % 2 else Slot.TRAP


class Offering:
    """No habit at all. A habit overrides `lays`, `says` or both."""

    def lays(self, number: int, offer: Offer) -> bool:
        """Tell whether it would make this offer as the turn's offer of that number."""
        return True

    def says(self, made: Sequence[Exchange], offer: Offer) -> Patters:
        """List what it may say over this offer, the last of those `made`. Each entry is as likely as any other."""
        return [None]

    def likelihood(self, made: Sequence[Exchange], offer: Offer) -> float:
        """Give the chance that the table would have heard what it did, had the last offer been this one."""
        says = self.says(made, offer)
        return self.lays(made[-1].number, offer) * says.count(made[-1].patter) / len(says)

    def shown(self, made: Sequence[Exchange]) -> bool:
        """Tell whether the opened cards of the last offer fit the habit better than chance would have."""
        opened = set(made[-1].opened or ())
        fits = {offer: self.likelihood(made, offer) for offer in EVERY_OFFER}
        return mean(fit for offer, fit in fits.items() if opened <= set(offer)) > mean(fits.values())


def _false_pitches(offer: Offer) -> list[Patter]:
    return [Patter(Manner.PITCH, pitch) for pitch in Pitch if not pitch.fits(offer)]


class GrowlsOverTraps(Offering):
    """Growls when a trap is on the table, and never lays one in its own slot beside a safe card."""

    def lays(self, number: int, offer: Offer) -> bool:
        return true_pitch(offer) is not Pitch.SAFETY

    def says(self, made: Sequence[Exchange], offer: Offer) -> Patters:
        trapped = any(TYPE[laid.card] is Slot.TRAP for laid in offer)
        return [Patter(Manner.GROWL) if trapped else None]


class LaysByRoutine(Offering):
    def lays(self, number: int, offer: Offer) -> bool:
        return better_slot(offer) in (routine_slot(number), None)


class NeverLiesTwice(Offering):
    """A false pitch, then a true one, and so on through the game."""

    def says(self, made: Sequence[Exchange], offer: Offer) -> Patters:
        return _false_pitches(offer) if len(made) % 2 else [Patter(Manner.PITCH, true_pitch(offer))]


class HumsOverWheels(Offering):
    """Hums when a key or a car is on the table, and keeps the better card in the TRAP slot then."""

    def lays(self, number: int, offer: Offer) -> bool:
        return not self._wheels(offer) or better_slot(offer) is not Slot.SAFETY

    def says(self, made: Sequence[Exchange], offer: Offer) -> Patters:
        return [Patter(Manner.HUM) if self._wheels(offer) else None]

    def _wheels(self, offer: Offer) -> bool:
        return any(laid.card in KEYS or laid.card in KEY_OF for laid in offer)


class GushesOverTruth(Offering):
    """Half its pitches gush and are true. The others are wrong about the TRAP card alone."""

    def says(self, made: Sequence[Exchange], offer: Offer) -> Patters:
        fib = next(pitch for pitch in Pitch if pitch.fits(offer[:1]) and not pitch.fits(offer))
        return [Patter(Manner.PITCH, fib), Patter(Manner.GUSH, true_pitch(offer))]


class SaysTheOpposite(Offering):
    def says(self, made: Sequence[Exchange], offer: Offer) -> Patters:
        return [Patter(Manner.PITCH, true_pitch(offer).opposite)]


class HidesTheBetterCard(Offering):
    """Lays the better card in one slot: the one that this player has opened less often."""

    def __init__(self, slot: Slot) -> None:
        self.slot = slot

    def lays(self, number: int, offer: Offer) -> bool:
        return better_slot(offer) in (self.slot, None)
