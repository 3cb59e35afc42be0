"""One line of text: its width, its picture and the places of its caret.

A line that a face's own fonts can set, as all English and Japanese text is, takes a short way. Any other is shaped.
"""

from collections.abc import Sequence
from functools import lru_cache, partial
from itertools import groupby
from operator import itemgetter
from typing import TYPE_CHECKING

import pygame
from pygame import Surface

from scenes.ui.art import shapes, sprites
from scenes.ui.text.font_files import file_for, font
from scenes.ui.theme import BODY, BOLD, FONT_FILES, Colour, Face

if TYPE_CHECKING:
    from scenes.ui.text.shaping import Run

# Unicode's marks round text whose direction must not affect its neighbours. They are never drawn.
ISOLATE = "\u2068"
END_ISOLATE = "\u2069"

# In ems. A line's picture is centred on capitals and kanji; a shaped one is taller, for stacked marks.
HEIGHT = 1.5
_SHAPED_HEIGHT = 2.1
_BASELINE = 1.09
_EMOJI_WIDTH = 1.19
_EMOJI_HEIGHT = 1.12
_CODE_DIGITS = 0.55
_CODE_HEIGHT = 0.9
_CODE_MARGIN = 0.08
_CODE_FRAME = 0.06


def is_plain(text: str, face: Face = BODY) -> bool:
    """Tell whether a face's own fonts can set this text, one character after another."""
    return all(map(partial(file_for, face), text.replace("\n", "")))


def clusters(text: str) -> list[str]:
    """Split text into what a reader takes for single characters, which must not be cut or stepped into."""
    if is_plain(text):
        return list(text)
    from scenes.ui.text import shaping

    return shaping.clusters(text)


def undrawable(text: str) -> str:
    """List the characters that no shipped font has. Each is drawn as its code in a frame, so no two look alike."""
    if is_plain(text):
        return ""
    return "".join(run.text for run in sorted(_shaped(text, BOLD), key=lambda run: run.start) if run.kind == "code")


@lru_cache(maxsize=2048)
def width(text: str, face: Face, pixels: int, spacing: int = 0) -> int:
    """Measure a line in pixels. `spacing` goes between letters, unless they are shaped."""
    if not is_plain(text, face):
        return sum(_run_width(run, pixels) for run in _shaped(text, face))
    runs = _plain_runs(text, face, pixels, spacing > 0)
    return sum(face_font.size(run)[0] for face_font, run in runs) + spacing * max(0, len(runs) - 1)


