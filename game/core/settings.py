"""What the app remembers between launches."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from game.core.setup import Player, Voting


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
    language: str | None = None  # None follows the system.
    fullscreen: bool = False
    volume: int = 70  # 0 to 100
    pace: Pace = Pace.NORMAL
    memory_aids: bool = True
    notebook: bool = False
    tables: Mapping[str, LastTable] = field(default_factory=dict)  # By game.
