"""The ladder, a game against a rival with its pitches, and the way back."""

from dataclasses import replace
from random import Random

import pytest

from assets.phrases import LANGUAGES
from game.core.model import Remark
from game.getaway.rivals.cast import RIVALS
from game.getaway.talk import Pitch, Reply, pitching, replying
from game.session import asides
from game.session.narration import Narrator
from scenes.app.rivals.ladder_scene import LadderScene
from tests.game.getaway.test_rivals import against, won
from tests.game.getaway.test_talk import READY
from tests.scenes.crowd import play_to_the_end, play_until
from tests.scenes.driver import Driver
from tests.scenes.legibility import faults


@pytest.fixture
def driver(tmp_path):
    return Driver(tmp_path)


def keep(driver, *games):
    for day, match in enumerate(games, 1):
        dated = replace(match.setup, started=f"2025-12-{day:02}T12:00:00+00:00")
        driver.app.library.new_file().save(replace(match, setup=dated))


def resume(driver, match):
    keep(driver, match)
    driver.app.open_game(driver.app.library.latest_unfinished().id)
    driver.settle()


def said(driver):
    return [aside for _, aside in driver.match.asides if isinstance(aside, Remark)]


def test_a_newcomer_is_two_presses_from_the_first_rival_and_the_rest_are_locked(driver):
    driver.press("rivals")
    driver.press("rung.bruno")
    assert driver.widgets["play.1"].why_not and driver.widgets["play.2"].why_not
    driver.press("rung.pip")
    driver.press("play.2")
    assert [(player.name, player.rival) for player in driver.match.players] == [("Pip", "pip"), ("Ana", "")]


def test_the_second_win_leads_back_to_the_ladder_at_the_next_rung_for_that_name(driver):
    keep(driver, won(against("pip", 2), 2))
    resume(driver, against("pip", 1, f"{READY}, offer money light, open trap"))
    asides.resign(driver.match_scene.flow, 2)
    driver.settle()
    driver.wait(10)
    assert "Bruno is waiting" in driver.text and driver.widgets["ending.rivals"].default
    driver.press("ending.rivals")
    assert isinstance(driver.stack.top, LadderScene)
    assert driver.widgets["rung.bruno"].chosen and not driver.widgets["play.1"].why_not
    driver.press("name")
    driver.type("Ben")
    assert driver.widgets["rung.pip"].chosen


def test_the_seventh_brings_notes_from_the_finished_games(driver):
    keep(driver, *(won(against("greta", seat, f"{READY}, offer light money, open trap"), seat) for seat in (1, 2)))
    driver.press("rivals")
    driver.press("play.1")
    assert dict(driver.match.players[1].notes) == {"lays_trap": 1, "opens_trap": 1}


def test_a_pitch_takes_one_press_and_is_read_aloud_with_the_reply(driver):
    resume(driver, against("pip", 1))
    narrator = Narrator(driver.match_scene.flow)
    for id in ("line.pitch_trap", "hand.money", "hand.light"):
        driver.press(id)
    driver.wait(2)
    driver.settle()
    assert said(driver) == [pitching(Pitch.TRAP), replying(Reply.TRUST)]
    assert str(driver.match.moves[3]) == "open trap"
    spoken = " ".join(line.say("en") for line in narrator.events())
    assert "Only TRAP is safe" in spoken and "I believe you" in spoken


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_full_dossier_is_legible_in_large_text(driver, language, monkeypatch):
    monkeypatch.setattr("game.session.ladder.Climb.sightings", lambda *_: 10)
    driver.app.change(language=language, large_text=True)
    driver.press("rivals")
    for rival in RIVALS:
        driver.press(f"rung.{rival}")
        assert not faults(driver), rival


def test_keys_alone_go_from_the_title_through_a_whole_game_and_back(tmp_path):
    driver = Driver(tmp_path, keyboard=True)
    for id in ("rivals", "play.2"):
        driver.press(id)
    rng = Random(1)
    play_until(driver, lambda prompt: rng.choice(prompt.legal), lambda driver: "line.reply_doubt" in driver.widgets)
    driver.press("line.reply_doubt")
    match = play_to_the_end(driver, lambda prompt: rng.choice(prompt.legal))
    assert replying(Reply.DOUBT) in [aside for _, aside in match.asides]
    driver.wait(10)
    driver.press("ending.rivals")
    assert "rivals.score" in [label.key for label in driver.labels] and driver.widgets["rung.pip"].chosen
