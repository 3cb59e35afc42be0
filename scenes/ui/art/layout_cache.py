"""What parts of recent screens measured and drew."""

from collections.abc import Hashable, Iterable
from typing import Any

from pygame import Surface

_OVERHEAD = 3000  # What an entry costs besides its sprites, in bytes.


class LayoutCache:
    """Entries in two generations. When the young one is full, all that has not been used since it began is dropped."""

    def __init__(self, room: float) -> None:
        """`room` is in bytes, and counts the sprites that the entries hold on to."""
        self._half = room / 2
        self._young: dict[Hashable, tuple[Any, Iterable[Surface]]] = {}
        self._old: dict[Hashable, tuple[Any, Iterable[Surface]]] = {}
        self._held: set[Surface] = set()
        self._weight = 0

    def get(self, key: Hashable) -> Any:
        if entry := self._young.get(key):
            return entry[0]
        if entry := self._old.pop(key, None):
            self.keep(key, *entry)
            return entry[0]
        return None

    def keep(self, key: Hashable, value: object, sprites: Iterable[Surface] = ()) -> None:
        if self._weight > self._half:
            self._begin_generation()
        self._young[key] = value, sprites
        self._weight += _OVERHEAD + sum(4 * each.width * each.height for each in sprites if each not in self._held)
        self._held.update(sprites)

    def clear(self) -> None:
        self._begin_generation()
        self._old = {}

    def _begin_generation(self) -> None:
        self._old = self._young
        self._young = {}
        self._held = set()
        self._weight = 0
