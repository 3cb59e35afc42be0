"""What the other copies of a game have shown: its branches, its trace, and its own file under another window."""

import os
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from zlib import crc32

from game.core.bots import Game
from game.core.looks import looks_due, looks_in, shared_moves
from game.core.match import Match
from game.core.model import Peeked
from game.records import RecordError, read_record
from game.records.document import read_file
from game.records.errors import Fault
from game.records.writer import write_sealed
from game.storage.names import family, id_of, origin
from game.storage.traces import CLOSED, FINISHED, OPEN, Trace, Traces, UnsavedLook


def begin_alike(match: Match, other: Match) -> bool:
    """Tell whether the moves of one begin the other's."""
    return shared_moves(match, other) == min(len(match.moves), len(other.moves))


class OtherCopies:
    """`closed` says that one of them is finished or abandoned, and so has shown every secret.

    `sealed` says that this copy came sealed, and so is some game's save, even if it has no start time.
    """

    def __init__(self, folder: Path, games: Mapping[str, Game], sealed: bool) -> None:
        self.closed = False
        self._sealed = sealed
        self._folder = folder
        self._games = games
        self._traces = Traces(folder.parent)
        self._game = ""  # The name of this game's trace, once it has one.
        self._looks = Counter[Peeked]()
        self._known: set[int] = set()  # Hashes of the files' contents and of the marks that hold no news.

    # Hearing from them.

    def missed_looks(self, match: Match) -> list[Peeked]:
        return list((self._looks - looks_in(match)).elements())

    def hear(self, match: Match, other: Match) -> None:
        self.closed |= other.closed
        self._looks |= looks_due(match, other)

    def know(self, data: bytes) -> None:
        self._known.add(hash(data))

    def check(self, name: str, match: Match) -> None:
        """Hear from every copy of the match, whose own file has that name. Only new contents are replayed."""
        for path in self._branches(name):
            self._check_file(path, match)
        for trace in self._own_traces(name, match):
            if trace.kind in (OPEN, CLOSED):
                self._check_file(trace.path, match)
            elif hash(trace.kind) not in self._known:
                self._check_mark(trace.kind, match)

    def read(self, data: bytes) -> Match | None:
        with suppress(RecordError):
            return read_record(data, "", self._games).match
        return None

    def _branches(self, name: str) -> list[Path]:
        start = origin(name)
        with suppress(OSError):
            names = [other for other in os.listdir(self._folder) if other.startswith(start)]  # noqa: PTH208 (quicker)
            return [self._folder / other for other in names if id_of(other) and origin(other) == start]
        return []

    def _check_file(self, path: Path, match: Match) -> None:
        with suppress(Fault):
            data = read_file(path)
            if hash(data) not in self._known:
                self.know(data)
                other = self.read(data)
                if other and other.setup == match.setup:
                    self.hear(match, other)

    def _check_mark(self, kind: str, match: Match) -> None:
        self.closed |= kind == FINISHED
        unsaved = UnsavedLook.read(kind)
        if unsaved and unsaved.seat in match.seats and len(match.moves) < unsaved.moves:
            self._looks |= Counter({Peeked(unsaved.seat): unsaved.look})

    # Telling them.

    def start_afresh(self, name: str, match: Match) -> None:
        """Take the match for a game that has just been dealt, and so has no copies."""
        self._game = _trace_name(name, match)

    def tell(self, name: str, match: Match, data: bytes) -> None:
        """Make the match, just saved as `data`, the game's trace."""
        outdated = [trace for trace in self._own_traces(name, match) if trace.kind != CLOSED]
        self._game = self._game or _trace_name(name, match)
        if match.closed:
            # Of a game that the app dealt, the set-up is enough to know it by.
            data = write_sealed(Match.begin(match.rules, match.setup).abandon() if match.setup.bot_seed else match)
            self.know(data)
        self._traces.keep(self._game, CLOSED if match.closed else OPEN, data, outdated)

    def tell_if_new(self, name: str, match: Match) -> None:
        """Leave the trace of a file that came without one."""
        kinds = {trace.kind for trace in self._own_traces(name, match)}
        if CLOSED not in kinds and (match.closed or OPEN not in kinds):
            self.tell(name, match, write_sealed(match))

    def tell_unsaved(self, name: str, match: Match, saved: Match) -> None:
        """Mark what the match shows beyond the last save that the disk took."""
        on_record = looks_in(saved)
        marks = [FINISHED] if match.outcome else []
        for look in looks_due(saved, match) - on_record:
            # A copy that has all of these moves has heard what they showed, but perhaps not of a look since.
            moves = len(match.moves) + (looks_in(match)[look] > on_record[look])
            marks.append(str(UnsavedLook(look.seat, on_record[Peeked(look.seat)] + 1, moves)))
        for mark in marks:
            self._known.add(hash(mark))
            self._traces.mark(self._game or _trace_name(name, match), mark)

    # Finding the game's trace.

    def _own_traces(self, name: str, match: Match) -> list[Trace]:
        traces = self._traces.find(family(match))
        if not self._game:
            own = [trace for trace in traces if trace.game == _trace_name(name, match)]
            same = own or [trace for trace in traces if self._is_of(trace, match)]
            self._game = same[0].game if same else ""
        return [trace for trace in traces if trace.game == self._game]

    def _is_of(self, trace: Trace, match: Match) -> bool:
        """Tell whether a trace left under another file's name is this game's. Typed games may share a set-up."""
        if not (match.setup.started or self._sealed) or trace.kind not in (OPEN, CLOSED):
            return False
        with suppress(Fault):
            other = self.read(read_file(trace.path))
            if other and other.setup == match.setup:
                return bool(match.setup.bot_seed) or begin_alike(match, other)
        return False


def _trace_name(name: str, match: Match) -> str:
    return f"{family(match)}{crc32(os.fsencode(origin(name))):08x}"
