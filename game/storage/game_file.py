"""One game's autosave."""

from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache, reduce
from pathlib import Path

from assets.phrases import Phrase
from game.core.bots import Game
from game.core.match import Match
from game.core.model import Aside, Peeked
from game.records.document import LARGEST
from game.records.sealed import is_sealed
from game.records.unknown_keys import Leftovers
from game.records.writer import write_save
from game.storage.disk import atomic_write, exclusive, token
from game.storage.folder import note_played
from game.storage.names import family, name_of, origin
from game.storage.other_copies import OtherCopies

_LARGEST_WITH_LEFTOVERS = LARGEST // 8  # Beyond it, each save would be slow, and might outgrow what can be read.


class GameFile:
    """A game's file. `id` is empty until the first save, and changes if another copy of the app plays on in the file.

    `warnings` tell what was not understood when it was opened, and may be shown to the whole table.
    """

    def __init__(
        self,
        folder: Path,
        id: str = "",
        found: bytes | None = None,
        match: Match | None = None,
        *,
        games: Mapping[str, Game],
        leftovers: Leftovers | None = None,
        sealed: bool = False,
    ) -> None:
        self.id = id
        self.warnings: tuple[Phrase, ...] = ()
        self._folder = folder
        self._leftovers = leftovers
        self._found = found  # What the file held when this copy last read or wrote it.
        self._saved = match
        self._playing = match
        self._others = OtherCopies(folder, games, sealed)
        if found:
            self._others.know(found)

    @property
    def path(self) -> Path:
        return _path_of(self._folder, self.id)

    # The game's other copies.

    def continued(self, match: Match, *others: Match) -> Match:
        """Give the match as it goes on after all that its copies, and these others, have shown.

        It has every look of theirs, and is abandoned if one of them is closed.
        """
        for other in others:
            self._others.hear(match, other)
        if not match.closed:
            self._check(match)
        return self._with_news(match)

    def missed_looks(self, match: Match) -> list[Peeked]:
        """List the looks at secrets that other copies have on record, and the match has not."""
        self._check(match)
        return self._others.missed_looks(match)

    def closed_elsewhere(self) -> bool:
        """Tell whether another copy of this game is finished or abandoned, and so has shown its secrets."""
        if self._playing:
            self._check(self._playing)
        return self._others.closed

    def leave_trace(self) -> None:
        """See to it that what the file shows is remembered without the file."""
        if self._saved:
            self._others.tell_if_new(self.path.name, self._saved)

    def _check(self, match: Match) -> None:
        self._playing = match
        if self.id:
            self._others.check(self.path.name, match)

    def _with_news(self, match: Match) -> Match:
        if match.closed:
            return match
        match = reduce(Match.note, self._others.missed_looks(match), match)
        return match.abandon() if self._others.closed else match

    # Saving.

    def lost(self) -> bool:
        """Tell whether the last save is gone: the file is missing or damaged, or an older one is in its place."""
        data = self._contents()
        if not self._saved or (data and data == self._found):
            return False
        there = self._others.read(data or b"")
        return not (there and _begins_with(there, self._saved))

    def save(self, match: Match) -> None:
        """Save the match as `continued` gives it. Raises OSError, and the last save stays whole."""
        if self._is_saved(match):
            return
        if not self.id:
            self.id = family(match) + token()
            self._others.start_afresh(self.path.name, match)
        try:
            with exclusive(self._folder) as alone:
                self._check(match)
                if match.closed or not self._closed_here(match):
                    self._write(self._with_news(match), alone)
        except OSError:
            if self._saved:
                self._others.tell_unsaved(self.path.name, match, self._saved)
            raise

    def _is_saved(self, match: Match) -> bool:
        if match != self._saved or not self._found or self.lost():
            return False
        return match.closed or (is_sealed(self._found) and not self._others.closed)

    def _closed_here(self, match: Match) -> bool:
        """Tell whether another window has closed the game in this very file, with all of these moves."""
        there = self._others.read(self._contents() or b"") if self._others.closed else None
        return bool(there and there.closed and _begins_with(there, match))

    def _write(self, match: Match, alone: bool) -> None:
        data = write_save(match, self._leftovers)
        if self._leftovers and len(data) > _LARGEST_WITH_LEFTOVERS:
            self._leftovers = None
            data = write_save(match)
            self._branch()
        elif not (alone and self._may_hold(match, data)):
            self._branch()
        atomic_write(self.path, data)
        self._found = data
        self._saved = match
        self._others.know(data)
        self._others.tell(self.path.name, match, data)
        note_played(self._folder, self.id)

    def _branch(self) -> None:
        """Go on in a new file, and leave the old one as it is."""
        self.id = f"{origin(self.path.name)}+{token()}"
        self._found = None

    def _may_hold(self, match: Match, data: bytes) -> bool:
        """Tell whether writing would wipe out nobody else's work. Their looks are in the match already."""
        try:
            found = self.path.read_bytes()
        except FileNotFoundError:
            return True
        except OSError:
            return False
        if found in (self._found, data):
            return True
        there = self._others.read(found) if is_sealed(found) else None
        return bool(there and _begins_with(match, there) and _besides_looks(there) <= _besides_looks(match))

    def _contents(self) -> bytes | None:
        with suppress(OSError):
            return self.path.read_bytes()
        return None


@lru_cache(maxsize=4)  # A save asks ten times.
def _path_of(folder: Path, id: str) -> Path:
    return folder / name_of(id)


def _begins_with(match: Match, start: Match) -> bool:
    return match.setup == start.setup and match.moves[: len(start.moves)] == start.moves


def _besides_looks(match: Match) -> Counter[tuple[int, Aside]]:
    return Counter((made, aside) for made, aside in match.asides if not isinstance(aside, Peeked))
