"""The shipped fonts, opened on first use, and which characters each has."""

import unicodedata
from functools import cache, lru_cache

import pygame

from assets import ROOT
from scenes.ui.theme import FONT_FILES, Face

_NO_CHARACTER = "\uffff"
_EXACT = 2048  # Pixels to the em, at which a glyph's metrics are not rounded.


def _open(file: str) -> pygame.font.Font:
    pygame.font.init()
    return pygame.font.Font(ROOT / "fonts" / file, _EXACT)


# Each file is opened twice, so that asking for a glyph never changes the size of a font in use.
_drawing, _gauge = cache(_open), cache(_open)


def font(file: str, pixels: int) -> pygame.font.Font:
    """Return a font that keeps this size until the next call. A font for each size would take 200 kB apiece."""
    opened = _drawing(file)
    if opened.point_size != pixels:
        opened.point_size = pixels
    return opened


@lru_cache(maxsize=4096)
def has(file: str, character: str) -> bool:
    """Tell whether a font has a glyph. For one that it lacks, SDL_ttf measures the font's placeholder."""
    if unicodedata.category(character) in ("Cc", "Cs"):
        return False
    return _gauge(file).metrics(character) != _placeholder(file)


@cache
def _placeholder(file: str) -> object:
    return _gauge(file).metrics(_NO_CHARACTER)


@lru_cache(maxsize=4096)
def file_for(face: Face, character: str) -> str | None:
    """Find the first of a face's own fonts that has a character. None if it needs shaping or another font."""
    if " " <= character <= "~":
        return FONT_FILES[face][0]  # Each has all of ASCII, so an English launch need open no gauge.
    if unicodedata.category(character) in ("Mn", "Me", "Cf"):
        return None
    return next((file for file in FONT_FILES[face] if has(file, character)), None)
