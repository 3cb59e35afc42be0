"""Shares rasterised text and art between tests, which would otherwise each draw it all again."""

from functools import lru_cache
from threading import Lock

import pytest
from cachetools import LRUCache, cached

from scenes.ui.art import shapes, sprite_cache, sprites
from scenes.ui.text import font_files, fonts

_PIXELS = 40_000_000  # For each function.
_TESTS_OF_RASTERISING = ("test_art", "test_names", "test_shapes", "test_sprite_cache", "test_typeset")
_SCREENFULS = 40  # Of sprites. A test's window is small, and need not spend time on saving memory.


def remembered(draw):
    """Wrap a function whose picture depends on its arguments alone, so that sharing it can hide no leak."""
    kept = cached(LRUCache(_PIXELS, lambda picture: picture.width * picture.height + 100), lock=Lock())(draw)
    return lambda *arguments: kept(*arguments).copy()


_SHARED = [
    (module, name, remembered(getattr(module, name)))
    for module, name in ((fonts, "render"), (shapes, "render"), (sprites, "rasterised"))
]
# The app keeps enough for one window. Tests go through both languages at both sizes, in windows of many scales.
_SHARED += [
    (fonts, "font", lru_cache(400)(font_files.font.__wrapped__)),
    (fonts, "width", lru_cache(100_000)(fonts.width.__wrapped__)),
]


@pytest.fixture(autouse=True)
def shared_pictures(request, monkeypatch):
    if request.path.stem not in _TESTS_OF_RASTERISING:
        for module, name, draw in _SHARED:
            monkeypatch.setattr(module, name, draw)
        monkeypatch.setattr(sprite_cache, "_READY_SCREENS", _SCREENFULS)
