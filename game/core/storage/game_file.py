"""One game's autosave."""

from pathlib import Path
from zlib import crc32

from game.core.match import Match
from game.core.records import write_record
from game.core.storage.disk import atomic_write, exclusive, token

SUFFIX = ".yaml"


def family(match: Match) -> str:
    """How the names of a game's files begin, so that its copies can be found unread. It holds no secret."""
    public = repr((match.setup.started, [player.name for player in match.setup.players]))
    return f"{match.rules.id}-{crc32(public.encode()):08x}-"


class GameFile:
    """`id` is empty until the first save, and changes if another copy of the app writes to the same file."""

    def __init__(self, folder: Path, id: str = "", found: bytes | None = None, match: Match | None = None) -> None:
        self.id = id
        self._folder = folder
        self._found = found  # What the file held when this copy last read or wrote it.
        self._saved = write_record(match) if match else None  # The same game, as this version spells it.

    @property
    def path(self) -> Path:
        return self._folder / (self.id + SUFFIX)

    def save(self, match: Match) -> None:
        """Raises OSError, and then the last good save is still whole."""
        data = write_record(match)
        if data == self._saved and self.path.exists():
            return
        self.id = self.id or family(match) + token()
        with exclusive(self._folder) as alone:
            if not (alone and self._may_hold(data)):
                self.id, self._found, self._saved = f"{self.id.partition('+')[0]}+{token()}", None, None
            atomic_write(self.path, data)
        self._found = self._saved = data

    def _may_hold(self, data: bytes) -> bool:
        """Whether writing would wipe out nobody else's work."""
        try:
            return self.path.read_bytes() in (self._found, data)
        except FileNotFoundError:
            return True
        except OSError:
            return False
