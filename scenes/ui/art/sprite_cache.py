"""The pictures that are kept from frame to frame."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from cachetools import LRUCache
from pygame import Surface

from scenes.ui.art import masters
from scenes.ui.geometry import STAGE, Box, Viewport
from scenes.ui.theme import Colour

# How many screenfuls of sprites are kept. With 3, a table, a curtain and a private screen push each other out.
_SCREENS = 3.25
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


class SpriteCache:
    """The pictures made for one size of window. Those used longest ago make room for new ones."""

    def __init__(self, viewport: Viewport) -> None:
        self.viewport = viewport
        self.art = masters.Art(viewport)
        w, h = viewport.pixels(STAGE.w, STAGE.h)
        self._sprites: LRUCache[Hashable, Sprite] = LRUCache(round(_SCREENS * w * h), _weight)

    def get(self, key: Hashable, make: Callable[[], Sprite], keep: bool = True) -> Sprite:
        """Return the sprite kept under `key`, or else make it."""
        try:
            return self._sprites[key]  # Quicker than `get`, which would hash the key once more.
        except KeyError:
            pass
        sprite = make()
        if keep and _weight(sprite) <= self._sprites.maxsize:
            self._sprites[key] = sprite
        return sprite


def _weight(sprite: Sprite) -> int:
    return sprite.surface.width * sprite.surface.height + _OVERHEAD
