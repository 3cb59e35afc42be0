"""The pictures that are kept from frame to frame."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import Surface

from scenes.kit import art, sprites
from scenes.kit.geometry import Box, Viewport
from scenes.kit.theme import Colour

# How many screenfuls of sprites are kept: enough for a table, a curtain and a private screen.
_SCREENS = 3.75
_MARK = object()


class Label(NamedTuple):
    """Text as it was set, for tests to read and measure. `cut` means that part of a sentence was lost."""

    lines: tuple[str, ...]
    box: Box
    colour: Colour
    cut: bool
    key: str


class Sprite(NamedTuple):
    surface: Surface
    labels: tuple[Label, ...] = ()  # Placed from the sprite's centre.


class Interrupted(Exception):
    """A rehearsal has run out of time."""


class Studio:
    """The pictures made for one size of window. A new size gets a new studio."""

    def __init__(self, viewport: Viewport) -> None:
        self.viewport = viewport
        self.art = art.Art(viewport)
        w, h = viewport.pixels(1920, 1080)
        self.sprites = sprites.Cache[Sprite](budget=round(_SCREENS * w * h))
        self.interrupt: Callable[[], bool] | None = None

    def mark(self) -> None:
        """Whatever is used from now on is needed soon."""
        self.sprites.put(_MARK, Sprite(sprites.blank((0, 0))), 0)

    @property
    def full(self) -> bool:
        """Another sprite would push out one that has been used since the mark."""
        return _MARK not in self.sprites
