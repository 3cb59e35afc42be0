"""Every saved game."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from zlib import crc32

from assets.phrases import Phrase
from game.core.bots import Game
from game.core.match import Match
from game.core.records import RecordError, disk_problem, write_record
from game.core.records.document import read_file
from game.core.records.errors import Fault, printable
from game.core.records.reader import Reading, read_discreetly
from game.core.records.writer import marked_closed
from game.core.storage.disk import StorageError
from game.core.storage.entry import Entry
from game.core.storage.folder import newest_first
from game.core.storage.game_file import GameFile, family
from game.core.storage.index import Index, Stamp
from game.core.storage.listing import Listing
from game.core.storage.names import id_of, name_of

_START_UP_READS = 25


class Library:
    def __init__(self, home: Path, games: Mapping[str, Game]) -> None:
        self.folder = home / "games"
        self._games = games
        self._index = Index(home / "index")
        self._under_way: Listing | None = None
        self._under_way_since: int | None = None  # When the folder had last changed, as that listing began.

    def new_file(self) -> GameFile:
        return GameFile(self.folder, games=self._games)

    def listing(self) -> Listing:
        return Listing(newest_first(self.folder), self._index, self._read)

    def entries(self, budget: int | None = None) -> list[Entry]:
        """List the games, newest first. At most `budget` files outside the index are read, and the rest are `unread`.

        Each call carries on where the last one stopped. The folder is listed again if it has changed, and at the end.
        """
        listing, changed = self._under_way, self._folder_changed()
        if not listing or budget is None or listing.unread <= budget or changed != self._under_way_since:
            listing = self.listing()
        listing.read(budget)
        self._under_way, self._under_way_since = listing if listing.unread else None, changed
        return list(listing.entries)

    def latest_unfinished(self) -> Entry | None:
        """Find the game that Continue resumes. It replays only a few files, so that the title screen never waits."""
        read = 0
        for stamp in newest_first(self.folder):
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
        """Open a game of the library. Raises RecordError, whose message may be shown to the whole table."""
        data, (match, warnings, leftovers) = self._load(self._path(id))
        file = GameFile(self.folder, id, data, match, games=self._games, leftovers=leftovers)
        file.warnings = warnings
        return match, file

    def take_in(self, path: Path) -> tuple[Match, GameFile]:
        """Open any record; one from outside is copied, never written to. Raises RecordError, as `open` does.

        If the library has the same game already, whichever of the two has come further is the one that opens.
        """
        with suppress(OSError):
            if (id := id_of(path.name)) and path.parent.samefile(self.folder):
                return self.open(id)
        match, warnings, leftovers = self._load(path)[1]
        id = f"{family(match)}{crc32(write_record(match)):08x}"
        fresh = match, GameFile(self.folder, id, games=self._games, leftovers=leftovers)
        kept, file = max(self._copies(match, id), key=lambda copy: len(copy[0].moves), default=fresh)
        # Once either copy is closed its secrets may have been seen, so neither can be played on.
        closed = kept.closed or match.closed
        match = max(kept, match, key=lambda copy: (len(copy.moves), bool(copy.outcome)))
        if closed and not match.closed:
            match = match.abandon()
        file.warnings = warnings or file.warnings
        with suppress(OSError):  # The game still opens, and the host's next save brings up the warning.
            file.save(match)
        return match, file

    def delete(self, id: str) -> None:
        """Raises StorageError."""
        try:
            self._path(id).unlink(missing_ok=True)
        except OSError as error:
            cause = Phrase("storage.not_deleted", file=printable(name_of(id)), cause=disk_problem(error))
            raise StorageError(cause) from error

    def _copies(self, match: Match, id: str) -> Iterator[tuple[Match, GameFile]]:
        """Open the library's files of this same game. `id` is the name that a copy of it would get."""
        prefix = family(match)
        for stamp in newest_first(self.folder):
            if stamp.id.startswith(prefix):
                with suppress(RecordError):
                    kept, file = self.open(stamp.id)
                    shared = min(len(kept.moves), len(match.moves))
                    # With no start time, two games that begin alike may well be two games.
                    alike = kept.moves[:shared] == match.moves[:shared] if match.setup.started else False
                    if kept.setup == match.setup and (alike or kept.moves == match.moves or stamp.id.startswith(id)):
                        yield kept, file

    def _path(self, id: str) -> Path:
        return self.folder / name_of(id)

    def _folder_changed(self) -> int | None:
        with suppress(OSError):
            return self.folder.stat().st_mtime_ns
        return None

    def _load(self, path: Path) -> tuple[bytes, Reading]:
        try:
            data = read_file(path)
        except Fault as fault:
            raise fault.within(path.name) from fault
        return data, read_discreetly(data, path.name, self._games)

    def _read(self, stamp: Stamp) -> Entry:
        try:
            entry = Entry.of(stamp.id, stamp.modified, self._load(self._path(stamp.id))[1].match)
        except RecordError as error:
            entry = Entry(stamp.id, stamp.modified, problem=error.cause)
        self._index.put(stamp, entry)
        return entry

    def _marked_closed(self, stamp: Stamp) -> bool:
        try:
            return marked_closed(read_file(self._path(stamp.id)))
        except Fault:
            return False
