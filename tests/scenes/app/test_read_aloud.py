"""Reading aloud: enough to play by, and the same whatever the secrets."""

import re
import sys
from threading import Event
from types import SimpleNamespace

import pygame
import pytest

from assets.phrases import Phrase, say
from game.catalogue import GAMES
from game.core.model import TABLE
from game.mayday.notebook import notebook
from scenes.app.match.match_scene import MatchScene
from scenes.app.speech.voice_thread import PATIENCE, PERMISSION_WAIT, VoiceThread
from tests.game.session.table import reseated
from tests.playing import begin, example, played, position
from tests.scenes.crowd import as_in, step
from tests.scenes.driver import Driver
from tests.twins import twins

SIZE = (320, 180)


class Recorder:
    def __init__(self, driver):
        self.driver, self.said = driver, []

    def speak(self, text, language, interrupt):
        self.said.append((text, interrupt, self.driver.stack.now))

    def check(self, now):
        pass

    def close(self, wait):
        pass

    def since(self, mark):
        return "\n".join(text for text, *_ in self.said[mark:])


def listening(home, match=None, **options):
    driver = Driver(home, SIZE, keyboard=True, **options)
    voice = Recorder(driver)
    driver.app.speech.make_voice = lambda: voice
    driver.watchers.append(lambda _: driver.app.speech.update())
    driver.key(pygame.K_F3)
    if match:
        driver.open(match, resumed=bool(match.moves))
        driver.settle()
    return driver, voice


def heard(driver, voice, key):
    mark = len(voice.said)
    driver.key(key)
    return voice.since(mark)


class BlindPlayer:
    """Has two keys and ears. It presses the focused button if that is a move, and otherwise tabs on to the next."""

    NOT_A_MOVE = re.compile(
        "Menu|How to play|secrets|Hint|Hide screen|Back|Take it back|game so far|RADIO|Notebook|Speak up|Talk to"
        "|tiles and votes|Close|Change the key|Fix votes|Count again|my team|and team|the board|^Log$|^SAFETY$|^TRAP$"
    )

    def __init__(self, press, wait, listen):
        self.press, self.wait, self.listen = press, wait, listen

    def tab(self):
        self.press(pygame.K_TAB)
        return self.listen()

    def offers_a_move(self, said):
        *_, (label, rest) = ("", ""), *re.findall("^(.*), button(.*\n.*)", said, re.M)
        return label and not re.search("chosen|Not available", rest) and not self.NOT_A_MOVE.search(label)

    def play(self):
        said = ""
        for _ in range(1000):
            while self.wait() or (more := self.listen()):
                said += more
            if "Rematch, button" in said:
                return said
            if "Everyone else, look away" in said:
                assert any("with headphones" in self.tab() for _ in range(5))
            else:
                assert self.offers_a_move(said) or any(self.offers_a_move(self.tab()) for _ in range(80)), said
            self.wait()
            self.press(pygame.K_RETURN)
            said = self.listen()
        raise AssertionError(f"lost at: {said}")


@pytest.mark.parametrize("game", GAMES)
def test_a_game_can_be_played_to_the_end_from_the_spoken_lines_alone(tmp_path, game):
    record = begin(game)
    driver, voice = listening(tmp_path)
    driver.open(reseated(record, bots=set(record.seats) - {1, 2}), resumed=False)
    host, mark = driver.match_scene.host, [0]

    def listen():
        said, mark[0] = voice.since(mark[0]), len(voice.said)
        return said and said + "\n"

    def wait():
        driver.wait(2)
        driver.settle()

    ending = BlindPlayer(driver.key, wait, listen).play()
    assert host.match.outcome and host.match.outcome.reason != "resigned"
    assert driver.stack.top.verdict.story.say("en") in ending
    log = driver.app.game_uis[game].log(host.view(TABLE), host.match.players)
    assert all(entry.text.say("en") in voice.since(0) for entry in log)


def overheard(home, record):
    """All that the room hears, and when, while each kind of screen is tabbed through and read out."""
    driver, voice = listening(home, reseated(record))
    driver.keyboard, explored = False, set()
    while len(driver.match.moves) < min(
        9 if record.rules.id == "getaway" else 18, len(record.moves) - len(record.seats)
    ):
        kind = type(driver.match_scene.flow.state), driver.match.decision.kind
        if kind not in explored:
            explored.add(kind)
            for key in (*[pygame.K_TAB] * 12, pygame.K_F4):
                driver.key(key)
        step(driver, as_in(record))
        driver.settle()
    return voice.said


def both_overheard(home, game):
    pair = max((twins(game, TABLE, seed) for seed in range(4)), key=lambda pair: len(pair[0].moves))
    return [overheard(home / str(index), record) for index, record in enumerate(pair)]


@pytest.mark.parametrize("game", GAMES)
def test_the_room_cannot_tell_twins_apart(tmp_path, game):
    first, second = both_overheard(tmp_path, game)
    assert first == second and len({text for text, *_ in first}) > 20


