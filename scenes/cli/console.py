"""Printing that survives any encoding, a closed pipe, and having no console at all."""

import errno
import locale
import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import TextIO

from assets.phrases import LANGUAGES, Phrase
from game.core.errors import GameError
from game.core.records.errors import disk_problem

_PIPE_CLOSED = (errno.EPIPE, errno.EINVAL)  # The second is Windows' word for it.


def language() -> str:
    """The system's, if we have it and the console can show it."""
    name = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), None)
    with suppress(ValueError, LookupError):
        code = (name or locale.getlocale()[0] or "")[:2].lower()
        if code in LANGUAGES:
            Phrase("cli.about").say(code).encode(_encoding(sys.stdout))
            return code
    return LANGUAGES[0]


def said(message: Phrase | str) -> str:
    return message.say(language()) if isinstance(message, Phrase) else message


def say(message: Phrase | str) -> None:
    """Raises GameError if the output is lost for any reason but a reader who has seen enough."""
    try:
        _write(sys.stdout, said(message) + "\n")
    except OSError as error:
        if error.errno not in _PIPE_CLOSED:
            raise GameError(Phrase("cli.no_output", cause=disk_problem(error))) from error


def warn(message: Phrase | str, end: str = "\n") -> None:
    with suppress(OSError):
        _write(sys.stderr, said(message) + end)


def on_terminal() -> bool:
    return bool(sys.stderr and sys.stderr.isatty())


def _encoding(stream: TextIO | None) -> str:
    return getattr(stream, "encoding", None) or "utf-8"


def _write(stream: TextIO | None, text: str) -> None:
    if stream is None:
        return
    encoding = _encoding(stream)
    try:
        text.encode(encoding)
    except UnicodeEncodeError:
        text = text.translate(str.maketrans({"“": '"', "”": '"', "…": "..."}))
        text = text.encode(encoding, "backslashreplace").decode(encoding)
    try:
        stream.write(text)
        stream.flush()
    except OSError:
        # Python flushes once more on exit, and would print a traceback then.
        with suppress(OSError), Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), stream.fileno())
        raise
