"""One game's autosave."""

import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from zlib import crc32

from assets.phrases import Phrase
from game.core.bots import Game
from game.core.match import Match
from game.core.records import RecordError, read_record, write_record
from game.core.records.document import LARGEST, read_file
from game.core.records.errors import Fault
from game.core.records.slips import Leftovers
from game.core.storage.disk import atomic_write, exclusive, token
from game.core.storage.folder import note_played
from game.core.storage.names import SUFFIX as SUFFIX
from game.core.storage.names import id_of, name_of, origin

_LARGEST_WITH_LEFTOVERS = LARGEST // 8  # Beyond it, each save would be slow, and might outgrow what can be read.


def family(match: Match) -> str:
    """Give the start of the names of a game's files, so that its copies can be found unread. It holds no secret."""
    public = repr((match.setup.started, [player.name for player in match.setup.players]))
    return f"{match.rules.id}-{crc32(public.encode()):08x}-"


class GameFile:
    """A game's file. `id` is empty until the first save, and changes if another copy of the app writes to the file.

    `warnings` tell what was not understood when it was opened, and may be shown to the whole table.
    """

    def __init__(
        self,
        folder: Path,
        id: str = "",
        found: bytes | None = None,
        match: Match | None = None,
        *,
        games: Mapping[str, Game] | None = None,
        leftovers: Leftovers | None = None,
    ) -> None:
        self.id = id
        self.warnings: tuple[Phrase, ...] = ()
        self._folder = folder
        self._games = games or {}
        self._leftovers = leftovers
        self._found = found  # What the file held when this copy last read or wrote it.
        self._saved = self._playing = match
        self._closed: Match | None = None  # The game as another copy left it on closing it.
        self._checked: dict[str, bytes] = {}  # By file name, the contents known to hold no such game.

    @property
    def path(self) -> Path:
        return self._folder / name_of(self.id)

    def save(self, match: Match) -> None:
        """Save the match, as abandoned if another copy has closed it. Raises OSError, and the last save stays whole."""
        self._playing = match
        if match == self._saved and self.path.exists() and (match.closed or not self._closed):
            return
        self.id = self.id or family(match) + token()
        with exclusive(self._folder) as alone:
            if self.closed_elsewhere() and not match.closed:
                if self._closed and self._closed.moves[: len(match.moves)] == match.moves and not self._untouched():
                    return  # The closed record holds all of these moves.
                match = match.abandon()
            data = write_record(match, self._leftovers)
            if self._leftovers and len(data) > _LARGEST_WITH_LEFTOVERS:
                data, self._leftovers = write_record(match), None
                self._branch()
            elif not (alone and self._may_hold(data)):
                self._branch()
            atomic_write(self.path, data)
            note_played(self._folder, self.id)
        self._found, self._saved = data, match

    def closed_elsewhere(self) -> bool:
        """Tell whether another copy of the app has finished or abandoned this game, and so shown its secrets.

        It may have done so in this file, or in one that branched off it. Only a file that has changed is replayed.
        """
        if self.id and not self._closed:
            start = origin(self.path.name)
            with suppress(OSError):
                names = [name for name in os.listdir(self._folder) if name.startswith(start)]  # noqa: PTH208 (quicker)
                closed = (self._closed_in(name) for name in names if id_of(name) and origin(name) == start)
                self._closed = next(filter(None, closed), None)
        return self._closed is not None

    def _closed_in(self, name: str) -> Match | None:
        with suppress(Fault, RecordError):
            data = read_file(self._folder / name)
            if data not in (self._found, self._checked.get(name)):
                self._checked[name] = data
                match = read_record(data, name, self._games).match
                if match.closed and self._playing and match.setup == self._playing.setup:
                    return match
        return None

    def _branch(self) -> None:
        """Go on in a new file, and leave the old one as it is."""
        self.id, self._found, self._saved = f"{origin(self.path.name)}+{token()}", None, None

    def _untouched(self) -> bool:
        with suppress(OSError):
            return self.path.read_bytes() == self._found
        return False

    def _may_hold(self, data: bytes) -> bool:
        """Tell whether writing would wipe out nobody else's work."""
        try:
            return self.path.read_bytes() in (self._found, data)
        except FileNotFoundError:
            return True
        except OSError:
            return False
