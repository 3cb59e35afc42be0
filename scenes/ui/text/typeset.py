"""Fitting text into a box: wrap, then shrink, then shorten the names in it, and only then cut it."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, lru_cache, partial
from itertools import takewhile
from operator import eq
from typing import NamedTuple

from assets.phrases import Phrase, say
from scenes.ui.geometry import Size
from scenes.ui.text import fonts
from scenes.ui.text.fonts import END_ISOLATE, ISOLATE
from scenes.ui.theme import Face

Text = Phrase | str  # A str is shown as it is: a name, a number, a path.
Rivals = tuple[str, ...]  # Names on one screen that begin alike.

LEADING = 1.32
SMALLEST = 18
CLOSING = "、。，．・：；？！）」』】〕〉》”’…ー〜ぁぃぅぇぉっゃゅょァィゥェォッャュョ々,.:;?!)%"
OPENING = "（「『【〔〈《“‘("

# With large text on, text grows by this much, but not past the size that already reads across a room.
_GROWTH = 1.5
ACROSS_A_ROOM = 48
FULLEST = 0.9  # The share of its box's height that a line may grow to.
_LONGEST_CUT = 400  # More characters than any line holds.
_JAPANESE = "[\u3000-\u30ff\u4e00-\u9fff\uff00-\uffef]"  # Compiled on first use, since that takes 2 ms.


class Style(NamedTuple):
    """How text is to be set. `size` is in stage pixels, and `spacing` in real ones."""

    language: str
    face: Face
    size: float
    lines: int = 1
    spacing: int = 0
    scale: float = 1
    rivals: Rivals = ()


class Setting(NamedTuple):
    """Lines ready to draw, with their size and widths in real pixels. `cut` means that the end was lost."""

    lines: tuple[str, ...]
    style: Style
    pixels: int
    widths: tuple[int, ...]
    cut: bool


def setting(lines: Sequence[str], style: Style, pixels: int, cut: bool = False) -> Setting:
    widths = tuple(fonts.width(line, style.face, pixels, style.spacing) for line in lines)
    return Setting(tuple(lines), style, pixels, widths, cut)


@lru_cache(maxsize=512)
def whole_width(text: Text, style: Style) -> int:
    """Measure text on one line, with no name shortened."""
    return fonts.width(worded(text, style.language), style.face, max(4, round(style.size * style.scale)), style.spacing)


def worded(text: Text, language: str, longest: int | None = None, rivals: Rivals = ()) -> str:
    """Put text into words for drawing, with each name cut to `longest` characters and kept to its own direction."""
    if isinstance(text, str) and text not in rivals:
        return text
    return say(text, language, plain=partial(_name, longest=longest, rivals=rivals))


def rivals_among(names: Iterable[str]) -> Rivals:
    """Pick the names that begin as another does, and so might be shortened alike."""
    names = set(names)
    beginnings = Counter(name[:2] for name in names)
    return tuple(sorted(name for name in names if beginnings[name[:2]] > 1))


def _name(name: str, longest: int | None, rivals: Rivals) -> str:
    if longest and len(characters := fonts.clusters(name)) > longest:
        others = (fonts.clusters(other) for other in rivals if other != name and name in rivals)
        name = _shortened(characters, longest, max((_shared(characters, other) for other in others), default=0))
    return name if fonts.is_plain(name) else ISOLATE + name + END_ISOLATE


def _shared(one: list[str], other: list[str]) -> int:
    return sum(takewhile(bool, map(eq, one, other)))


def _shortened(name: list[str], longest: int, shared: int) -> str:
    """Cut off a name's end or, if what is left would all be `shared` with another name, its middle."""
    if shared < longest - 1 or shared == len(name):
        return "".join(name[: longest - 1]) + "…"
    tail = longest // 2
    start = min(shared, len(name) - tail)
    return "".join([*name[: longest - 1 - tail], "…", *name[start : start + tail]])


def as_read(line: str) -> str:
    """Take out the marks that `worded` puts round a name."""
    return line.replace(ISOLATE, "").replace(END_ISOLATE, "")


def enlarged(size: float) -> float:
    """Return the size that large text aims at in place of `size`."""
    return max(size, min(size * _GROWTH, ACROSS_A_ROOM))


@lru_cache(maxsize=2048)
def fit_large(text: Text, style: Style, space: Size) -> Setting:
    """Fit text as large as the space allows, up to `enlarged(size)`. Growing never costs a word or part of a name."""
    w, h = space
    largest = min(enlarged(style.size), h / style.scale * FULLEST)
    said = worded(text, style.language)
    for tried in _sizes(largest, style.size) if largest > style.size else ():
        pixels = max(4, round(tried * style.scale))
        # A paragraph may take more lines, if its box has the height.
        room = _room(style.lines + 2 if style.lines > 1 else 1, h, pixels)
        fits = partial(_fits, style, pixels, w)
        wrapped = _lines(said, room, fits)
        if len(wrapped) <= room and all(map(fits, wrapped)):
            return setting(wrapped, style, pixels)
    return fit(text, style, space)


