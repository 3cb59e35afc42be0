"""The names of the files in the games folder, and the ids of their games."""

from collections.abc import Iterable
from pathlib import Path
from zlib import crc32

from game.core.match import Match
from game.core.setup import Player

SUFFIX = ".yaml"
_OTHER_SUFFIX = "./"  # Begins the id of a file such as a.yml, which so differs from the id of any .yaml file.


def id_of(name: str) -> str | None:
    """Give the id of the game in a file, or None if that is no record's name."""
    if name.endswith(SUFFIX):
        return name.removesuffix(SUFFIX)
    return _OTHER_SUFFIX + name if name.lower().endswith((SUFFIX, ".yml")) else None


def name_of(id: str) -> str:
    return Path(id if id.startswith(_OTHER_SUFFIX) else id + SUFFIX).name


def family(match: Match) -> str:
    """Give the start of the names of a game's files, so that its copies can be found unread. It holds no secret."""
    return family_of(match.rules.id, match.setup.started, match.setup.players)


def family_of(game: str, started: str, players: Iterable[Player]) -> str:
    public = repr((started, [player.name for player in players]))
    return f"{game}-{crc32(public.encode()):08x}-"


def origin(name: str) -> str:
    """Give the start that a file's name shares with the files that have branched off it."""
    return name.rpartition(".")[0].partition("+")[0]
