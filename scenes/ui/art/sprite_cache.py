"""The pictures that are kept from frame to frame."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import NamedTuple

from cachetools import LRUCache
from pygame import Surface

from scenes.ui.art import masters
from scenes.ui.art.layout_cache import LayoutCache
from scenes.ui.art.packed import Packed
from scenes.ui.geometry import STAGE, Box, Viewport
from scenes.ui.theme import Colour

# The memory that sprites may take, in screenfuls: ready to draw, and packed once they are pushed out.
_READY_SCREENS = 2
_PACKED_SCREENS = 2.75
_LAID_OUT_SCREENS = 1.5  # Held by the parts of screens that are kept whole.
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


class SpriteCache:
    """The pictures made for one size of window. Those used longest ago make room for new ones.

    They are packed first, since a table, a curtain and a private screen keep taking turns.
    """

    def __init__(self, viewport: Viewport) -> None:
        self.viewport = viewport
        self.art = masters.Art(viewport)
        w, h = viewport.pixels(STAGE.w, STAGE.h)
        screenful = 4 * w * h
        self.layouts = LayoutCache(_LAID_OUT_SCREENS * screenful)
        self._largest = _LARGEST_SCREENS * screenful
        self._room = _READY_SCREENS * screenful
        # Not an `LRUCache`, whose steps in Python would take a tenth of the time that a screen does.
        self._ready: OrderedDict[Hashable, Sprite] = OrderedDict()
        self._packed: LRUCache[Hashable, tuple[Packed, tuple[Printed, ...]]] = LRUCache(
            _PACKED_SCREENS * screenful, lambda entry: len(entry[0]) + _OVERHEAD
        )

    def get(self, key: Hashable, make: Callable[[], Sprite]) -> Sprite:
        """Return the sprite kept under `key`, or else make it."""
        if sprite := self._ready.get(key):
            self._ready.move_to_end(key)
            return sprite
        packed, labels = self._packed.get(key, (None, ()))
        sprite = Sprite(packed.sprite(), labels) if packed else make()
        if _weight(sprite) <= self._largest:
            self._keep(key, sprite)
        return sprite

    def clear(self) -> None:
        """Stop all work and free the sprites, whoever may still hold the cache."""
        self.art.prepare(())
        self._room += sum(map(_weight, self._ready.values()))
        self._ready.clear()
        self._packed.clear()
        self.layouts.clear()

    def _keep(self, key: Hashable, sprite: Sprite) -> None:
        self._room -= _weight(sprite)
        while self._room < 0:
            oldest, pushed_out = self._ready.popitem(last=False)
            self._room += _weight(pushed_out)
            if oldest not in self._packed:
                self._packed[oldest] = Packed(pushed_out.surface), pushed_out.labels
        self._ready[key] = sprite


def _weight(sprite: Sprite) -> int:
    return 4 * sprite.surface.width * sprite.surface.height + _OVERHEAD
