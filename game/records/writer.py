"""From a match to a record's bytes."""

from contextlib import suppress
from functools import lru_cache, reduce
from itertools import starmap
from operator import getitem
from threading import Lock
from typing import Any
from zlib import crc32

from cachetools import LRUCache, cached

from game.core.match import Match
from game.records.asides import aside_entries
from game.records.dumping import Lines, dump
from game.records.players import player_entries
from game.records.sealed import sealed_file
from game.records.unknown_keys import Leftovers

FORMAT = 1
# Bytes that a seal sets aside for what is secret, whatever that takes.
_ROOM_FOR_CHANCE = 256  # With the bots' seed.
_ROOM_FOR_A_MOVE = 48
_ROOM_FOR_LEFTOVERS = 4096


def write_save(match: Match, leftovers: Leftovers | None = None) -> bytes:
    """Write a match as the app saves it: sealed until it is finished or abandoned."""
    return write_record(match, leftovers) if match.closed else write_sealed(match, leftovers)


def write_sealed(match: Match, leftovers: Leftovers | None = None) -> bytes:
    """Write a match under a seal, whose length follows from what the table knows."""
    secret = ("bot_seed", "moves", *match.setup.chance)
    parts = {key: _part(key, value) for key, value in _document(match).items()}
    public = sum(len(part) for key, part in parts.items() if key not in secret)
    room = public + _ROOM_FOR_CHANCE + _ROOM_FOR_A_MOVE * len(match.moves) + (_ROOM_FOR_LEFTOVERS if leftovers else 0)
    # Dumping is most of the cost of a move's save, so the parts serve again where they are the whole record.
    return sealed_file(write_record(match, leftovers) if leftovers or match.closed else b"".join(parts.values()), room)


def _part(key: str, value: object) -> bytes:
    """Dump one key. From save to save, nearly all that changes is the last of the moves."""
    if key == "moves" and isinstance(value, Lines) and value:
        return b"moves:\n" + b"".join(map(_move_line, value))
    return _dumped(key, value)


@cached(LRUCache(32), key=lambda *entry: repr(entry), lock=Lock())
def _dumped(key: str, value: object) -> bytes:
    return dump({key: value}).encode()


@lru_cache(maxsize=512)
def _move_line(move: str) -> bytes:
    return dump({"moves": Lines([move])}).encode().removeprefix(b"moves:\n")


def write_record(match: Match, leftovers: Leftovers | None = None) -> bytes:
    """Write a match, and with it whatever was not understood of the file that it came from."""
    document = _document(match)
    for (*within, key), value in (leftovers or {}).items():
        with suppress(LookupError):  # The entry that held it is gone.
            reduce(getitem, within, document).setdefault(key, value)
    data = dump(document).encode() if leftovers else b"".join(starmap(_part, document.items()))
    return data + _closing(data) if match.closed else data


def _document(match: Match) -> dict[Any, Any]:
    """List a record's keys in order. An optional key is None while it has nothing to say, and is left out."""
    setup = match.setup
    entries = {
        "format": FORMAT,
        "game": match.rules.id,
        "started": setup.started or None,
        "practice": setup.practice or None,
        "first_try": setup.first_try and setup.first_try._asdict(),
        "night_round": setup.night_round and setup.night_round._asdict(),
        "players": player_entries(setup.players),
        "options": dict(setup.options),
        "voting": setup.voting,
        "bot_seed": setup.bot_seed,
        **setup.chance,
        "abandoned": match.abandoned or None,
        "moves": Lines(map(str, match.moves)),
        **aside_entries(match.asides),
    }
    return {key: value for key, value in entries.items() if value is not None}


def marked_closed(data: bytes) -> bool:
    """Tell whether these are the untouched bytes of a finished or abandoned game, without replaying it."""
    size = len(_closing(b""))
    return data[-size:] == _closing(data[:-size])


def _closing(data: bytes) -> bytes:
    return b"# closed %08x\n" % crc32(data)
