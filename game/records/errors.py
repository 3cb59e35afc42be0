"""What is wrong with a file, and where."""

import errno
from collections.abc import Iterable
from functools import reduce

from assets.phrases import Phrase
from game.core.errors import GameError

_HARMLESS = "\u3000\u200c\u200d"  # The ideographic space, and the joiners that Persian and emoji need.
_DISK_PROBLEMS = {
    errno.ENOENT: "missing",
    errno.EISDIR: "folder",
    errno.ENOTDIR: "no_folder",
    errno.EEXIST: "no_folder",
    errno.EACCES: "denied",
    errno.EPERM: "denied",
    errno.EROFS: "read_only",
    errno.ENOSPC: "full",
    errno.EDQUOT: "full",
}


class RecordError(GameError):
    """A file that cannot be read. `cause` names the file, the place and the fault; `discreet` quotes none of it."""

    def __init__(self, cause: Phrase, discreet: Phrase | None = None) -> None:
        super().__init__(cause)
        self.discreet = discreet or cause


class Fault(Exception):
    """A fault at a place in a file, before the file's name is attached.

    A cause that quotes anything typed needs a `discreet` form: one slip can put a secret under any key.
    """

    def __init__(self, line: int | None, cause: Phrase, *, move: int = 0, discreet: Phrase | None = None) -> None:
        super().__init__(cause)
        self.line = line
        self.cause = cause
        self.move = move
        self.discreet = discreet

    @classmethod
    def quoting(cls, line: int | None, cause: Phrase, *quoted: str) -> "Fault":
        """Make a fault whose discreet form is the text `record.discreet.<cause>`, without the `quoted` values."""
        rest = {name: value for name, value in cause.values if name not in quoted}
        return cls(line, cause, discreet=Phrase(cause.key.replace("record.", "record.discreet.", 1), **rest))

    def within(self, name: str) -> RecordError:
        return RecordError(self._placed(name, self.cause), self._placed(name, self.discreet or self.cause))

    def _placed(self, name: str, cause: Phrase) -> Phrase:
        name = printable(name)
        if self.move:
            return Phrase("record.at.move", file=name, move=self.move, line=self.line, cause=cause)
        if self.line:
            return Phrase("record.at.line", file=name, line=self.line, cause=cause)
        return Phrase("record.at.file", file=name, cause=cause)


def disk_problem(error: OSError) -> Phrase:
    """Say why a file could not be read or written."""
    if error.errno in _DISK_PROBLEMS:
        return Phrase(f"record.disk.{_DISK_PROBLEMS[error.errno]}")
    return Phrase("record.disk.other", detail=printable(error.strerror or str(error)))


def in_turn(problems: Iterable[Phrase]) -> Phrase:
    """Join one or more messages into one."""
    return reduce(lambda first, second: Phrase("storage.problems", first=first, second=second), problems)


def printable(text: str) -> str:
    """Replace the characters that could upset a terminal or a font."""
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() or char in _HARMLESS else "?" for char in text)


def excerpt(text: str, longest: int = 60) -> str:
    """Shorten and clean typed text, to quote it in a message."""
    text = " ".join(text.split())
    return printable(text if len(text) <= longest else text[:longest] + "…")
