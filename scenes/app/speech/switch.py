"""Starts and stops reading aloud as its setting changes. Until then, nothing else of it is imported."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING

from assets.phrases import Phrase
from scenes.app.navigator import Navigator
from scenes.app.speech.voice import NoVoice, SystemVoice, Voice

if TYPE_CHECKING:
    from scenes.app.speech.read_aloud import ReadAloud


class SpeechSwitch:
    def __init__(self, app: Navigator) -> None:
        self._app = app
        self.make_voice: Callable[[], Voice] = SystemVoice
        self._reader: ReadAloud | None = None

    def update(self) -> None:
        if not self._app.settings.read_aloud:
            if reader := self._reader:
                self._reader = None
                with suppress(NoVoice):
                    reader.close()
            return
        with self._reporting():
            if not self._reader:
                from scenes.app.speech.read_aloud import ReadAloud

                self._reader = ReadAloud(self._app.stack, self.make_voice())
            self._reader.update()

    def read_screen(self) -> None:
        if self._reader:
            with self._reporting():
                self._reader.read_screen()

    def stop(self) -> None:
        """Fall silent as the app closes: the system's voice would read on, a secret too."""
        if self._reader:
            with suppress(NoVoice):
                self._reader.close()

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except NoVoice as error:
            self._reader = None
            self._app.change(read_aloud=False)
            self._app.tell(Phrase("speech.unavailable"), error.cause)
