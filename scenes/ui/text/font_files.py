"""The shipped fonts, opened on first use, and which characters each has."""

import unicodedata
from functools import cache, lru_cache

import pygame

from assets import ROOT
from scenes.ui.theme import FONT_FILES, Face

_NO_CHARACTER = "\uffff"
_EXACT = 2048  # Pixels to the em, at which a glyph's metrics are not rounded.


@lru_cache(maxsize=32)  # Each takes some 200 kB, and keeps the glyphs that it has drawn.
def font(file: str, pixels: int) -> pygame.font.Font:
    pygame.font.init()
    return pygame.font.Font(ROOT / "fonts" / file, pixels)


@cache
def _gauge(file: str) -> pygame.font.Font:
    return font(file, _EXACT)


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
