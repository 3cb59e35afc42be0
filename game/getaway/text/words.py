"""Short ways to the game's sentences, and the art that goes with them."""

from assets.phrases import Phrase
from game.core.model import Seat
from game.getaway.pieces import CRIMINAL, NEGOTIATOR, ROWS, SIDES, Card, Cards, Line, Slot
from game.session.log import Players

BACK = "getaway/card-back"


def picture(card: Card) -> str:
    return f"getaway/card-{card}"


def costume(seat: Seat) -> str:
    return f"getaway/{SIDES[seat - 1]}"


def phrase(key: str, /, **values: object) -> Phrase:
    return Phrase(f"getaway.{key}", **values)


def told(players: Players, key: str, /, **values: object) -> Phrase:
    """Make a sentence that may name the {negotiator} and the {criminal}."""
    return phrase(key, negotiator=players[NEGOTIATOR - 1].name, criminal=players[CRIMINAL - 1].name, **values)


def role(seat: Seat) -> Phrase:
    return phrase(f"side.{SIDES[seat - 1]}")


def title(card: Card) -> Phrase:
    return phrase(f"card.{card}.title")


def the(card: Card) -> Phrase:
    """Name a card inside a sentence."""
    return phrase(f"card.{card}.the")


def titles(cards: Cards) -> tuple[Phrase, ...]:
    return tuple(map(title, cards))


def explained(card: Card) -> Phrase:
    return phrase(f"card.{card}.hint")


def slot_name(slot: Slot) -> Phrase:
    return phrase(f"slot.{slot}")


def line_name(line: Line) -> Phrase:
    return phrase("hotel.row" if line in ROWS else "hotel.column", line=line)
