"""What phones need after a restart, kept apart from the records, which people share."""

import json
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any, TypeVar

from game.records.envelope import seal, unseal
from game.storage import atomic_write

_FILE = "phones.json"
_MOST_GAMES = 8
_ROOM_FOR_A_MOVE = 64  # Bytes.
T = TypeVar("T")


@dataclass
class Seating:
    """The phones at one table."""

    claims: dict[str, str] = field(default_factory=dict)  # Each phone's key, by its player's name.
    from_the_deal: bool = False  # Phones were on when the game was dealt.
    left_on: bool = False  # Nobody has switched phones off during this game.
    # Early answers to the simultaneous decision of that number, by seat number, both as text.
    decision: int = 0
    held: dict[str, str] = field(default_factory=dict)


class PhoneStore:
    """Reads and writes phones.json. A damaged file counts as empty: the phones then join again."""

    def __init__(self, home: Path) -> None:
        self._path = home / _FILE
        data: object = None
        games: object = None
        with suppress(OSError, ValueError, RecursionError):
            data = json.loads(self._path.read_bytes())
            games = json.loads(unseal(_field(data, "sealed", "")))
        # By the game's id, with the latest last.
        self.games = {id: _seating(entry) for id, entry in games.items()} if isinstance(games, dict) else {}
        # As chosen in the lobby, if ever.
        self.address = _field(data, "address", "")
        self.port = _field(data, "port", 0) % 2**16

    def remember(self, game_id: str, seating: Seating) -> None:
        """Keep a game's seating as the latest, and forget the oldest if there are too many."""
        others = [(id, kept) for id, kept in self.games.items() if id != game_id and kept.claims]
        self.games = dict([*others, (game_id, seating)][-_MOST_GAMES:])

    def save(self) -> None:
        """Write the file, with the seats and the votes sealed. Raises OSError."""
        games = json.dumps({id: asdict(seating) for id, seating in self.games.items()}).encode()
        # Each vote gets the same room, so that the length tells only how many there are.
        moves = [move for seating in self.games.values() for move in seating.held.values()]
        room = len(games) + sum(_ROOM_FOR_A_MOVE - len(json.dumps(move)) for move in moves)
        data = {"address": self.address, "port": self.port, "sealed": seal(games, room)}
        atomic_write(self._path, json.dumps(data).encode())


def _seating(data: object) -> Seating:
    return Seating(
        claims=_texts(data, "claims"),
        from_the_deal=_field(data, "from_the_deal", False),
        left_on=_field(data, "left_on", False),
        decision=_field(data, "decision", 0),
        held=_texts(data, "held"),
    )


def _field(data: object, key: str, default: T) -> T:
    value = data.get(key) if isinstance(data, dict) else None
    return value if isinstance(value, type(default)) else default


def _texts(data: object, key: str) -> dict[str, str]:
    entries = _field(data, key, dict[str, Any]())
    return {name: value for name, value in entries.items() if isinstance(value, str)}
