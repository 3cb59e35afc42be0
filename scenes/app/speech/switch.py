"""Starts and stops reading aloud as its setting changes."""

from collections.abc import Callable
from typing import TYPE_CHECKING

import pygame

from assets.phrases import Phrase
from scenes.app.navigator import Navigator
from scenes.app.speech.voice import NoVoice, SystemVoice
from scenes.app.speech.voice_thread import VoiceThread

if TYPE_CHECKING:
    from scenes.app.speech.read_aloud import ReadAloud


def _system_voice() -> VoiceThread:
    return VoiceThread(SystemVoice, pygame.event.pump)


class SpeechSwitch:
    def __init__(self, app: Navigator) -> None:
        self._app = app
        self.make_voice: Callable[[], VoiceThread] = _system_voice
        self._reading: tuple[ReadAloud, VoiceThread] | None = None

    def update(self) -> None:
        if not self._app.settings.read_aloud:
            self.stop(wait=False)
            return
        if not self._reading:
            from scenes.app.speech.read_aloud import ReadAloud  # It needs the match's code, which a launch does not.

            voice = self.make_voice()
            self._reading = ReadAloud(self._app.stack, voice), voice
        reader, voice = self._reading
        reader.update()
        try:
            voice.check(self._app.stack.now)
        except NoVoice as error:
            self.stop(wait=False)
            self._app.change(read_aloud=False)
            self._app.tell(Phrase("speech.unavailable"), error.cause)

    def read_screen(self) -> None:
        if self._reading:
            self._reading[0].read_screen()

    def stop(self, wait: bool = True) -> None:
        """Fall silent, also as the app closes: the system's voice would read on, a secret too."""
        if self._reading:
            reader, voice = self._reading
            self._reading = None
            reader.close()
            voice.close(wait)
