"""One line of text: which font sets each character, how wide it is, and its picture."""

from functools import cache, lru_cache
from itertools import groupby

import pygame
from pygame import Surface

from assets import ROOT
from scenes.ui import sprites
from scenes.ui.theme import FONT_FILES, Colour, Face

# In ems: the height of a line's picture, and where the baseline lies so that capitals and kanji look centred in it.
HEIGHT = 1.5
_BASELINE = 1.09
MISSING = "□"


@cache
def coverage(file: str) -> frozenset[str]:
    return frozenset((ROOT / "fonts" / file).with_suffix(".chars").read_bytes().decode())


@lru_cache(maxsize=4096)
def file_for(face: Face, character: str) -> str | None:
    return next((file for file in FONT_FILES[face] if character in coverage(file)), None)


def undrawable(text: str) -> str:
    """The characters that no shipped font has. They are drawn as MISSING."""
    return "".join(character for character in text if not file_for(Face.BOLD, character))


@lru_cache(maxsize=40)
def _font(file: str, pixels: int) -> pygame.font.Font:
    return pygame.font.Font(ROOT / "fonts" / file, pixels)


def _runs(text: str, face: Face, pixels: int, spaced: bool) -> list[tuple[pygame.font.Font, str]]:
    drawable = (character if file_for(face, character) else MISSING for character in text)
    runs = []
    for file, characters in groupby(drawable, lambda character: file_for(face, character)):
        font = _font(str(file), pixels)
        run = "".join(characters)
        runs += [(font, character) for character in run] if spaced else [(font, run)]
    return runs


@lru_cache(maxsize=4096)
def width(text: str, face: Face, pixels: int, spacing: int = 0) -> int:
    runs = _runs(text, face, pixels, spacing > 0)
    return sum(font.size(run)[0] for font, run in runs) + spacing * max(0, len(runs) - 1)


def render(text: str, face: Face, pixels: int, colour: Colour, spacing: int = 0) -> Surface:
    line = sprites.blank((max(1, width(text, face, pixels, spacing)), round(pixels * HEIGHT)))
    x = 0
    for font, run in _runs(text, face, pixels, spacing > 0):
        advance = font.size(run)[0]
        if advance:
            # A glyph that rises above the font's ascent pushes the whole run down.
            ascent = max(font.get_ascent(), *(metrics[3] for metrics in font.metrics(run) if metrics), 0)
            picture = sprites.premultiplied(font.render(run, True, colour))
            line.blit(picture, (x, round(pixels * _BASELINE) - ascent), special_flags=sprites.OVER)
        x += advance + spacing
    return line
