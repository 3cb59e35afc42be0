"""What the app remembers between launches."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Annotated, Any

from game.core.setup import Player, Voting

USUAL_AMBIENCE = 40
USUAL_MUSIC = 40


class Pace(StrEnum):
    SLOW = "slow"
    NORMAL = "normal"
    FAST = "fast"
    REDUCED = "reduced"  # Nothing moves: each result appears and stays for a moment.


@dataclass(frozen=True)
class LastTable:
    players: tuple[Player, ...]
    options: Mapping[str, Any]
    voting: Voting = Voting.HANDS


@dataclass(frozen=True)
class Settings:
    """A new setting is one more field, at the end: the file reads and writes it by its type.

    That is bool, str, int, `Annotated[int, range(...)]`, a StrEnum, a tuple of these, or any of them `| None`.
    """

    language: str | None = None  # None follows the system.
    fullscreen: bool = False
    volume: Annotated[int, range(101)] = 70
    pace: Pace = Pace.NORMAL
    memory_aids: bool = True
    notebook: bool = False
    tables: Mapping[str, LastTable] = field(default_factory=dict)  # By game.
    ambience: Annotated[int, range(101)] | None = None
    large_text: bool = False
    window: tuple[int, int, int, int] | None = None  # x, y, width and height, as it was last left.
    read_aloud: bool = False
    music: Annotated[int, range(101)] | None = None

    @property
    def ambience_volume(self) -> int:
        """The ambience's volume. Until it is set, an app that has been muted stays silent."""
        if self.ambience is None:
            return USUAL_AMBIENCE if self.volume else 0
        return self.ambience

    @property
    def music_volume(self) -> int:
        """The music's volume. Until it is set, an app that has been muted stays silent."""
        if self.music is None:
            return USUAL_MUSIC if self.volume else 0
        return self.music