def render(text: str, face: Face, pixels: int, colour: Colour, spacing: int = 0) -> Surface:
    plain = is_plain(text, face)
    height = round(pixels * HEIGHT)
    # The same above and below, so that the baseline stays where a plain line has it.
    extra = 0 if plain else round(pixels * (_SHAPED_HEIGHT - HEIGHT) / 2)
    line = sprites.blank((max(1, width(text, face, pixels, spacing)), height + 2 * extra))
    x = 0
    baseline = round(pixels * _BASELINE) + extra
    if plain:
        for face_font, letters in _plain_runs(text, face, pixels, spacing > 0):
            x += _draw_letters(line, face_font, letters, colour, x, baseline) + spacing
        return line
    for run in _shaped(text, face):
        if run.kind == "letters":
            _draw_letters(line, _run_font(run, pixels), run.text, colour, x, baseline)
        else:
            picture = _emoji(run.text, pixels) if run.kind == "emoji" else _framed_code(run.text, pixels, colour)
            line.blit(picture, (x, (line.height - picture.height) // 2), special_flags=sprites.OVER)
        x += _run_width(run, pixels)
    return line


def extents(text: str, face: Face, pixels: int) -> list[tuple[int, int]]:
    """Give the x at which each typed character's cluster begins and ends. Backwards text ends on the left."""
    if is_plain(text, face):
        edges = [width(text[:index], face, pixels) for index in range(len(text) + 1)]
        return [(edges[index], edges[index + 1]) for index in range(len(text))]
    found: dict[int, tuple[int, int]] = {}
    left = 0
    for run in _shaped(text, face):
        whole = _run_width(run, pixels)
        index = run.start
        reached = 0
        for cluster in clusters(text[run.start : run.end]):
            end = index + len(cluster)
            # The joiner keeps an Arabic letter in the form that it has in the middle of the word.
            so_far = run._replace(text=text[run.start : end] + "\u200d" * run.backwards)
            before = reached
            reached = whole if end == run.end else min(whole, _run_width(so_far, pixels))
            begins, ends = (left + (whole - x if run.backwards else x) for x in (before, reached))
            if index in found:  # A cluster that is drawn in parts.
                begins, ends = (begins, found[index][1]) if run.backwards else (found[index][0], ends)
            found |= dict.fromkeys(range(index, end), (begins, ends))
            index = end
        left += whole
    listed: list[tuple[int, int]] = []
    for index in range(len(text)):
        unseen = listed[-1][1] if listed else 0
        listed.append(found.get(index, (unseen, unseen)))
    return listed


def _plain_runs(text: str, face: Face, pixels: int, spaced: bool) -> list[tuple[pygame.font.Font, str]]:
    runs = []
    for file, characters in groupby(text.replace("\n", " "), partial(file_for, face)):
        face_font = font(str(file), pixels)
        run = "".join(characters)
        runs += [(face_font, character) for character in run] if spaced else [(face_font, run)]
    return runs


def _shaped(text: str, face: Face) -> Sequence["Run"]:
    from scenes.ui.text import shaping

    return shaping.runs(text.replace("\n", " "), face)


def _run_font(run: "Run", pixels: int) -> pygame.font.Font:
    run_font = font(run.file, pixels)
    if run.script:
        run_font.set_script(run.script)
        run_font.set_direction(pygame.DIRECTION_RTL if run.backwards else pygame.DIRECTION_LTR)
    return run_font


def _run_width(run: "Run", pixels: int) -> int:
    if run.kind == "emoji":
        return round(pixels * _EMOJI_WIDTH)
    if run.kind == "code":
        return _code_font(pixels).size(_code(run.text))[0] + 4 * _code_margin(pixels)
    return _run_font(run, pixels).size(run.text)[0]


def _draw_letters(line: Surface, with_font: pygame.font.Font, letters: str, colour: Colour, x: int, y: int) -> int:
    """Draw on the baseline `y`, and return the width."""
    advance = with_font.size(letters)[0]
    if advance:
        # A glyph that rises above the font's ascent pushes the whole run down.
        ascent = max(with_font.get_ascent(), *map(itemgetter(3), filter(None, with_font.metrics(letters))), 0)
        picture = sprites.premultiplied(with_font.render(letters, True, colour))
        line.blit(picture, (x, y - ascent), special_flags=sprites.OVER)
    return advance


def _emoji(text: str, pixels: int) -> Surface:
    from scenes.ui.text import emoji

    return emoji.picture(text, (round(pixels * _EMOJI_WIDTH), round(pixels * _EMOJI_HEIGHT)))


def _code(character: str) -> str:
    return f"{ord(character):04X}"


def _code_font(pixels: int) -> pygame.font.Font:
    return font(FONT_FILES[BOLD][0], max(6, round(pixels * _CODE_DIGITS)))


def _code_margin(pixels: int) -> int:
    return max(1, round(pixels * _CODE_MARGIN))


def _framed_code(character: str, pixels: int, colour: Colour) -> Surface:
    digits = _code_font(pixels)
    margin = _code_margin(pixels)
    h = max(8, round(pixels * _CODE_HEIGHT))
    w = digits.size(_code(character))[0] + 3 * margin
    corners = (margin, margin, margin, margin)
    frame = shapes.render(shapes.Shape((w, h), None, corners, edge=colour, width=pixels * _CODE_FRAME), 1)
    baseline = round(h / 2 + digits.point_size * (_BASELINE - HEIGHT / 2))
    _draw_letters(frame, digits, _code(character), colour, round(1.5 * margin), baseline)
    return frame
