"""Every saved game."""

import os
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from zlib import crc32

from assets.phrases import Phrase
from game.core.bots import Game
from game.core.match import Match
from game.core.records import RecordError, disk_problem, load_record, read_record, write_record
from game.core.records.document import read_file
from game.core.records.errors import Fault, printable
from game.core.records.writer import marked_closed
from game.core.storage.disk import SCRAP, StorageError
from game.core.storage.entry import Entry
from game.core.storage.game_file import SUFFIX, GameFile, family
from game.core.storage.index import Index, Stamp

_START_UP_READS = 25
_INDEX_EVERY = 200  # While the index is rebuilt in steps, writing it after each would cost more than the reading.
_SCRAP_AGE_NS = 3600 * 10**9


class Library:
    def __init__(self, home: Path, games: Mapping[str, Game]) -> None:
        self.folder = home / "games"
        self._games = games
        self._index = Index(home / "index")

    def new_file(self) -> GameFile:
        return GameFile(self.folder)

    def entries(self, budget: int | None = None) -> list[Entry]:
        """Newest first. At most `budget` files outside the index are read, and the rest come back as `unread`.

        Each call carries on where the last one stopped.
        """
        stamps = self._stamps()
        entries, read, complete = [], 0, True
        for stamp in stamps:
            entry = self._index.get(stamp)
            if entry is None and (budget is None or read < budget):
                entry, read = self._read(stamp), read + 1
            complete = complete and entry is not None
            entries.append(entry or Entry(stamp.id, stamp.modified, unread=True))
        self._index.keep_only({stamp.id for stamp in stamps})
        if complete or self._index.unsaved >= _INDEX_EVERY:
            self._index.save()
        return entries

    def latest_unfinished(self) -> Entry | None:
        """The game that Continue resumes. It replays only a few files, so that the title screen never waits."""
        read = 0
        for stamp in self._stamps():
            if self._index.closed(stamp):
                continue
            entry = self._index.get(stamp)
            if entry is None and read < _START_UP_READS and not self._marked_closed(stamp):
                entry, read = self._read(stamp), read + 1
            if entry and entry.resumable:
                return entry
        self._index.save()
        return None

    def open(self, id: str) -> tuple[Match, GameFile]:
        """Raises RecordError."""
        data, match = self._load(id)
        return match, GameFile(self.folder, id, data, match)

    def take_in(self, path: Path) -> tuple[Match, GameFile]:
        """Open a record from anywhere; one from outside is copied and never written to. Raises RecordError.

        If the library has the same game already, whichever of the two has come further is the one that opens.
        """
        with suppress(OSError):
            if path.suffix == SUFFIX and path.parent.samefile(self.folder):
                return self.open(path.stem)
        match = load_record(path, self._games).match
        id = f"{family(match)}{crc32(write_record(match)):08x}"
        fresh = match, GameFile(self.folder, id)
        kept, file = max(self._copies(match, id), key=lambda copy: len(copy[0].moves), default=fresh)
        # Once either copy is abandoned its secrets may have been seen, so neither can be played on.
        abandoned = kept.abandoned or match.abandoned
        match = max(kept, match, key=lambda copy: len(copy.moves))
        if abandoned and not match.closed:
            match = match.abandon()
        with suppress(OSError):  # The game still opens, and the host's next save brings up the warning.
            file.save(match)
        return match, file

    def delete(self, id: str) -> None:
        """Raises StorageError."""
        try:
            self._path(id).unlink(missing_ok=True)
        except OSError as error:
            cause = Phrase("storage.not_deleted", file=printable(id + SUFFIX), cause=disk_problem(error))
            raise StorageError(cause) from error

    def _copies(self, match: Match, id: str) -> Iterator[tuple[Match, GameFile]]:
        """The library's files of this same game. `id` is the name that a copy of it would get."""
        prefix = family(match)
        for stamp in self._stamps():
            if stamp.id.startswith(prefix):
                with suppress(RecordError):
                    kept, file = self.open(stamp.id)
                    shared = min(len(kept.moves), len(match.moves))
                    # With no start time, two games that begin alike may well be two games.
                    alike = kept.moves[:shared] == match.moves[:shared] if match.setup.started else False
                    if kept.setup == match.setup and (alike or kept.moves == match.moves or stamp.id.startswith(id)):
                        yield kept, file

    def _path(self, id: str) -> Path:
        return self.folder / Path(id + SUFFIX).name

    def _load(self, id: str) -> tuple[bytes, Match]:
        path = self._path(id)
        try:
            data = read_file(path)
            return data, read_record(data, path.name, self._games).match
        except Fault as fault:
            raise fault.within(path.name) from fault
        except RecordError as error:
            # The whole table reads this, and the game may yet be mended and played on.
            raise RecordError(error.discreet) from error

    def _read(self, stamp: Stamp) -> Entry:
        try:
            entry = Entry.of(stamp.id, stamp.modified, self._load(stamp.id)[1])
        except RecordError as error:
            entry = Entry(stamp.id, stamp.modified, problem=error.cause)
        self._index.put(stamp, entry)
        return entry

    def _marked_closed(self, stamp: Stamp) -> bool:
        try:
            return marked_closed(read_file(self._path(stamp.id)))
        except Fault:
            return False

    def _stamps(self) -> list[Stamp]:
        """Newest first. Clears away what a killed process left half written, once later saves show it to be old."""
        stamps, scraps = [], []
        with suppress(OSError), os.scandir(self.folder) as files:
            for file in files:
                try:
                    stat = file.stat()
                except OSError:
                    continue
                if file.name.startswith("."):
                    scraps += [(stat.st_mtime_ns, file.path)] if file.name.endswith(SCRAP) else []
                elif file.name.endswith(SUFFIX) and file.is_file():
                    stamps.append(Stamp(stat.st_mtime_ns, stat.st_size, file.name.removesuffix(SUFFIX)))
        stamps.sort(reverse=True)
        for modified_ns, path in scraps:
            if stamps and modified_ns < stamps[0].modified_ns - _SCRAP_AGE_NS:
                with suppress(OSError):
                    Path(path).unlink()
        return stamps
