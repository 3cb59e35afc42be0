"""What is wrong with a file, and where."""

import errno

from assets.phrases import Phrase
from game.core.errors import GameError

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
    """`cause` names the file, the place and the fault. `discreet` does so without quoting a move or the deal."""

    def __init__(self, cause: Phrase, discreet: Phrase | None = None) -> None:
        super().__init__(cause)
        self.discreet = discreet or cause


class Fault(Exception):
    """Something wrong in a file whose name the finder does not know."""

    def __init__(self, line: int | None, cause: Phrase, *, move: int = 0, discreet: Phrase | None = None) -> None:
        super().__init__(cause)
        self.line, self.cause, self.move, self.discreet = line, cause, move, discreet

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
    """Why a file could not be read or written."""
    if error.errno in _DISK_PROBLEMS:
        return Phrase(f"record.disk.{_DISK_PROBLEMS[error.errno]}")
    return Phrase("record.disk.other", detail=printable(error.strerror or str(error)))


def printable(text: str) -> str:
    """Text that is safe on a terminal and in a font."""
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() or char == "\u3000" else "?" for char in text)


def excerpt(text: str, longest: int = 60) -> str:
    """Typed text, fit to be quoted in a message."""
    text = " ".join(text.split())
    return printable(text if len(text) <= longest else text[:longest] + "…")
