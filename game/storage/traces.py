"""What has been seen of each game. It is kept apart from the game's files, which can be deleted or put back.

A game's trace is its latest save, sealed. While the disk takes no save, marks stand in for it: empty files, whose names
say it all.
"""

import os
import re
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from tempfile import gettempdir
from typing import NamedTuple, Self
from zlib import crc32

from game.storage.disk import atomic_write

OPEN = "open"
CLOSED = "closed"
FINISHED = "finished"  # The mark of a game whose ending was shown and not saved.


class UnsavedLook(NamedTuple):
    """The mark of a seat's look number `look`, which a copy of fewer than `moves` moves has not heard of."""

    seat: int
    look: int
    moves: int

    def __str__(self) -> str:
        return f"look-{self.seat}-{self.look}-{self.moves}"

    @classmethod
    def read(cls, kind: str) -> Self | None:
        found = re.fullmatch(r"look-(\d)-(\d{1,4})-(\d{1,4})", kind)
        return cls(*map(int, found.groups())) if found else None


class Trace(NamedTuple):
    folder: Path
    game: str
    kind: str

    @property
    def path(self) -> Path:
        return self.folder / f"{self.game}.{self.kind}"


class Traces:
    """A failure to write is ignored: the game's own file holds the same, or its save reports the cause."""

    def __init__(self, home: Path) -> None:
        self._folder = home / "seen"

    def find(self, family: str = "") -> list[Trace]:
        """List the traces and marks of the games whose names begin so."""
        traces = []
        for folder in self._folders:
            with suppress(OSError):
                names = [name for name in os.listdir(folder) if name.startswith(family)]  # noqa: PTH208 (quicker)
                traces += [Trace(folder, *name.partition(".")[::2]) for name in sorted(names)]
        return traces

    def keep(self, game: str, kind: str, data: bytes, outdated: list[Trace]) -> None:
        trace = Trace(self._folder, game, kind)
        with suppress(OSError):
            atomic_write(trace.path, data)
            for old in outdated:
                if old != trace:
                    old.path.unlink(missing_ok=True)

    def mark(self, game: str, kind: str) -> None:
        """Leave a mark. A full disk has room for a name; for a read-only one there is the system's temporary folder."""
        for folder in self._folders:
            with suppress(OSError):
                folder.mkdir(mode=0o700, exist_ok=True)
                Trace(folder, game, kind).path.touch(mode=0o600)
                return

    @cached_property
    def _folders(self) -> tuple[Path, ...]:
        with suppress(OSError):
            return self._folder, Path(gettempdir(), f"hotseat-seen-{crc32(bytes(self._folder.absolute())):08x}")
        return (self._folder,)
