"""All that the server's thread and the window's thread share: screens go out, requests come in."""

import json
import re
import secrets
import unicodedata
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from hashlib import sha256
from typing import Any, NamedTuple

from assets.phrases import Phrase

Data = dict[str, Any]  # Plain values, phrases and shared parts.
GUEST = ""  # The key of a phone that has the join code and no token.
# No letters that look alike, and no vowels, which would spell words.
_TYPED_LETTERS = "BCDFGHJKMNPQRSTVWXZ"
TYPED_LENGTH = 5
_MOST_FAREWELLS = 64


def _new_typed_code() -> str:
    """Draw a code without NN, which Japanese input makes the same as N."""
    code = "".join(secrets.choice(_TYPED_LETTERS) for _ in range(TYPED_LENGTH))
    return _new_typed_code() if "NN" in code else code


def as_code(typed: str) -> str:
    """Undo what a keyboard does to a typed code: small or wide letters, spaces, punctuation and Japanese input."""
    plain = unicodedata.normalize("NFKC", typed).upper()
    # Japanese input turns N before a consonant into ん, and the first of two like consonants into っ.
    plain = re.sub("[んン]", "N", plain)
    plain = re.sub("([っッ]+)(.)", lambda run: run[2] * len(run[0]), plain)
    return "".join(filter(str.isalnum, plain))


def key_of(token: str) -> str:
    """Hash a token, so that only its phone ever stores it."""
    return sha256(token.encode()).hexdigest()


class Refusal(Exception):
    """A request that changes nothing, with its HTTP status and the reason to show."""

    def __init__(self, status: int, reason: Phrase) -> None:
        super().__init__(status, reason)
        self.status = status
        self.reason = reason


class Shared:
    """A part of many phones' screens, translated once for them all."""

    def __init__(self, data: Data) -> None:
        self.data = data
        self._translations: dict[str, Any] = {}

    def translated(self, language: str) -> Any:
        if language not in self._translations:
            self._translations[language] = json.loads(encode(self.data, language))
        return self._translations[language]


class Screen:
    """One phone's whole screen, in no language yet."""

    def __init__(self, data: Data) -> None:
        self.data = data
        self._bodies: dict[str, tuple[str, bytes]] = {}

    def body(self, language: str) -> tuple[str, bytes]:
        """Give its tag and its JSON. The tag is a hash, since a counter would tell of changes that it does not show."""
        if language not in self._bodies:
            body = encode(self.data, language)
            self._bodies[language] = sha256(body).hexdigest()[:20], body
        return self._bodies[language]


def encode(data: Data, language: str) -> bytes:
    def translated(part: Phrase | Shared) -> Any:
        return part.say(language) if isinstance(part, Phrase) else part.translated(language)

    text = json.dumps(data, default=translated, ensure_ascii=False, separators=(",", ":"))
    return text.encode(errors="replace")


class Command(NamedTuple):
    """A phone's request to change something. `reply` gets the answer, or a Refusal."""

    key: str
    name: str
    fields: Data
    reply: Future[Data]


class Exchange:
    """Each member has one writer, and is changed by single operations, which are atomic."""

    def __init__(self) -> None:
        self.code = secrets.token_urlsafe(12)
        self.typed_code = _new_typed_code()
        self.screens: dict[str, Screen] = {}  # By key. A token without one is dead.
        self.farewells: dict[str, Phrase] = {}  # Why each of the latest tokens died.
        self.commands: deque[Command] = deque()
        self.heard: set[str] = set()  # The keys that have asked for something since the window last looked.
        self.published: Callable[[str], None] = lambda key: None

    def dismiss(self, key: str, farewell: Phrase | None) -> None:
        """Kill a token. Its phone is given the farewell when it next asks for anything."""
        if farewell:
            self.farewells = dict([*self.farewells.items(), (key, farewell)][-_MOST_FAREWELLS:])
        self.publish(key, None)

    def publish(self, key: str, data: Data | None) -> None:
        """Replace a phone's screen or, with None, kill its token."""
        old = self.screens.get(key)
        if data == (old and old.data):
            return
        if data is None:
            del self.screens[key]
        else:
            self.screens[key] = Screen(data)
        self.published(key)
