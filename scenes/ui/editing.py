"""One line of text being edited, with a selection and an input method's unfinished composition."""

import unicodedata
from enum import Enum, auto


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

    def type(self, typed: str) -> None:
        """Replace the selection. Pasted line breaks become spaces, and other control characters are dropped."""
        typed = unicodedata.normalize("NFC", " ".join(typed.replace("\t", " ").splitlines()))
        typed = "".join(character for character in typed if unicodedata.category(character) not in ("Cc", "Cf", "Cs"))
        start, end = self.selection
        room = self.longest - len(self.text) + end - start
        self.overflowed = len(typed) > room
        self.text = self.text[:start] + typed[:room] + self.text[end:]
        self.composing = ""
        self.place(start + len(typed[:room]))

    def compose(self, text: str, caret: int) -> None:
        if text and self.selected:
            self.type("")
        self.composing, self.composing_caret = text, min(caret, len(text))

    def place(self, caret: int, selecting: bool = False) -> None:
        self.caret = min(max(caret, 0), len(self.text))
        if not selecting:
            self.anchor = self.caret

    def edit(self, edit: Edit, selecting: bool = False) -> None:
        start, end = self.selection
        collapses = start != end and not selecting
        match edit:
            case Edit.LEFT:
                self.place(start if collapses else self.caret - 1, selecting)
            case Edit.RIGHT:
                self.place(end if collapses else self.caret + 1, selecting)
            case Edit.HOME:
                self.place(0, selecting)
            case Edit.END:
                self.place(len(self.text), selecting)
            case Edit.SELECT_ALL:
                self.anchor, self.caret = 0, len(self.text)
            case Edit.BACKSPACE | Edit.DELETE:
                if start == end:
                    self.place(self.caret + (1 if edit is Edit.DELETE else -1), selecting=True)
                self.type("")
