"""One line of text being edited, with a selection and an input method's unfinished composition."""

import unicodedata
from enum import Enum, auto
from itertools import accumulate

from scenes.ui.text import fonts

# The invisible characters that names need: the joiners of Persian and emoji, and the tags that spell some flags.
_KEPT = {"\u200c", "\u200d", *map(chr, range(0xE0020, 0xE0080))}
# SDL cuts a composition into parts of at most 31 bytes, so one that has a sequel is at least this long.
_FULL_PART = 28


class Edit(Enum):
    LEFT = auto()
    RIGHT = auto()
    HOME = auto()
    END = auto()
    BACKSPACE = auto()
    DELETE = auto()
    SELECT_ALL = auto()


class TextEditor:
    def __init__(self, text: str, longest: int) -> None:
        self.text = text
        self.longest = longest
        self.caret = self.anchor = len(text)
        self.composing = ""
        self.composing_caret = 0
        self.overflowed = False  # The last typing did not all fit.

    @property
    def selection(self) -> tuple[int, int]:
        return min(self.caret, self.anchor), max(self.caret, self.anchor)

    @property
    def selected(self) -> str:
        return self.text[slice(*self.selection)]

    @property
    def with_composition(self) -> str:
        return self.text[: self.caret] + self.composing + self.text[self.caret :]

    @property
    def stops(self) -> list[int]:
        """Where the caret may rest: never inside an emoji, or between a letter and its marks."""
        return [0, *accumulate(map(len, fonts.clusters(self.text)))]

    def type(self, typed: str) -> None:
        """Replace the selection. Pasted line breaks become spaces, and other control characters are dropped."""
        typed = unicodedata.normalize("NFC", " ".join(typed.replace("\t", " ").splitlines()))
        typed = "".join(filter(_is_typable, typed))
        start, end = self.selection
        room = self.longest - len(self.text) + end - start
        self.overflowed = len(typed) > room
        self.text = self.text[:start] + typed[:room] + self.text[end:]
        self.composing = ""
        self.composing_caret = 0
        self.place(start + len(typed[:room]))

    def compose(self, text: str, start: int, length: int) -> None:
        """Show an input method's unfinished text, from SDL's event.

        On Linux a long one comes in parts, each with its own start and length. Elsewhere `start` is the caret, and
        it is -1 where that is unknown.
        """
        if text and self.selected:
            self.type("")
        text = "".join(filter(_is_typable, text))
        is_part = 0 < length == len(text)
        if is_part and start == len(self.composing) and len(self.composing.encode()) >= _FULL_PART:
            text = self.composing + text
        self.composing = text
        self.composing_caret = len(text) if is_part or start < 0 else min(start, len(text))

    def commit(self) -> None:
        """Keep the composition as it stands, since the input method drops it when the field is left."""
        if self.composing:
            self.type(self.composing)

    def place(self, caret: int, selecting: bool = False) -> None:
        self.caret = min(max(caret, 0), len(self.text))
        if not selecting:
            self.anchor = self.caret

    def edit(self, edit: Edit, selecting: bool = False) -> None:
        start, end = self.selection
        collapses = start != end and not selecting
        before = max((stop for stop in self.stops if stop < self.caret), default=0)
        after = min((stop for stop in self.stops if stop > self.caret), default=len(self.text))
        match edit:
            case Edit.LEFT:
                self.place(start if collapses else before, selecting)
            case Edit.RIGHT:
                self.place(end if collapses else after, selecting)
            case Edit.HOME:
                self.place(0, selecting)
            case Edit.END:
                self.place(len(self.text), selecting)
            case Edit.SELECT_ALL:
                self.anchor, self.caret = 0, len(self.text)
            case Edit.BACKSPACE | Edit.DELETE:
                if start == end:
                    self.place(after if edit is Edit.DELETE else before, selecting=True)
                self.type("")


def _is_typable(character: str) -> bool:
    return character in _KEPT or unicodedata.category(character) not in ("Cc", "Cf", "Cs")
