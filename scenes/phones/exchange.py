"""All that the server's thread and the window's thread share: screens go out, requests come in."""

import json
import secrets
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


def key_of(token: str) -> str:
    """Hash a token, so that only its phone ever stores it."""
    return sha256(token.encode()).hexdigest()


class Refusal(Exception):
    """A request that changes nothing, with its HTTP status and the reason to show."""

    def __init__(self, status: int, reason: Phrase) -> None:
        super().__init__(status, reason)
        self.status, self.reason = status, reason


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
        self.typed_code = "".join(secrets.choice(_TYPED_LETTERS) for _ in range(TYPED_LENGTH))
        self.screens: dict[str, Screen] = {}  # By key. A token without one is dead.
        self.commands: deque[Command] = deque()
        self.heard: set[str] = set()  # The keys that have asked for something since the window last looked.
        self.published: Callable[[str], None] = lambda key: None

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
