"""Runs a voice on its own thread, since a speech server that hangs takes its caller with it."""

from collections.abc import Callable
from queue import SimpleQueue
from threading import Thread

from scenes.app.speech.voice import NoVoice, Voice, what_to_install

PATIENCE = 10.0  # Seconds for one call. A cold Speech Dispatcher needs a few.
_LAST_WORDS = 1.0  # Seconds for which closing the app waits for the voice to be cut off.


class VoiceThread:
    def __init__(self, make_voice: Callable[[], Voice]) -> None:
        self._lines = SimpleQueue[tuple[int, str, str, bool] | None]()
        self._asked = self._answered = 0
        self._cut_off = 0  # Lines numbered below this are no longer wanted.
        self._waiting: tuple[int, float] | None = None  # For the answer after that one, since then.
        self._error: Exception | None = None
        # A daemon, unlike an executor's thread, lets the app exit while it hangs.
        self._thread = Thread(target=self._run, args=(make_voice,), name="voice", daemon=True)
        self._thread.start()

    def speak(self, text: str, language: str, interrupt: bool) -> None:
        self._asked += 1
        if interrupt:
            self._cut_off = self._asked
        self._lines.put((self._asked, text, language, interrupt))

    def check(self, now: float) -> None:
        """Raise what the voice raised, or NoVoice if a line has waited too long."""
        answered = self._answered
        if self._error:
            raise self._error
        if answered == self._asked:
            self._waiting = None
        elif not self._waiting or self._waiting[0] != answered:
            self._waiting = answered, now
        elif now - self._waiting[1] > PATIENCE:
            raise NoVoice(what_to_install())

    def close(self, wait: bool = False) -> None:
        """End the thread after the lines given so far."""
        self._lines.put(None)
        if wait:
            self._thread.join(_LAST_WORDS)

    def _run(self, make_voice: Callable[[], Voice]) -> None:
        try:
            voice = make_voice()
            for number, text, language, interrupt in iter(self._lines.get, None):
                if number >= self._cut_off:
                    voice.speak(text, language, interrupt)
                self._answered = number
        except Exception as error:
            self._error = error
