"""What phones need after a restart, kept apart from the records, which people share."""

import json
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from game.core.setup import Setup
from game.core.storage import atomic_write

_FILE = "phones.json"
_MOST_CLAIMS = 64
T = TypeVar("T")


class Held(NamedTuple):
    """Early answers to a simultaneous decision, by seat number, both as text."""

    match: str = ""
    decision: int = 0
    moves: dict[str, str] | None = None


def match_id(setup: Setup) -> str:
    return sha256(repr(setup).encode()).hexdigest()


class PhoneStore:
    """A damaged file counts as empty: the phones then join again."""

    def __init__(self, home: Path) -> None:
        self._path = home / _FILE
        data: object = None
        with suppress(OSError, ValueError, RecursionError):
            data = json.loads(self._path.read_bytes())
        held = _field(data, "held", dict[str, Any]())
        # The hash of each claim's token, by the player's name, since a rematch may change the seats.
        self.claims = _texts(_field(data, "claims", dict[str, Any]()))
        self.held = Held(_field(held, "match", ""), _field(held, "decision", 0), _texts(_field(held, "moves", {})))
        self.playing = _field(data, "playing", "")  # The match at which phones were last on.
        # As chosen in the lobby, if ever.
        self.address, self.port = _field(data, "address", ""), _field(data, "port", 0) % 2**16

    def save(self) -> None:
        """Raises OSError."""
        self.claims = dict(list(self.claims.items())[-_MOST_CLAIMS:])
        data: dict[str, object] = {"claims": self.claims, "held": self.held._asdict(), "playing": self.playing}
        data |= {"address": self.address, "port": self.port}
        atomic_write(self._path, json.dumps(data).encode())


def _field(data: object, key: str, default: T) -> T:
    value = data.get(key) if isinstance(data, dict) else None
    return value if isinstance(value, type(default)) else default


def _texts(entries: dict[str, Any]) -> dict[str, str]:
    return {key: value for key, value in entries.items() if isinstance(value, str)}
