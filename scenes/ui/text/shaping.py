"""Text in any script, split into runs of one font and one direction, in the order in which they are seen.

SDL_ttf shapes a run but does neither fallback nor bidi. Only a name that needs this module causes it to be imported.
"""

import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from typing import Literal, NamedTuple

import regex

from assets import read_yaml
from scenes.ui.text import emoji, font_files
from scenes.ui.theme import BOLD, FONT_FILES, Face

SCRIPT_FONTS: dict[str, str] = read_yaml("fonts/scripts.yaml", as_text=True)

_SCRIPT = regex.compile("|".join(rf"(?P<{script}>\p{{scx={script}}})" for script in SCRIPT_FONTS))
_COMMON = regex.compile(r"\p{sc=Common}")
_CLUSTER = regex.compile(r"\X")
_BETWEEN_ISOLATES = regex.compile("[^\u2066-\u2069]+")
_EMOJI = regex.compile(r"[\p{Extended_Pictographic}\p{Emoji_Presentation}]|.\ufe0f?\u20e3")
# What needs no glyph of its own: joiners and the like, and a selector after a character that has variants.
_UNSEEN = regex.compile(r"\p{Cf}|(?<=\p{Han})\p{VS=Yes}|(?<=\p{Emoji})(?<![#*0-9])[\ufe0e\ufe0f]")
_BLANK = regex.compile(r"\p{Default_Ignorable_Code_Point}")
_NEUTRAL = "\ufffc"  # What stands for a picture in the bidi algorithm.


class Run(NamedTuple):
    """Characters that are drawn in one go. `start` and `end` are their places in the line as it was typed."""

    text: str
    start: int
    end: int
    kind: Literal["letters", "emoji", "code"]  # No font has a "code", which is drawn as its number.
    file: str = ""
    script: str = ""  # Set only with one of SCRIPT_FONTS.
    backwards: bool = False  # It reads from right to left.


def clusters(text: str) -> list[str]:
    """Split text into what a reader takes for single characters."""
    return _CLUSTER.findall(text)


@lru_cache(maxsize=256)
def runs(text: str, face: Face) -> tuple[Run, ...]:
    """List a line's runs from left to right. Isolated parts follow one another, each in its own direction."""
    parts = (list(_with_fonts(part[0], part.start(), face)) for part in _BETWEEN_ISOLATES.finditer(text))
    return tuple(run for part in parts for run in _joined(_in_visual_order(part)))


def _with_fonts(text: str, start: int, face: Face) -> Iterator[Run]:
    """Yield a run for each cluster. A word keeps to one font if any has all of it."""
    for script, group in groupby(clusters(text), _script):
        word = list(group)
        fallback = SCRIPT_FONTS[script or "Latn"]
        # The fonts for names are all bold, so a word that mixes fonts does so in bold.
        bold = (*FONT_FILES[BOLD], fallback) if script in ("", "Latn", "Hani") else (fallback,)
        files = (*FONT_FILES[face], *bold) if len(bold) > 1 else bold
        whole = _first_with(files, "".join(map(_composed, word))) if script else None
        for cluster in word:
            end = start + len(cluster)
            letters = _composed(cluster)
            file = whole or _first_with(bold if script else files, letters)
            if not _UNSEEN.sub("", cluster):
                pass
            elif _EMOJI.match(cluster) and (not file or "\ufe0f" in cluster):
                yield from _pictures(cluster, start)
            elif file:
                yield Run(letters, start, end, "letters", file, script if file == fallback else "")
            else:
                yield from _as_far_as_possible(cluster, start, face)
            start = end


def _script(cluster: str) -> str:
    if _COMMON.fullmatch(cluster) and font_files.file_for(BOLD, cluster):
        return ""  # Such as 「 and 。, which Korean shares with the Japanese sentence round a name.
    found = _SCRIPT.match(cluster)
    return str(found.lastgroup) if found else ""


def _composed(cluster: str) -> str:
    # Alone, a character is left as it is, or the old form of a kanji would be replaced by the new.
    return unicodedata.normalize("NFC", cluster) if len(cluster) > 1 else cluster


def _first_with(files: tuple[str, ...], text: str) -> str | None:
    needed = _UNSEEN.sub("", text)
    if _BLANK.search(needed):
        return None
    if regex.search(r"\p{Han}\p{VS=Yes}", text):
        files = (*FONT_FILES[BOLD], *files)  # Only the bold has the variants.
    return next((file for file in files if all(font_files.has(file, character) for character in needed)), None)


def _pictures(cluster: str, start: int) -> Iterator[Run]:
    """Yield an emoji whole or, failing that, in its parts."""
    for part in [cluster] if emoji.has(cluster) else _UNSEEN.sub("", cluster):
        yield Run(part, start, start + len(cluster), "emoji" if emoji.has(part) else "code")


def _as_far_as_possible(cluster: str, start: int, face: Face) -> Iterator[Run]:
    """Yield a cluster that no font has: its base if one has that, and the rest as codes."""
    end = start + len(cluster)
    rest = _UNSEEN.sub("", cluster)
    if len(rest) > 1:
        yield from (run._replace(end=end) for run in _with_fonts(rest[0], start, face))
        rest = rest[1:]
    yield from (Run(character, start, end, "code") for character in rest)


def _in_visual_order(part: list[Run]) -> list[Run]:
    bases = "".join(run.text[0] if run.kind == "letters" else _NEUTRAL for run in part)
    if not any(unicodedata.bidirectional(base) in ("R", "AL") for base in bases):
        return part
    # Its `get_display` gives no directions, which HarfBuzz needs, so the steps of that function are taken here.
    from bidi import algorithm  # type: ignore[import-untyped]

    level = algorithm.get_base_level(bases)
    storage = algorithm.get_empty_storage() | {"base_level": level, "base_dir": "LR"[level]}
    algorithm.get_embedding_levels(bases, storage)
    for entry, run in zip(storage["chars"], part, strict=True):
        entry["run"] = run
    for step in (
        algorithm.explicit_embed_and_overrides,
        algorithm.resolve_weak_types,
        algorithm.resolve_neutral_types,
        algorithm.resolve_implicit_levels,
        algorithm.reorder_resolved_levels,
        algorithm.apply_mirroring,
    ):
        step(storage, False)
    ordered = []
    for entry in storage["chars"]:
        run = entry["run"]
        text = entry["ch"] + run.text[1:] if run.kind == "letters" else run.text
        ordered.append(run._replace(text=text, backwards=entry["level"] % 2 == 1))
    return ordered


def _joined(ordered: list[Run]) -> list[Run]:
    """Join neighbours of one font, so that they are shaped together. Punctuation that reads backwards stays apart."""
    joined: list[Run] = []
    for run in ordered:
        last = joined[-1] if joined else None
        if last and run.kind == "letters" and last[3:] == run[3:] and (run.script or not run.backwards):
            first, second = (run, last) if run.backwards else (last, run)
            joined[-1] = first._replace(text=first.text + second.text, end=second.end)
        else:
            joined.append(run)
    return joined
