"""The way out to the player's screen reader or, with none running, the system's voice."""

import locale
import sys
from time import monotonic
from typing import Protocol

from assets.phrases import Phrase
from game.core.errors import GameError

# Preferred to whichever accent happens to be listed first.
_USUAL_ACCENTS = ("en", "en-gb", "en-us", "ja", "ja-jp")
_OPENING = 0.5  # Seconds after a line is given in which OneCore, still opening its sound, may say that it is silent.


class NoVoice(GameError):
    """Its cause says what to install."""


class Voice(Protocol):
    def speak(self, text: str, language: str, interrupt: bool) -> None:
        """Say something after, or with `interrupt` instead of, what is still being said. Raises NoVoice."""

    def would_cut_in(self) -> bool:
        """Tell whether a line must wait, because this voice has no queue and is speaking. Raises NoVoice."""


class SystemVoice:
    def __init__(self) -> None:
        """Raises NoVoice."""
        try:
            import prism
        except ImportError as error:
            raise NoVoice(Phrase("speech.no_library")) from error
        self._failure = prism.PrismError
        self._language = ""
        self._spoke_at = -_OPENING
        self._own_voice: int | None = None  # The one that its user chose.
        try:
            self._context = prism.Context()  # Kept, since the backend dies with it.
            self._backend = self._context.create_best()
        except (ValueError, RuntimeError, prism.PrismError) as error:
            raise NoVoice(what_to_install()) from error

    def speak(self, text: str, language: str, interrupt: bool) -> None:
        try:
            if language != self._language:
                self._choose_voice(language)
                self._language = language
            self._backend.output(text, interrupt)
            self._spoke_at = monotonic()
        except self._failure as error:
            raise NoVoice(what_to_install()) from error

    def would_cut_in(self) -> bool:
        if self._backend.name != "OneCore":
            return False
        try:
            return monotonic() - self._spoke_at < _OPENING or bool(self._backend.speaking)
        except self._failure as error:
            raise NoVoice(what_to_install()) from error

    def _choose_voice(self, language: str) -> None:
        """Use the user's own voice if it speaks that language, or else one that does. A screen reader is left alone."""
        backend = self._backend
        if not (backend.features.supports_set_voice and backend.features.supports_get_voice_language):
            return
        tags = {at: backend.get_voice_language(at).lower() for at in range(backend.voices_count)}
        voices = [at for at, tag in tags.items() if tag.partition("-")[0] == language]
        if not voices:
            raise NoVoice(Phrase("speech.no_language"))
        if not self._language:
            if backend.name == "Speech Dispatcher":
                # Prism reports its first voice, whichever is in use. The user's own speaks the system's language.
                if locale.setlocale(locale.LC_CTYPE).startswith(language):
                    return
            elif backend.features.supports_get_voice:
                self._own_voice = backend.voice
        backend.voice = min(voices, key=lambda at: (at != self._own_voice, tags[at] not in _USUAL_ACCENTS))


def what_to_install() -> Phrase:
    return Phrase("speech.no_voice_linux" if sys.platform == "linux" else "speech.no_voice")
