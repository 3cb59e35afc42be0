"""The pictures that are kept from frame to frame."""

from collections import OrderedDict, deque
from collections.abc import Callable, Hashable
from typing import NamedTuple

from pygame import Surface

from scenes.ui.art import masters
from scenes.ui.art.layout_cache import LayoutCache
from scenes.ui.art.packed import Packed
from scenes.ui.geometry import STAGE, Box, Viewport
from scenes.ui.theme import Colour

# The memory that sprites may take, in screenfuls: ready to draw, and packed once they are pushed out.
_READY_SCREENS = 1
_PACKED_SCREENS = 2.75
_LAID_OUT_SCREENS = 2  # Held by the parts of screens that are kept laid out. Many of these are ready too.
_LARGEST_SCREENS = 1.25  # A larger sprite is not kept.
_MOST_NEW = 200
_PACKED_IN_A_FRAME = 500_000  # Bytes, which take about half a millisecond.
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
        # Not `LRUCache`s, whose steps in Python would take a tenth of the time that a screen does.
        self._ready: OrderedDict[Hashable, Sprite] = OrderedDict()
        self._ready_room = _READY_SCREENS * screenful
        self._packed: OrderedDict[Hashable, tuple[Packed, tuple[Printed, ...]]] = OrderedDict()
        self._packed_room = _PACKED_SCREENS * screenful
        self._new: deque[Hashable] = deque(maxlen=_MOST_NEW)

    def get(self, key: Hashable, make: Callable[[], Sprite]) -> Sprite:
        """Return the sprite kept under `key`, or else make it."""
        if sprite := self._ready.get(key):
            self._ready.move_to_end(key)
            return sprite
        if entry := self._packed.get(key):
            self._packed.move_to_end(key)
            sprite = Sprite(entry[0].sprite(), entry[1])
        else:
            sprite = make()
            self._new.append(key)
        if (weight := _weight(sprite)) <= self._largest:
            self._ready_room -= weight
            while self._ready and self._ready_room < 0:
                self._push_out()
            self._ready[key] = sprite
        return sprite

    def pack_ahead(self) -> None:
        """Pack a few of the newest sprites, so that a change of scene need not when it pushes them out."""
        left = _PACKED_IN_A_FRAME
        while self._new and left > 0:
            key = self._new.popleft()
            if sprite := self._ready.get(key):
                self._pack(key, sprite)
                left -= _weight(sprite)

    def clear(self) -> None:
        """Stop all work and free the sprites, whoever may still hold the cache."""
        self.art.prepare(())
        self.layouts.clear()
        self._ready_room += sum(map(_weight, self._ready.values()))
        self._ready.clear()
        self._new.clear()
        while self._packed:
            self._forget_packed()

    def _push_out(self) -> None:
        key, sprite = self._ready.popitem(last=False)
        self._ready_room += _weight(sprite)
        self._pack(key, sprite)

    def _pack(self, key: Hashable, sprite: Sprite) -> None:
        if key not in self._packed:
            packed = Packed(sprite.surface)
            self._packed[key] = packed, sprite.labels
            self._packed_room -= packed.length + _OVERHEAD
            while self._packed_room < 0:
                self._forget_packed()

    def _forget_packed(self) -> None:
        _, (packed, _) = self._packed.popitem(last=False)
        self._packed_room += packed.length + _OVERHEAD


def _weight(sprite: Sprite) -> int:
    return 4 * sprite.surface.width * sprite.surface.height + _OVERHEAD
