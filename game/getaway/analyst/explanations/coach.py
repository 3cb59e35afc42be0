"""Fills in the coach's sentences."""

from collections.abc import Iterable, Sequence
from functools import cached_property

from assets.phrases import Phrase
from game.core.model import Move
from game.getaway.analyst.answers import Answer, answers
from game.getaway.analyst.chances import chances
from game.getaway.deduction.worlds import worlds
from game.getaway.pieces import Card, Cards, Slot, in_order
from game.getaway.view import GetawayView


class Coach:
    """Words sentences about one decision. `played` is None for a hint, and for a move that was the best."""

    def __init__(self, view: GetawayView, names: Sequence[str], played: Move | None, best: Move) -> None:
        self.view = view
        self.table = view.table
        self.seen = worlds(view)
        self.played = None if played == best else played
        self.best = best
        self.needs = {card for way in self.seen.ways for card in way.needs}
        self._names = names

    @cached_property
    def answers(self) -> tuple[Answer, ...]:
        return answers(self.view, self.best)

    @property
    def useful_loot(self) -> set[Card]:
        """The loot that some escape uses, and that has no spare copy there."""
        used = {card for way in self.seen.ways for card in (way.key, way.car, Card.MONEY)}
        return {card for card in used if self.table.loot.count(card) == 1}

    def opens(self, slot: Slot) -> float:
        """Give how often a good criminal opens a slot of the next offer."""
        return sum(answer.share for answer in self.answers if slot in answer.slots)

    def threats(self, cards: Cards) -> list[Card]:
        """Keep the cards that would do the criminal harm if opened now, the worst first."""
        table = self.table
        harmful = {Card.CAMERA: True, Card.INFILTRATION: bool(table.loot), Card.LIGHT: len(table.possible_rooms) > 1}
        return [card for card, harms in harmful.items() if harms and card in cards]

    def advise(self, key: str, **values: object) -> Phrase:
        """Make a sentence, which may also name the players and the number of rooms still possible."""
        negotiator, criminal = self._names
        rooms = len(self.table.possible_rooms)
        return Phrase(f"getaway_coach.{key}", negotiator=negotiator, criminal=criminal, rooms=rooms, **values)

    def chance(self, move: Move) -> int:
        """Give a move's winning chance as a percentage."""
        return round(100 * chances(self.view, (move,))[0])


def the(card: Card) -> Phrase:
    return Phrase(f"getaway.card.{card}.the")


def all_of(cards: Iterable[Card]) -> tuple[Phrase, ...]:
    return tuple(map(the, in_order(set(cards))))


def any_of(cards: Iterable[Card]) -> Phrase:
    first, *others = all_of(cards)
    for at, other in enumerate(others, 1):
        first = Phrase(
            "getaway_coach.list.last" if at == len(others) else "getaway_coach.list.more", head=first, last=other
        )
    return first


def needed(cards: set[Card]) -> Phrase:
    """Name the cards that an escape needs, unless they are too many to read."""
    return any_of(cards) if len(cards) <= 3 else Phrase("getaway_coach.list.needed")


def slot_name(slot: Slot) -> Phrase:
    return Phrase(f"getaway.slot.{slot}")


def about(share: float) -> int:
    """Round a share to a multiple of 5%."""
    return 5 * round(20 * share)
