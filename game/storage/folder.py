"""The files in the games folder, in the order in which they were played.

File times alone give the wrong order once the clock has been set back. So whenever play turns to another game, a small
log notes that game, with a time later than any in the folder.
"""

import json
import os
from contextlib import suppress
from pathlib import Path
from time import time_ns

from game.storage.disk import SCRAP, atomic_write
from game.storage.index import Stamp
from game.storage.names import id_of

_LOG = ".played"
_LOGGED_GAMES = 100
_SCRAP_AGE_NS = 3600 * 10**9


def newest_first(folder: Path) -> list[Stamp]:
    stamps = _scan(folder)
    times = _times(stamps, _read_log(folder))
    return sorted(stamps, key=lambda stamp: (times[stamp.id], stamp), reverse=True)


def note_played(folder: Path, id: str) -> None:
    """Make this game the newest. A failure costs only the order, so it is ignored."""
    log = _read_log(folder)
    if next(reversed(log), None) != id:
        log.pop(id, None)
        log[id] = max(_times(_scan(folder), log).values(), default=0) + 1
        with suppress(OSError):
            atomic_write(folder / _LOG, json.dumps(list(log.items())[-_LOGGED_GAMES:]).encode())


def _read_log(folder: Path) -> dict[str, int]:
    """Read the earliest time that each logged game may count as, oldest game first."""
    with suppress(OSError, ValueError, TypeError, OverflowError):
        return {str(id): int(time) for id, time in json.loads((folder / _LOG).read_bytes())}
    return {}


def _times(stamps: list[Stamp], log: dict[str, int]) -> dict[str, int]:
    times = {stamp.id: stamp.modified_ns for stamp in stamps}
    latest = 0
    for id, earliest in log.items():
        if id in times:
            times[id] = latest = max(times[id], earliest, latest + 1)
    return times


def _scan(folder: Path) -> list[Stamp]:
    """List the records, and delete what a killed process left half written once later saves show it to be old."""
    stamps = []
    scraps = []
    with suppress(OSError), os.scandir(folder) as files:
        for file in files:
            try:
                stat = file.stat()
            except OSError:
                continue
            if file.name.startswith("."):
                scraps += [(stat.st_mtime_ns, file.path)] if file.name.endswith(SCRAP) else []
            elif (id := id_of(file.name)) and file.is_file():
                stamps.append(Stamp(stat.st_mtime_ns, stat.st_size, id))
    for modified_ns, path in scraps:
        if stamps and modified_ns < min(max(stamps).modified_ns, time_ns()) - _SCRAP_AGE_NS:
            with suppress(OSError):
                Path(path).unlink()
    return stamps
