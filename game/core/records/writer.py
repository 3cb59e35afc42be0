"""From a match to a record's bytes."""

from zlib import crc32

from game.core.match import Match
from game.core.records.fields import spelled
from game.core.records.players import player_lines
from game.core.records.talk import talk_line

FORMAT = 1


def write_record(match: Match) -> bytes:
    setup = match.setup
    head = {"format": FORMAT, "game": match.rules.id, **({"started": setup.started} if setup.started else {})}
    table = {"options": setup.options, "voting": setup.voting, "bot_seed": setup.bot_seed, **setup.chance}
    if match.abandoned:
        table["abandoned"] = True
    talk = [talk_line(after, aside) for after, aside in match.asides]
    lines = [
        *(f"{key}: {spelled(value)}" for key, value in head.items()),
        *player_lines(setup.players),
        *(f"{key}: {spelled(value)}" for key, value in table.items()),
        "moves:" if match.moves else "moves: []",
        *(f"  - {move}" for move in match.moves),
        *(["talk:", *talk] if talk else []),
        "",
    ]
    data = "\n".join(lines).encode()
    return data + _closing(data) if match.closed else data


def marked_closed(data: bytes) -> bool:
    """Whether these are the untouched bytes of a finished or abandoned game. A hundred times quicker than reading."""
    size = len(_closing(b""))
    return data[-size:] == _closing(data[:-size])


def _closing(data: bytes) -> bytes:
    return b"# closed %08x\n" % crc32(data)