def test_the_twins_catch_a_private_screen_that_is_read_out(tmp_path, monkeypatch):
    monkeypatch.setattr(MatchScene, "headphones", property(lambda _: True, lambda *_: None), raising=False)
    first, second = both_overheard(tmp_path, "getaway")
    assert first != second


def test_headphones_last_for_one_visit_and_its_secrets_are_cut_off_when_it_ends(tmp_path):
    driver, voice = listening(tmp_path, played(begin("getaway"), "hide B4, box red_key, offer money light"))
    driver.match_scene.flow.visits.peek(2)
    driver.press("curtain.aloud")
    assert "B4" in voice.said[-1][0] and "B4" in heard(driver, voice, pygame.K_F4)
    driver.stack.away()
    driver.wait(0)
    assert voice.said[-1][1] and "B4" not in voice.said[-1][0]
    driver.settle()
    driver.match_scene.flow.visits.peek(2)
    driver.press("curtain.open")
    assert heard(driver, voice, pygame.K_TAB) == ""
    assert heard(driver, voice, pygame.K_F4) == Phrase("speech.private").say("en")


@pytest.mark.parametrize("aids", [True, False])
def test_the_whole_table_is_read_with_memory_aids_only_if_they_are_on(tmp_path, aids):
    driver, voice = listening(tmp_path, played(begin("getaway"), "hide B4, box red_key, offer money light"))
    driver.app.change(memory_aids=aids)
    driver.wait(0)
    said = heard(driver, voice, pygame.K_F4)
    assert "Distrust 0 of 3" in said and ("Where the cards are" in said) == ("hid the hostage" in said) == aids


def test_a_lone_player_hears_their_secrets_with_no_headphones(tmp_path):
    driver, voice = listening(tmp_path, reseated(played(begin("getaway"), "hide B4"), 1, bots=[1]))
    driver.match_scene.flow.visits.peek(2)
    driver.wait(0)
    assert "B4" in voice.said[-1][0]


def test_a_dialog_is_read_with_its_focused_control_in_the_language_shown(tmp_path):
    driver, voice = listening(tmp_path, language="ja")
    driver.key(pygame.K_TAB)
    title, text = Phrase("saving.title"), Phrase("saving.nowhere")
    driver.app.tell(title, text)
    driver.wait(0)
    assert voice.said[-1][0].splitlines() == [title.say("ja"), text.say("ja"), "OK、ボタン"]
    assert heard(driver, voice, pygame.K_F3) == "読み上げを終了します。" and heard(driver, voice, pygame.K_TAB) == ""


def test_the_notebook_is_read_with_the_teams_that_it_only_pictures(tmp_path):
    driver, voice = listening(tmp_path, position(example("mayday-8-honest"), 18))
    driver.app.change(notebook=True)
    mark = len(voice.said)
    driver.press("notebook")
    match = driver.match
    teams = notebook(match.view(TABLE)).teams
    names = [tuple(match.setup.players[seat - 1].name for seat in sorted(team)) for team in teams]
    assert len(teams) > 10 and {say(team, "en") for team in names} <= set(voice.since(mark).splitlines())


def test_with_no_library_it_says_what_to_install_and_stays_off(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "prism", None)
    driver = Driver(tmp_path)
    voice = driver.app.speech.make_voice()
    voice.close(wait=True)
    driver.app.speech.make_voice = lambda: voice
    driver.key(pygame.K_F3)
    driver.wait(0)
    assert "[speech]" in driver.text and not driver.app.settings.read_aloud


def test_a_speech_server_that_hangs_leaves_the_window_working_and_is_given_up(tmp_path):
    driver, answer, said = Driver(tmp_path), Event(), []

    def hang():
        answer.wait(60)
        return SimpleNamespace(speak=lambda text, *_: said.append(text), would_cut_in=bool)

    voice = VoiceThread(hang)
    driver.app.speech.make_voice = lambda: voice
    driver.key(pygame.K_F3)
    driver.press("settings")
    assert "done" in driver.widgets and driver.app.settings.read_aloud
    driver.wait(PATIENCE + PERMISSION_WAIT + 1)
    assert "No voice answered" in driver.text and not driver.app.settings.read_aloud
    answer.set()
    voice.close(wait=True)
    assert said == [Phrase("speech.off").say("en")], "a late voice must not read out what was once on the screen"


def test_the_voices_thread_speaks_in_order_and_is_not_given_up_while_idle():
    said = []
    voice = VoiceThread(lambda: SimpleNamespace(speak=lambda *line: said.append(line), would_cut_in=bool))
    lines = [("one", "en", True), ("two", "ja", False)]
    for line in lines:
        voice.speak(*line)
    voice.close(wait=True)
    for now in (0, 2 * PATIENCE):
        voice.check(now)
    assert said == lines
