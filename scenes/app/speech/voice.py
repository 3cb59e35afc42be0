"""The way out to the player's screen reader or, with none running, the system's voice."""

import sys
from typing import Protocol

from assets.phrases import Phrase
from game.core.errors import GameError

# Preferred to whichever accent happens to be listed first.
_USUAL_ACCENTS = ("en", "en-gb", "en-us", "ja", "ja-jp")


class NoVoice(GameError):
    """Its cause says what to install."""


class Voice(Protocol):
    def speak(self, text: str, language: str, interrupt: bool) -> None:
        """Say something after, or with `interrupt` instead of, what is still being said. Raises NoVoice."""


class SystemVoice:
    def __init__(self) -> None:
        """Raises NoVoice."""
        try:
            import prism
        except ImportError as error:
            raise NoVoice(Phrase("speech.no_library")) from error
        self._failure, self._language = prism.PrismError, ""
        try:
            self._context = prism.Context()  # Kept, since the backend dies with it.
            self._backend = self._context.create_best()
        except (ValueError, RuntimeError, prism.PrismError) as error:
            raise NoVoice(what_to_install()) from error

    def speak(self, text: str, language: str, interrupt: bool) -> None:
        try:
            if language != self._language:
                self._language = language
                self._choose_voice(language)
            self._backend.output(text, interrupt)
        except self._failure as error:
            raise NoVoice(what_to_install()) from error

    def _choose_voice(self, language: str) -> None:
        """Switch a system voice to one of that language. A screen reader keeps the voice that its user gave it."""
        backend = self._backend
        if not (backend.features.supports_set_voice and backend.features.supports_get_voice_language):
            return
        tags = {at: backend.get_voice_language(at).lower() for at in range(backend.voices_count)}
        voices = [at for at, tag in tags.items() if tag.partition("-")[0] == language]
        if not voices:
            raise NoVoice(Phrase("speech.no_language"))
        backend.voice = min(voices, key=lambda at: tags[at] not in _USUAL_ACCENTS)


def what_to_install() -> Phrase:
    return Phrase("speech.no_voice_linux" if sys.platform == "linux" else "speech.no_voice")
