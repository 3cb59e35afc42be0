"""The log of an unexpected error, and the last word when the app cannot go on.

It imports little at the top, since a broken import may be the very error it has to report.
"""

import os
import platform
import tempfile
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path

import pygame

from assets import AssetError
from assets.phrases import Phrase
from game import __version__


class Crashed(Exception):
    """The app must close. `notes` say what was kept, and where."""

    def __init__(self, *notes: Phrase, language: str | None = None) -> None:
        super().__init__(*notes)
        self.notes = notes
        self.language = language

    def wording(self, language: str) -> tuple[str, str]:
        """A title and a text."""
        try:
            return Phrase("crash.closing").say(language), "\n".join(note.say(language) for note in self.notes)
        except (AssetError, KeyError):
            # The text files are what is broken. The paths can be shown without them.
            return "Hot Seat", "\n".join(str(value) for note in self.notes for _, value in note.values)


def write_log(error: BaseException, home: Path | None = None) -> Phrase:
    """Returns where it went. The error's own words may hold a secret, so they go to the log and nowhere else."""
    lines = [
        f"Hot Seat {__version__}, Python {platform.python_version()}, {platform.system()} {platform.release()}\n",
        f"pygame-ce {pygame.version.ver}, SDL {'.'.join(map(str, pygame.get_sdl_version()))}\n\n",
        *traceback.format_exception(error),
    ]
    path = write_somewhere("".join(lines).encode("utf-8", "backslashreplace"), ".log", home)
    return Phrase("crash.log", file=path) if path else Phrase("crash.no_log")


def write_somewhere(data: bytes, suffix: str, home: Path | None = None) -> str | None:
    """A new file in the data folder or, if that refuses, the system's temporary one. Returns its path, fit to show."""
    if home is None:
        with suppress(Exception):
            from game.storage.home import data_home

            home = data_home()
    prefix = f"hotseat-{datetime.now():%Y%m%d-%H%M%S}-"
    for folder in (home / "logs", None) if home else (None,):
        with suppress(OSError):
            if folder:
                folder.mkdir(parents=True, exist_ok=True)
            # Not mkstemp, which on Windows takes a refusal for a name in use and tries two billion others.
            path = Path(folder or tempfile.gettempdir(), f"{prefix}{os.urandom(2).hex()}{suffix}")
            with open(path, "xb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
                file.write(data)
            return "".join(char if char.isprintable() or char.isspace() else "?" for char in str(path))
    return None


def show_natively(title: str, text: str) -> None:
    """The system's own message box, which needs none of the app's drawing."""
    with suppress(pygame.error):
        if pygame.display.get_driver() not in ("dummy", "offscreen"):
            pygame.display.message_box(title, text, "error")
