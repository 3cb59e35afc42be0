"""The pictures that are kept from frame to frame."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from cachetools import LRUCache
from pygame import Surface

from scenes.ui.art import masters
from scenes.ui.art.deflated import Deflated
from scenes.ui.geometry import STAGE, Box, Viewport
from scenes.ui.theme import Colour

# How many screenfuls of sprites are kept. Text and icons cost the most to make for their size, so they are kept
# apart, where a few large cards cannot push them out.
_SMALL_SCREENS = 1.25
_LARGE_SCREENS = 2
_DEFLATED_SCREENS = 16  # Of the large ones that were pushed out. They take about a twentieth of that.
_SMALL = 0.01  # Of a screenful.
_OVERHEAD = 100  # What an entry costs besides its picture, in pixels.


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


class _LargeSprites(LRUCache[Hashable, Sprite]):
    """Keeps what it pushes out deflated, since a table, a curtain and a private screen keep taking turns."""

    def __init__(self, screenful: int) -> None:
        super().__init__(round(_LARGE_SCREENS * screenful), _weight)
        self._deflated: LRUCache[Hashable, tuple[Deflated, tuple[Printed, ...]]] = LRUCache(
            _DEFLATED_SCREENS * screenful, lambda entry: entry[0].area
        )

    def popitem(self) -> tuple[Hashable, Sprite]:
        key, sprite = super().popitem()
        if key not in self._deflated:
            self._deflated[key] = Deflated(sprite.surface), sprite.labels
        return key, sprite

    def __missing__(self, key: Hashable) -> Sprite:
        picture, labels = self._deflated[key]
        self[key] = sprite = Sprite(picture.inflated(), labels)
        return sprite


class SpriteCache:
    """The pictures made for one size of window. Those used longest ago make room for new ones."""

    def __init__(self, viewport: Viewport) -> None:
        self.viewport = viewport
        self.art = masters.Art(viewport)
        w, h = viewport.pixels(STAGE.w, STAGE.h)
        self._largest_small = _SMALL * w * h
        self._small: LRUCache[Hashable, Sprite] = LRUCache(round(_SMALL_SCREENS * w * h), _weight)
        self._large = _LargeSprites(w * h)

    def get(self, key: Hashable, make: Callable[[], Sprite], keep: bool = True) -> Sprite:
        """Return the sprite kept under `key`, or else make it."""
        for kept in (self._small, self._large):
            try:
                return kept[key]  # Quicker than `get`, which would hash the key once more.
            except KeyError:
                pass
        sprite = make()
        kept = self._small if _weight(sprite) <= self._largest_small else self._large
        if keep and _weight(sprite) <= kept.maxsize:
            kept[key] = sprite
        return sprite


def _weight(sprite: Sprite) -> int:
    return sprite.surface.width * sprite.surface.height + _OVERHEAD
