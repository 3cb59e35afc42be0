"""The files that a phone can fetch. They are listed here, and a request only ever picks from the list."""

import gzip
import json
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import NamedTuple

from assets import ROOT, read_yaml
from assets.phrases import LANGUAGES, Phrase, chapter

PAGE = "/page/index.html"
_FONTS = ("LeagueSpartan-Bold.otf",)
_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".otf": "font/otf",
}


class File(NamedTuple):
    media_type: str
    plain: bytes
    gzipped: bytes
    lasting: bool  # The browser may keep it.


def find(path: str) -> File | None:
    return _load(path) if path in _sources() else None


@cache
def _sources() -> dict[str, Callable[[], bytes]]:
    files = {f"/page/{path.name}": path for path in (ROOT / "phones").iterdir() if path.suffix in _TYPES}
    files |= {f"/fonts/{name}": ROOT / "fonts" / name for name in _FONTS}
    return {
        **{name: path.read_bytes for name, path in files.items()},
        # Each is one file, so that what a phone fetches tells neither its cards nor its language.
        "/page/drawings.js": _drawings,
        "/page/words.json": _words,
        "/page/theme.css": _theme,
    }


@cache
def _load(path: str) -> File:
    data = _sources()[path]()
    return File(_TYPES[Path(path).suffix], data, gzip.compress(data, 6, mtime=0), not path.startswith("/page/"))


def _drawings() -> bytes:
    paths = sorted(path for path in (ROOT / "art").glob("*/*.svg") if not path.stem.startswith("backdrop"))
    drawings = {f"{path.parent.name}/{path.stem}": path.read_text("utf-8") for path in paths}
    return f"export default {json.dumps(drawings)};".encode()


def _words() -> bytes:
    words = {language: _words_in(language) for language in LANGUAGES}
    names = {code: Phrase("title.language").say(code) for code in LANGUAGES}
    return json.dumps({"words": words, "languages": names}, ensure_ascii=False).encode()


def _words_in(language: str) -> dict[str, str]:
    phrases = {key: Phrase(f"phones.page.{key}") for key in _page_keys("phones")}
    phrases |= {key: Phrase(f"evening.page.{key}") for key in _page_keys("evening")}
    return {key: phrase.say(language) for key, phrase in phrases.items()}


def _page_keys(name: str) -> list[str]:
    return [key.rpartition(".")[2] for key in chapter("en", name) if key.startswith(f"{name}.page.")]


def _theme() -> bytes:
    colours = read_yaml("theme.yaml")["colours"]
    return f":root{{{''.join(f'--{name}:{colour};' for name, colour in colours.items())}}}".encode()