@lru_cache(maxsize=2048)
def fit(text: Text, style: Style, space: Size) -> Setting:
    """Fit text into a space of that many real pixels."""
    w, h = space
    for longest, tried in _attempts(style.size, isinstance(text, Phrase) or text in style.rivals):
        pixels = max(4, round(tried * style.scale))
        room = _room(style.lines, h, pixels)
        fits = partial(_fits, style, pixels, w)
        said = worded(text, style.language, longest, style.rivals)
        wrapped = _lines(said, room, fits)
        if len(wrapped) <= room and all(map(fits, wrapped)):
            return setting(wrapped, style, pixels)
    if room > 1 and re.search(_JAPANESE, said) and len(tight := wrap(said, fits, anywhere=True)) <= room:
        return setting(tight, style, pixels)
    last = fonts.clusters(" ".join(wrapped[room - 1 :])[:_LONGEST_CUT])
    kept = bisect_left(range(len(last)), True, key=lambda index: not fits("".join(last[: index + 1]) + "…"))
    return setting([*wrapped[: room - 1], "".join(last[:kept]).rstrip() + "…"], style, pixels, cut=True)


def _room(lines: int, h: int, pixels: int) -> int:
    return max(1, min(lines, int((h + pixels * (LEADING - 1)) / (pixels * LEADING))))


def _fits(style: Style, pixels: int, w: int, line: str) -> bool:
    return fonts.width(line, style.face, pixels, style.spacing) <= w


def _lines(said: str, room: int, fits: Callable[[str], bool]) -> list[str]:
    return [said.replace("\n", " ")] if room == 1 else wrap(said, fits)


def _attempts(size: float, has_names: bool) -> Iterator[tuple[int | None, float]]:
    """Yield the longest name and the size to try, from the best to the worst."""
    least = min(size, max(SMALLEST, size * 0.55))
    modest = max(least, size * 0.8)
    yield from ((None, tried) for tried in _sizes(size, modest if has_names else least))
    if has_names:
        yield from ((longest, modest) for longest in (24, 16, 12))
        yield from ((12, tried) for tried in _sizes(modest, least))
        yield from ((longest, least) for longest in (9, 7, 5, 4, 3))


def _sizes(size: float, least: float) -> Iterator[float]:
    while size > least:
        yield size
        size -= 2 if size <= 48 else 6
    yield least


def wrap(text: str, fits: Callable[[str], bool], anywhere: bool = False) -> list[str]:
    """Break lines between words or Japanese phrases or, with `anywhere`, wherever punctuation allows."""
    lines: list[str] = []
    for paragraph in text.split("\n"):
        if fits(paragraph):
            lines.append(paragraph)
            continue
        line = ""
        for word in _without_an_orphan(_words(paragraph), fits):
            for part in [word] if not anywhere and fits(word.rstrip()) else _unbreakable(fonts.clusters(word)):
                if line and not fits((line + part).rstrip()):
                    lines.append(line.rstrip())
                    line = ""
                line += part
        lines.append(line.rstrip())
    return lines


@lru_cache(maxsize=256)
def _words(text: str) -> list[str]:
    phrases = _with_names_whole(japanese_phrases()(text)) if re.search(_JAPANESE, text) else [text]
    return _unbreakable([word for phrase in phrases for word in re.findall("[^ ]+ *| +", phrase)])


def _without_an_orphan(words: list[str], fits: Callable[[str], bool]) -> list[str]:
    """Keep a last scrap such as "4." with the word before it, if one line holds both."""
    pair = "".join(words[-2:])
    return [*words[:-2], pair] if words and len(as_read(words[-1])) <= 3 and fits(pair) else words


def _with_names_whole(phrases: list[str]) -> list[str]:
    """Join the phrases that part inside an isolated name, since BudouX knows only Japanese."""
    joined: list[str] = []
    for phrase in phrases:
        if joined and joined[-1].count(ISOLATE) > joined[-1].count(END_ISOLATE):
            joined[-1] += phrase
        else:
            joined.append(phrase)
    return joined


def _unbreakable(parts: list[str]) -> list[str]:
    """Join parts so that no line can start with closing punctuation or end with opening punctuation."""
    joined: list[str] = []
    for part in parts:
        if joined and (part[0] in CLOSING + " " + END_ISOLATE or joined[-1][-1] in OPENING + ISOLATE):
            joined[-1] += part
        else:
            joined.append(part)
    return joined


@cache
def japanese_phrases() -> Callable[[str], list[str]]:
    import budoux  # Slow to import, and English never needs it.

    return budoux.load_default_japanese_parser().parse
