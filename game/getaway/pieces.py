"""The cards, rooms and boards, read from the rules table."""

from collections.abc import Iterable, Mapping
from enum import StrEnum
from typing import Any, NamedTuple

from assets import read_yaml, require
from game.core.model import Move, Seat

NEGOTIATOR: Seat = 1
CRIMINAL: Seat = 2
SIDES = ("negotiator", "criminal")

Room = str  # "A1" to "B5"
Line = str  # A row, "A" or "B", or a column, "1" to "5"


class Slot(StrEnum):
    """Where a card lies in an offer, and also a card's own type."""

    SAFETY = "safety"
    TRAP = "trap"


class Outbursts(StrEnum):
    """The option `outburst`: when the game offers one. A set-up without the option means WINDOWS."""

    WINDOWS = "windows"
    ANYTIME = "anytime"


class Card(StrEnum):
    RED_KEY = "red_key"
    BLUE_KEY = "blue_key"
    RED_CAR = "red_car"
    BLUE_CAR = "blue_car"
    MONEY = "money"
    FOOD = "food"
    INFILTRATION = "infiltration"
    LIGHT = "light"
    CAMERA = "camera"


_FILE = "rules/getaway.yaml"


def validated(data: Mapping[str, Any]) -> Mapping[str, Any]:
    for key in ("columns", "turns", "outburst_at"):
        require(type(data.get(key)) is int and 1 <= data[key] <= 9, _FILE, f"{key} must be a number from 1 to 9")
    rows = data.get("rows")
    cards = data.get("cards")
    tenth = data.get("tenth")
    letters = isinstance(rows, list) and all(isinstance(row, str) and len(row) == 1 and row.isupper() for row in rows)
    require(rows and letters, _FILE, "rows must be capital letters")
    require(isinstance(cards, dict) and set(cards) == set(Card), _FILE, "cards must name each card once")
    for name, card in data["cards"].items():
        require(isinstance(card, dict) and card.get("type") in list(Slot), _FILE, f"{name} must be safety or trap")
        require(card.get("key", name) in list(Card), _FILE, f"the key of {name} is no card")
    require(tenth and isinstance(tenth, list) and all(c in list(Card) for c in tenth), _FILE, "tenth must list cards")
    return data


_DATA = validated(read_yaml(_FILE))

ROWS: tuple[Line, ...] = tuple(_DATA["rows"])
COLUMNS: tuple[Line, ...] = tuple(str(column + 1) for column in range(_DATA["columns"]))
LINES = ROWS + COLUMNS
ROOMS: tuple[Room, ...] = tuple(row + column for row in ROWS for column in COLUMNS)
TURNS: int = _DATA["turns"]
OUTBURST_AT: int = _DATA["outburst_at"]

TYPE = {Card(name): Slot(card["type"]) for name, card in _DATA["cards"].items()}
RANK = {card: rank for rank, card in enumerate(TYPE)}
LOOT = tuple(card for card in TYPE if _DATA["cards"][card].get("loot"))
KEY_OF = {Card(name): Card(card["key"]) for name, card in _DATA["cards"].items() if "key" in card}
KEYS = tuple(KEY_OF.values())
TENTHS = tuple(map(Card, _DATA["tenth"]))

Cards = tuple[Card, ...]


class Laid(NamedTuple):
    """A card in a slot."""

    slot: Slot
    card: Card

    @property
    def lie(self) -> bool:
        """Whether it is in the other type's slot. Players are told of a lie only if that was by choice."""
        return TYPE[self.card] is not self.slot


def offer_of(move: Move) -> tuple[Laid, ...]:
    return tuple(map(Laid, Slot, map(Card, move.words)))


def named(move: Move) -> Card | None:
    """The card that a `take` or a `remove` names."""
    return None if move.words[0] == "none" else Card(move.words[0])


def in_order(cards: Iterable[Card]) -> Cards:
    return tuple(sorted(cards, key=RANK.__getitem__))


def without(cards: Cards, *gone: Card) -> Cards:
    rest = list(cards)
    for card in gone:
        rest.remove(card)
    return tuple(rest)


def deck(tenth: Card) -> Cards:
    return in_order((*TYPE, tenth))


def escapes(loot: Cards) -> bool:
    return Card.MONEY in loot and any(car in loot and key in loot for car, key in KEY_OF.items())
