"""The list of past games while it is being read."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, islice

from game.storage.entry import Entry
from game.storage.index import Index, Stamp


class Listing:
    """One look at the games folder, newest first. Files outside the index are `unread` until a step reads them."""

    def __init__(
        self,
        stamps: Sequence[Stamp],
        index: Index,
        read: Callable[[Stamp], Entry],
        close_if_seen: Callable[[Entry], Entry],
    ) -> None:
        self._stamps = stamps
        self._index = index
        self._read = read
        self._close_if_seen = close_if_seen
        index.keep_only({stamp.id for stamp in stamps})
        indexed = (index.get(stamp) or Entry(stamp.id, stamp.modified, unread=True) for stamp in stamps)
        self.entries = list(map(close_if_seen, indexed))
        self.unread = sum(entry.unread for entry in self.entries)
        self._onward: Iterator[int] = iter(range(len(stamps)))

    def read(self, budget: int | None = None, first: Iterable[int] = ()) -> None:
        """Read at most `budget` more files, those at the positions `first` before the rest.

        A step costs what its own files cost, however many others there are.
        """
        for position in islice((at for at in chain(first, self._onward) if self.entries[at].unread), budget):
            self.entries[position] = self._close_if_seen(self._read(self._stamps[position]))
            self.unread -= 1
        if self.unread:
            self._index.checkpoint()
        else:
            self._index.save()
