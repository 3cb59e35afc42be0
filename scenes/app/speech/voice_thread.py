"""Runs a voice on its own thread, since a speech server that hangs takes its caller with it."""

import sys
import time
from collections.abc import Callable
from queue import SimpleQueue
from threading import Event, Thread

from scenes.app.speech.voice import NoVoice, Voice, what_to_install

PATIENCE = 10.0  # Seconds for one call. A cold Speech Dispatcher needs a few.
PERMISSION_WAIT = 120.0  # On macOS, Prism's start waits this long for an answer to the system's Personal Voice prompt.
_LAST_WORDS = 1.0  # Seconds for which closing the app waits for the voice to be cut off.
_LINGER = 3.0  # Seconds for the last line. A voice that is freed drops it, and VoiceOver then reads on.
_POLL = 0.02
_SETTLING_POLLS = 5  # VoiceOver is given a line a moment after the call has returned.


class VoiceThread:
    """`pump` does the main thread's chores. On macOS every call to a voice waits for them."""

    def __init__(self, make_voice: Callable[[], Voice], pump: Callable[[], object] = lambda: None) -> None:
        self._pump = pump
        self._lines = SimpleQueue[tuple[int, str, str, bool] | None]()
        self._asked = self._answered = 0
        self._returns = 0  # How many calls to the voice have come back.
        self._cut_off = 0  # Lines numbered below this are no longer wanted.
        self._waiting: tuple[int, float] | None = None  # For the return after that one, since then.
        self._error: Exception | None = None
        self._finished = Event()
        # A daemon, unlike an executor's thread, lets the app exit while it hangs.
        Thread(target=self._run, args=(make_voice,), name="voice", daemon=True).start()

    def speak(self, text: str, language: str, interrupt: bool) -> None:
        self._asked += 1
        if interrupt:
            self._cut_off = self._asked
        self._lines.put((self._asked, text, language, interrupt))

    def check(self, now: float) -> None:
        """Raise what the voice raised, or NoVoice if a call has taken too long."""
        returns = self._returns
        may_be_asking = sys.platform == "darwin" and not returns
        if self._error:
            raise self._error
        if self._answered == self._asked:
            self._waiting = None
        elif not self._waiting or self._waiting[0] != returns:
            self._waiting = returns, now
        elif now - self._waiting[1] > PATIENCE + (PERMISSION_WAIT if may_be_asking else 0):
            raise NoVoice(what_to_install())

    def close(self, wait: bool = False) -> None:
        """End the thread after the lines given so far."""
        self._lines.put(None)
        if not wait:
            return
        deadline = time.monotonic() + _LAST_WORDS
        while not self._finished.wait(_POLL) and time.monotonic() < deadline:
            self._pump()
        for _ in range(_SETTLING_POLLS):
            time.sleep(_POLL)
            self._pump()

    def _run(self, make_voice: Callable[[], Voice]) -> None:
        try:
            voice = make_voice()
            self._returns += 1
            for line in iter(self._lines.get, None):
                self._say(voice, *line)
        except Exception as error:
            self._error = error
        self._finished.set()
        time.sleep(_LINGER)

    def _say(self, voice: Voice, number: int, text: str, language: str, interrupt: bool) -> None:
        while not interrupt and number >= self._cut_off and voice.would_cut_in():
            self._returns += 1
            time.sleep(_POLL)
        if number >= self._cut_off:
            voice.speak(text, language, interrupt)
        self._returns += 1
        self._answered = number
