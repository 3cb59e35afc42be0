"""Every saved game."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path

from assets.phrases import Phrase
from game.core.bots import Game
from game.core.match import Match
from game.records import RecordError, disk_problem
from game.records.document import read_file
from game.records.errors import Fault, printable
from game.records.reader import Reading, read_bytes, read_discreetly
from game.records.sealed import is_sealed
from game.records.writer import marked_closed
from game.storage.disk import StorageError, token
from game.storage.entry import Entry
from game.storage.folder import newest_first
from game.storage.game_file import GameFile
from game.storage.index import Index, Stamp
from game.storage.listing import Listing
from game.storage.names import family, family_of, id_of, name_of, origin
from game.storage.other_copies import begin_alike
from game.storage.traces import CLOSED, FINISHED, Traces

_START_UP_READS = 25


class Library:
    def __init__(self, home: Path, games: Mapping[str, Game]) -> None:
        self.folder = home / "games"
        self._games = games
        self._index = Index(home / "index")
        # The title reads the game to continue twice over, and Continue then reads it again.
        self._reading = lru_cache(maxsize=1)(lambda data, name: read_discreetly(data, name, games))
        self._traces = Traces(home)

    def new_file(self) -> GameFile:
        return GameFile(self.folder, games=self._games)

    def listing(self) -> Listing:
        stamps = newest_first(self.folder)
        return Listing(stamps, self._index, self._read, self._closer(stamps))

    def entries(self, budget: int | None = None) -> list[Entry]:
        """List the games, newest first. At most `budget` files outside the index are read; the rest are `unread`."""
        listing = self.listing()
        listing.read(budget)
        return listing.entries

    def latest_unfinished(self) -> Entry | None:
        """Find the game that Continue resumes. It replays only a few files, so that the title screen never waits."""
        read = 0
        stamps = newest_first(self.folder)
        close_if_seen = self._closer(stamps)
        for stamp in stamps:
            if self._index.closed(stamp):
                continue
            entry = self._index.get(stamp)
            if entry is None and read < _START_UP_READS and not self._marked_closed(stamp):
                entry = self._read(stamp)
                read = read + 1
            if entry and close_if_seen(entry).resumable:
                return entry
        self._index.save()
        return None

    def open(self, id: str) -> tuple[Match, GameFile]:
        """Open a game of the library, with the looks of its other copies, and as abandoned if one of them is closed.

        Raises RecordError, whose message may be shown to the whole table.
        """
        match, file = self._as_stored(id)
        if match.closed:
            file.leave_trace()
        return file.continued(match), file

    def take_in(self, path: Path) -> tuple[Match, GameFile]:
        """Open any record; one from outside is copied, never written to. Raises RecordError, as `open` does.

        If the library has the same game already, whichever of the two has come further is the one that opens.
        """
        with suppress(OSError):
            if (id := id_of(path.name)) and path.parent.samefile(self.folder):
                return self.open(id)
        data, (match, warnings, leftovers) = self._load(path)
        sealed = is_sealed(data)
        id = _taken_in_as(match) + token()
        fresh = match, GameFile(self.folder, id, games=self._games, leftovers=leftovers, sealed=sealed)
        kept, file = max(self._copies(match, sealed), key=lambda copy: len(copy[0].moves), default=fresh)
        further = max(kept, match, key=lambda copy: (len(copy.moves), bool(copy.outcome)))
        match = file.continued(further, kept, match)
        file.warnings = warnings or file.warnings
        with suppress(OSError):  # The game still opens, and the host's next save brings up the warning.
            file.save(match)
        return match, file

    def delete(self, id: str) -> None:
        """Delete a game's file. What has been seen of the game is remembered. Raises StorageError."""
        with suppress(RecordError):
            self._as_stored(id)[1].leave_trace()
        try:
            self._path(id).unlink(missing_ok=True)
        except OSError as error:
            cause = Phrase("storage.not_deleted", file=printable(name_of(id)), cause=disk_problem(error))
            raise StorageError(cause) from error

    def _as_stored(self, id: str) -> tuple[Match, GameFile]:
        data, (match, warnings, leftovers) = self._load(self._path(id))
        file = GameFile(self.folder, id, data, match, games=self._games, leftovers=leftovers, sealed=is_sealed(data))
        file.warnings = warnings
        return match, file

    def _copies(self, match: Match, sealed: bool) -> Iterator[tuple[Match, GameFile]]:
        """Open the library's files of this same game."""
        prefix = family(match)
        for stamp in newest_first(self.folder):
            if stamp.id.startswith(prefix):
                with suppress(RecordError):
                    kept, file = self._as_stored(stamp.id)
                    # With no start time, two typed games that begin alike may well be two games.
                    one_game = match.setup.started or sealed or stamp.id.startswith(_taken_in_as(match))
                    alike = begin_alike(kept, match) if one_game else kept.moves == match.moves
                    if kept.setup == match.setup and alike:
                        yield kept, file

    def _closer(self, stamps: list[Stamp]) -> Callable[[Entry], Entry]:
        """Make the function that shows an unfinished copy of a closed game as abandoned. It opens only likely ones."""

        @cache
        def branched_origins() -> set[str]:
            return {origin(name_of(stamp.id)) for stamp in stamps if "+" in stamp.id}

        @cache
        def closed_families() -> set[str]:
            closed = (trace.game for trace in self._traces.find() if trace.kind in (CLOSED, FINISHED))
            return {game.rpartition("-")[0] + "-" for game in closed}

        def close_if_seen(entry: Entry) -> Entry:
            if not entry.resumable:
                return entry
            branched = origin(name_of(entry.id)) in branched_origins()
            if branched or family_of(entry.game, entry.started, entry.players) in closed_families():
                with suppress(RecordError):
                    return entry._replace(abandoned=self.open(entry.id)[0].abandoned)
            return entry

        return close_if_seen

    def _path(self, id: str) -> Path:
        return self.folder / name_of(id)

    def _load(self, path: Path) -> tuple[bytes, Reading]:
        data = read_bytes(path, path.name)
        return data, self._reading(data, path.name)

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


def _taken_in_as(match: Match) -> str:
    """Give the start of the name of a record's copy. It tells after how many moves, so that the copy is found again."""
    return f"{family(match)}{len(match.moves)}m"
