"""A cache of entries, so that listing games does not replay them all. It can be deleted at any time."""

import json
from collections.abc import Collection
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple
from zlib import crc32

from game import __version__
from game.core.model import Outcome
from game.core.setup import Level, NightRound, Player
from game.storage.disk import atomic_write
from game.storage.entry import Entry

_LAYOUT = 4
_LEAST_BATCH = 200


class Stamp(NamedTuple):
    """A file as the folder lists it. Its entry holds for as long as this stays the same."""

    modified_ns: int
    size: int
    id: str

    @property
    def modified(self) -> float:
        return self.modified_ns / 1e9


class Index:
    def __init__(self, path: Path) -> None:
        self.unsaved = 0
        self._path = path
        self._damaged: dict[Stamp, Entry] = {}  # Never saved: a problem may pass, so each launch looks again.

    @cached_property
    def _rows(self) -> dict[str, list[Any]]:
        """Read the rows. One becomes an entry only when it is asked for."""
        with suppress(OSError):
            head, _, body = self._path.read_bytes().partition(b"\n")
            if head == _head(body):
                return dict(json.loads(body))
        return {}

    def get(self, stamp: Stamp) -> Entry | None:
        row = self._row(stamp)
        return _entry(stamp, row) if row else self._damaged.get(stamp)

    def closed(self, stamp: Stamp) -> bool:
        """Tell whether the file is known to hold a finished or abandoned game."""
        row = self._row(stamp)
        return bool(row and (row[2] or row[3]))

    def put(self, stamp: Stamp, entry: Entry) -> None:
        if entry.problem:
            self._damaged[stamp] = entry
        else:
            players = list(map(_cells, entry.players))
            facts = (entry.outcome, entry.abandoned, entry.game, players, entry.started, entry.moves, entry.sides)
            counting = (entry.practice, entry.stand_ins, entry.night_round)
            self._rows[stamp.id] = [stamp.modified_ns, stamp.size, *facts, *counting]
            self.unsaved += 1

    def keep_only(self, ids: Collection[str]) -> None:
        for gone in self._rows.keys() - ids:
            del self._rows[gone]
            self.unsaved += 1

    def checkpoint(self) -> None:
        """Save once the unsaved rows are a good part of the whole, so that a rebuild writes each only a few times."""
        if self.unsaved >= max(_LEAST_BATCH, len(self._rows) // 3):
            self.save()

    def save(self) -> None:
        """Write the index. A failure costs only time, at the next launch."""
        if self.unsaved:
            self.unsaved = 0
            body = json.dumps(self._rows, separators=(",", ":")).encode()
            with suppress(OSError):
                atomic_write(self._path, _head(body) + b"\n" + body)

    def _row(self, stamp: Stamp) -> list[Any] | None:
        row = self._rows.get(stamp.id)
        return row if row and (row[0], row[1]) == stamp[:2] else None


def _head(body: bytes) -> bytes:
    """Make the first line, which vouches that this very version wrote the rest."""
    return f"hotseat {__version__} index {_LAYOUT} {crc32(body):08x}".encode()


def _entry(stamp: Stamp, row: list[Any]) -> Entry:
    _, _, outcome, abandoned, game, players, started, moves, sides, practice, stand_ins, night = row
    seated = tuple(_player(*player) for player in players)
    outcome = Outcome(*outcome) if outcome else None
    bots = tuple((seat, Level(level)) for seat, level in stand_ins)
    facts = (game, seated, started, moves, outcome, abandoned, tuple(sides))
    night_round = NightRound(*night) if night else None
    return Entry(stamp.id, stamp.modified, *facts, practice=practice, stand_ins=bots, night_round=night_round)


def _cells(player: Player) -> tuple[object, ...]:
    return player.name, player.portrait, player.bot, player.score, player.rival, dict(player.notes)


def _player(name: str, portrait: str, bot: str | None, score: int, rival: str, notes: dict[str, int]) -> Player:
    return Player(name, portrait, Level(bot) if bot else None, score=score, rival=rival, notes=tuple(notes.items()))
