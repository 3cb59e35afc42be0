"""Everything that is settled before the first move."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, NamedTuple

PORTRAITS = ("gold", "blue", "pink", "green", "violet", "orange", "charcoal", "sky")
LONGEST_NAME = 40

Notes = tuple[tuple[str, int], ...]  # What a rival has counted in a player's past games, by name.


class Level(StrEnum):
    RANDOM = "random"
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


class Voting(StrEnum):
    HANDS = "hands"
    BALLOT = "ballot"


@dataclass(frozen=True, slots=True)
class Player:
    name: str
    portrait: str  # One of PORTRAITS; it also gives the player's colour and emblem.
    bot: Level | None = None
    score: int = 0  # Wins in the rematches that led to this game.
    rival: str = ""  # The character that plays in place of the `bot` level.
    notes: Notes = ()

    @property
    def face(self) -> str:
        return self.rival or self.portrait


class FirstTry(NamedTuple):
    """The move that a practice game tries again, as the other game had it."""

    number: int  # From 1.
    played: str


class NightRound(NamedTuple):
    """A game's place in a game night."""

    night: str  # The same in every game of one night.
    number: int  # From 1. A game that is dealt again keeps its number.
    games: int
    timer: int = 0  # Seconds for each debate, or 0 for no timer.

    @property
    def last(self) -> bool:
        return self.number >= self.games


@dataclass(frozen=True)
class Setup:
    """`options` and `chance` hold plain values, as a record does."""

    players: tuple[Player, ...]
    options: Mapping[str, Any] = field(default_factory=dict)
    chance: Mapping[str, Any] = field(default_factory=dict)
    voting: Voting = Voting.HANDS
    bot_seed: int = 0
    started: str = ""  # ISO 8601 with an offset, or empty if unknown.
    practice: bool = False  # A second try at another game's position, which no statistic counts.
    first_try: FirstTry | None = None
    night_round: NightRound | None = None
