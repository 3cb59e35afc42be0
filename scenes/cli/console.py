"""Printing that survives any encoding, a closed pipe, and having no console at all."""

import errno
import locale
import os
import re
import sys
from collections.abc import Iterable
from contextlib import suppress
from io import TextIOWrapper
from pathlib import Path
from typing import TextIO

from assets.phrases import LANGUAGES, Phrase
from game.core.errors import GameError
from game.records import disk_problem

_LANGUAGE_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
_PIPE_CLOSED = (errno.EPIPE, errno.EINVAL)  # The second is Windows' word for it.


def system_language(preferred: Iterable[str] = ()) -> str:
    """Choose the language for the window and the console alike, by gettext's variables in gettext's order.

    Windows and macOS seldom set any. Then the platform's `preferred` languages count, and last the process's locale.
    """
    if named := next(filter(None, map(os.environ.get, _LANGUAGE_VARIABLES)), None):
        names = named.split(":")
    else:
        names = [*preferred, locale.setlocale(locale.LC_CTYPE)]
    # Windows spells the language out, as in Japanese_Japan.932.
    codes = (locale.normalize(re.split("[-_.@]", name)[0]).partition("_")[0] for name in names)
    return next((code for code in codes if code in LANGUAGES), LANGUAGES[0])


def language() -> str:
    """Choose the system's language if the console can show it, and English if not."""
    code = system_language()
    try:
        Phrase("cli.about").say(code).encode(getattr(sys.stdout, "encoding", None) or "utf-8")
    except UnicodeError:
        return LANGUAGES[0]
    return code


def said(message: Phrase | str) -> str:
    return message.say(language()) if isinstance(message, Phrase) else message


def say(message: Phrase | str) -> None:
    """Print a line. Raises GameError if the output is lost, unless the reader has closed the pipe."""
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


def _write(stream: TextIO | None, text: str) -> None:
    if stream is None:
        return
    try:
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
        stream.write(text)
        stream.flush()
    except OSError:
        # Python flushes once more on exit, and would print a traceback then.
        with suppress(OSError), Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), stream.fileno())
        raise
