"""Teams, cards, tiles and the numbers for each size of table, read from the rules table."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Any, NamedTuple

from assets import read_yaml, require
from game.core.model import Seat


class Team(StrEnum):
    """A player's team, and also the face of a card or a tile."""

    HONEST = "honest"
    INFILTRATOR = "infiltrator"


SIDE = {Team.HONEST: "honest", Team.INFILTRATOR: "infiltrators"}
LETTER = {Team.HONEST: "H", Team.INFILTRATOR: "I"}


class Position(StrEnum):
    """A card's place as its owner sees it: `left` lies by the next seat up, and `right` by the next seat down."""

    LEFT = "left"
    MIDDLE = "middle"
    RIGHT = "right"


POSITIONS = tuple(Position)


class Vote(StrEnum):
    PROTECT = "protect"
    PUNCH = "punch"


class Phase(StrEnum):
    NEIGHBOURS = "neighbours"
    DOUBT = "doubt"
    RELIABLE = "reliable"
    CAPTAIN = "captain"
    COCKPIT = "cockpit"


TRIALS = (Phase.DOUBT, Phase.RELIABLE, Phase.CAPTAIN)


class Status(StrEnum):
    NONE = "none"
    PUNCHED = "punched"  # Failed in phase 1: the outer cards lie sideways.
    DOUBT = "doubt"
    RELIABLE = "reliable"
    CAPTAIN = "captain"


Row = tuple[Team, ...]  # One player's cards: left, middle, right.


class Tile(NamedTuple):
    looker: Seat
    target: Seat
    position: Position
    claim: Team


class Look(NamedTuple):
    looker: Seat
    target: Seat
    position: Position | None = None  # None until it is picked.

    def tile(self, claim: Team) -> "Tile":
        assert self.position
        return Tile(self.looker, self.target, position=self.position, claim=claim)


class Counts(NamedTuple):
    honest: int
    infiltrators: int
    doubt: int
    arrows: tuple[int, ...]


_FILE = "rules/mayday.yaml"


def validated(data: Mapping[str, Any]) -> Mapping[str, Any]:
    for key in ("tiles", "reliable"):
        require(type(data.get(key)) is int and data[key] >= 2, _FILE, f"{key} must be a number from 2 up")
    sizes = data.get("players")
    require(sizes and isinstance(sizes, dict), _FILE, "players must map each size of table to its counts")
    for seats, row in data["players"].items():
        whole = isinstance(row, dict) and set(row) == set(Counts._fields) and isinstance(row["arrows"], list)
        require(whole, _FILE, f"{seats} players need {', '.join(Counts._fields)}")
        numbers = (seats, row["honest"], row["infiltrators"], row["doubt"], *row["arrows"])
        require(all(type(n) is int and n > 0 for n in numbers), _FILE, f"{seats} players need positive numbers")
        require(row["honest"] + row["infiltrators"] == seats, _FILE, f"the teams do not add up to {seats} players")
        require(data["reliable"] < row["doubt"] < seats, _FILE, f"doubt leaves no contest for {seats} players")
        fits = len(row["arrows"]) == len(TRIALS) and max(row["arrows"]) < seats
        require(fits, _FILE, f"the arrows do not fit {seats} players")
    return data


_DATA = validated(read_yaml(_FILE))

TILES: int = _DATA["tiles"]
RELIABLE: int = _DATA["reliable"]
COUNTS: dict[int, Counts] = {
    seats: Counts(**{**row, "arrows": tuple(row["arrows"])}) for seats, row in _DATA["players"].items()
}


def team_of(row: Row) -> Team:
    return Team.HONEST if row.count(Team.HONEST) == 2 else Team.INFILTRATOR


def shown_cards(team: Team) -> Row:
    """Sort the cards of whoever enters the cockpit, so that they tell nothing about where each lay."""
    return Team.HONEST, team, Team.INFILTRATOR
