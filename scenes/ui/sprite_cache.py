"""The pictures that are kept from frame to frame."""

from typing import NamedTuple

from pygame import Surface

from scenes.ui import art, sprites
from scenes.ui.geometry import Box, Viewport
from scenes.ui.theme import Colour

# How many screenfuls of sprites are kept: enough for a table, a curtain and a private screen.
_SCREENS = 3.75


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


class SpriteCache:
    """The pictures made for one size of window. A new size gets a new studio."""

    def __init__(self, viewport: Viewport) -> None:
        self.viewport = viewport
        self.art = art.Art(viewport)
        w, h = viewport.pixels(1920, 1080)
        self.sprites = sprites.Cache[Sprite](budget=round(_SCREENS * w * h))
