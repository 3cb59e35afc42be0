"""The pictures that are kept from frame to frame."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from cachetools import LRUCache
from pygame import Surface

from scenes.ui.art import masters
from scenes.ui.art.packed import Packed
from scenes.ui.geometry import STAGE, Box, Viewport
from scenes.ui.theme import Colour

# The memory that sprites may take, in screenfuls: ready to draw, and packed once they are pushed out.
_READY_SCREENS = 2
_PACKED_SCREENS = 2.75
_LARGEST_SCREENS = 1.25  # A larger sprite is not kept.
_OVERHEAD = 600  # What an entry costs besides its picture, in bytes.


class Printed(NamedTuple):
    """Text as it was set, for tests to read and measure. `cut` means that part of a sentence was lost."""

    lines: tuple[str, ...]
    box: Box
    colour: Colour
    cut: bool
    key: str
    size: float


class Sprite(NamedTuple):
    surface: Surface
    labels: tuple[Printed, ...] = ()  # Placed from the sprite's centre.


class _Ready(LRUCache[Hashable, Sprite]):
    """Packs the sprites that it pushes out, since a table, a curtain and a private screen keep taking turns."""

    def __init__(self, screenful: int) -> None:
        super().__init__(_READY_SCREENS * screenful, _weight)
        self.packed: LRUCache[Hashable, tuple[Packed, tuple[Printed, ...]]] = LRUCache(
            _PACKED_SCREENS * screenful, lambda entry: len(entry[0]) + _OVERHEAD
        )

    def popitem(self) -> tuple[Hashable, Sprite]:
        key, sprite = super().popitem()
        if key not in self.packed:
            self.packed[key] = Packed(sprite.surface), sprite.labels
        return key, sprite


class SpriteCache:
    """The pictures made for one size of window. Those used longest ago make room for new ones."""

    def __init__(self, viewport: Viewport) -> None:
        self.viewport = viewport
        self.art = masters.Art(viewport)
        w, h = viewport.pixels(STAGE.w, STAGE.h)
        self._screenful = 4 * w * h
        self._ready = _Ready(self._screenful)

    def get(self, key: Hashable, make: Callable[[], Sprite]) -> Sprite:
        """Return the sprite kept under `key`, or else make it."""
        try:
            return self._ready[key]  # Quicker than `get`, which would hash the key once more.
        except KeyError:
            packed, labels = self._ready.packed.get(key, (None, ()))
        sprite = Sprite(packed.sprite(), labels) if packed else make()
        if _weight(sprite) <= _LARGEST_SCREENS * self._screenful:
            self._ready[key] = sprite
        return sprite

    def clear(self) -> None:
        """Stop all work and free the sprites, whoever may still hold the cache."""
        self.art.prepare(())
        self._ready = _Ready(self._screenful)


def _weight(sprite: Sprite) -> int:
    return 4 * sprite.surface.width * sprite.surface.height + _OVERHEAD
