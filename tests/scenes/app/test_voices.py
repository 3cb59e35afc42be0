"""The system's voices, as mocks that behave as the backends in Prism 0.18's source do."""

import locale
import sys
from queue import SimpleQueue
from threading import Event
from types import SimpleNamespace

import pygame
import pytest

from assets.phrases import Phrase
from scenes.app.speech import voice as voice_module
from scenes.app.speech.voice import NoVoice, SystemVoice
from scenes.app.speech.voice_thread import PATIENCE, VoiceThread
from tests.scenes.driver import Driver
from tests.window.desktop import eventually


class Backend:
    name = "SAPI"
    features = SimpleNamespace(supports_set_voice=True, supports_get_voice=True, supports_get_voice_language=True)

    def __init__(self, languages=("en-US",), voice=0):
        self.voices_count = len(languages)
        self.get_voice_language = languages.__getitem__
        self.voice = voice
        self.said = []

    def output(self, text, interrupt):
        self.said.append(text)


class OneCore(Backend):
    """Each line replaces the one that is playing. The player's state is Opening before it is Playing."""

    name = "OneCore"
    state, cut_off = "None", ()

    def output(self, text, interrupt):
        if self.state != "None":
            self.cut_off += (self.said[-1],)
        self.state = "Opening"
        self.said.append(text)

    @property
    def speaking(self):
        return self.state == "Playing"


class AVSpeech(Backend):
    """Each call waits until the main thread has run its queue."""

    name = "AVSpeech"

    def __init__(self):
        super().__init__()
        self.main_queue = SimpleQueue()

    def output(self, text, interrupt):
        done = Event()
        self.main_queue.put((text, interrupt, done))
        done.wait(60)

    def run_main_queue(self):
        while not self.main_queue.empty():
            *line, done = self.main_queue.get()
            self.said.append(tuple(line))
            done.set()


@pytest.fixture
def install(monkeypatch):
    def install(create_best):
        context = SimpleNamespace(create_best=create_best)
        monkeypatch.setitem(sys.modules, "prism", SimpleNamespace(Context=lambda: context, PrismError=OSError))

    return install


def until(condition):
    eventually(condition, lambda: "the voice's thread never got there")


def test_with_no_voice_it_says_what_to_install(install):
    install(lambda: int("The library raises ValueError."))
    with pytest.raises(NoVoice) as raised:
        SystemVoice()
    assert raised.value.cause.key.startswith("speech.no_voice")


def test_the_system_voice_follows_the_language_or_says_that_it_has_none(install):
    backend = Backend(["jam", "ja-JP"])
    install(lambda: backend)
    voice = SystemVoice()
    voice.speak("こんにちは", "ja", False)
    assert (backend.said, backend.voice) == (["こんにちは"], 1)
    with pytest.raises(NoVoice) as raised:
        voice.speak("Hello", "en", False)
    assert raised.value.cause == Phrase("speech.no_language")


def voices_used(backend, install, languages):
    install(lambda: backend)
    voice = SystemVoice()
    return [voice.speak("…", language, False) or backend.voice for language in languages]


def test_the_users_own_voice_is_kept_and_comes_back_after_another_language(install):
    backend = Backend(["en-US", "ja-JP", "en-IN"], voice=2)
    assert voices_used(backend, install, ["en", "ja", "en"]) == [2, 1, 2]


@pytest.mark.parametrize(("system", "used"), [("en_GB.UTF-8", [0, 2]), ("de_DE.UTF-8", [1, 2])])
def test_speech_dispatcher_is_left_alone_while_the_language_is_the_systems(install, monkeypatch, system, used):
    monkeypatch.setattr(locale, "setlocale", lambda _: system)
    backend = Backend(["af", "en-US", "ja"])
    backend.name = "Speech Dispatcher"
    assert voices_used(backend, install, ["en", "ja"]) == used


def test_on_onecore_a_line_waits_for_the_last_however_long_and_only_an_interruption_cuts_in(install, monkeypatch):
    backend, clock = OneCore(), SimpleNamespace(now=0, reads=0)

    def monotonic():
        clock.reads += 1
        return clock.now

    def some_polls():
        reads = clock.reads
        until(lambda: clock.reads > reads + 2)

    monkeypatch.setattr(voice_module, "monotonic", monotonic)
    install(lambda: backend)
    voice = VoiceThread(SystemVoice)
    for text in ("one", "two", "a secret"):
        voice.speak(text, "en", False)
    until(lambda: backend.said)
    some_polls()
    backend.state = "Playing"
    for clock.now in (1, 2 * PATIENCE, 4 * PATIENCE):
        some_polls()
        voice.check(clock.now)
    assert backend.said == ["one"]
    backend.state = "None"
    until(lambda: "two" in backend.said)
    voice.speak("put away", "en", True)
    voice.close(wait=True)
    assert (backend.said, backend.cut_off) == (["one", "two", "put away"], ("two",))


@pytest.mark.parametrize(("platform", "stays_on"), [("darwin", True), ("win32", False)])
def test_macos_may_take_two_minutes_over_its_permission_prompt(tmp_path, install, monkeypatch, platform, stays_on):
    driver, answered, backend = Driver(tmp_path), Event(), Backend()
    install(lambda: answered.wait(60) and backend)
    monkeypatch.setattr("scenes.app.speech.voice_thread.sys", SimpleNamespace(platform=platform))
    driver.key(pygame.K_F3)
    driver.wait(0)
    driver.wait(121)
    assert driver.app.settings.read_aloud is stays_on
    answered.set()
    until(lambda: backend.said)
    driver.app.speech.stop()


def test_quitting_on_macos_keeps_the_main_thread_going_until_the_voice_is_cut_off(tmp_path, install, monkeypatch):
    driver, backend = Driver(tmp_path), AVSpeech()
    install(lambda: backend)
    monkeypatch.setattr(pygame.event, "pump", backend.run_main_queue)
    monkeypatch.setattr("scenes.app.speech.voice_thread._LAST_WORDS", 30)  # For a busy machine.
    driver.key(pygame.K_F3)
    driver.wait(0)
    until(lambda: backend.run_main_queue() or backend.said)
    driver.app.speech.stop()
    assert backend.said[-1] == (Phrase("speech.off").say("en"), True)
