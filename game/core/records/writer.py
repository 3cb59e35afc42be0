"""From a match to a record's bytes."""

from contextlib import suppress
from functools import reduce
from operator import getitem
from typing import Any
from zlib import crc32

from game.core.match import Match
from game.core.records.asides import aside_entries
from game.core.records.dumping import Lines, dump
from game.core.records.players import player_entries
from game.core.records.slips import Leftovers

FORMAT = 1


def write_record(match: Match, leftovers: Leftovers | None = None) -> bytes:
    """Write a match, and with it whatever was not understood of the file that it came from."""
    document = _document(match)
    for (*within, key), value in (leftovers or {}).items():
        with suppress(LookupError):  # The entry that held it is gone.
            reduce(getitem, within, document).setdefault(key, value)
    data = dump(document).encode()
    return data + _closing(data) if match.closed else data


def _document(match: Match) -> dict[Any, Any]:
    """List a record's keys in order. An optional key is None while it has nothing to say, and is left out."""
    setup = match.setup
    entries = {
        "format": FORMAT,
        "game": match.rules.id,
        "started": setup.started or None,
        "practice": setup.practice or None,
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
