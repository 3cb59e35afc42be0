from dataclasses import replace

import pygame
import pytest

from assets.phrases import LANGUAGES
from game.core.match import Match
from game.core.model import HINDSIGHT
from game.core.settings import Pace
from game.mayday.events import VoteCast
from scenes.catalogue import CLIENTS
from scenes.shell.reel import Reel
from scenes.shell.sitting import Cue
from scenes.shell.title import Title
from tests.playing import begin, example, played
from tests.scenes.driver import LONGEST_NAMES, Driver, players
from tests.scenes.legibility import faults

GAMES = ["getaway-two-outbursts", "mayday-8-honest"]


def debrief(home, match, **options):
    driver = Driver(home, **options)
    driver.app.open_debrief(match)
    return driver, driver.stage.top


def finish(driver, scene):
    while scene.sitting.cue is Cue.PLAYING:
        driver.wait(10)


def lies(match):
    return CLIENTS[match.rules.id].lies(match.view(HINDSIGHT), match.setup.players)


@pytest.mark.parametrize("name", GAMES)
def test_the_stops_hold_every_event_and_every_lie_once(name):
    match = example(name)
    reel = Reel(CLIENTS[match.rules.id], match)
    assert tuple(event for stop in reel.stops for event in stop.events) == match.view(HINDSIGHT).events
    assert [lie for _, lie in reel.lies] == lies(match) != []
    assert not any(isinstance(stop.events[-1], VoteCast) for stop in reel.stops[1:])
    for viewer in (HINDSIGHT, *match.seats):
        assert reel.view(viewer, reel.last) == match.view(viewer)


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("viewer", [HINDSIGHT, 2])
def test_stepping_ends_on_the_same_view_as_jumping(tmp_path, name, viewer):
    driver, scene = debrief(tmp_path, example(name))
    scene.watch_as(viewer)
    for at in range(1, scene.reel.last + 1):
        driver.press("debrief.forward")
        finish(driver, scene)
        assert scene.sitting.view == scene.reel.view(viewer, at)
    assert driver.widgets["debrief.forward"].why_not
    driver.press("debrief.back")
    assert scene.sitting.view == scene.reel.view(viewer, scene.reel.last - 1)


def test_a_click_skips_the_animation_and_does_no_more(tmp_path):
    driver, scene = debrief(tmp_path, example(GAMES[0]))
    while scene.sitting.cue is not Cue.PLAYING:
        driver.press("debrief.forward")
    at = scene.at
    driver.click_at(driver.position("debrief.forward"))
    assert (scene.at, scene.sitting.cue, scene.sitting.view) == (at, Cue.STILL, scene.reel.view(HINDSIGHT, at))


def test_it_plays_on_to_the_end_and_can_be_paused(tmp_path):
    driver, scene = debrief(tmp_path, example(GAMES[0]))
    driver.press("debrief.play")
    for _ in range(8):
        driver.wait(10)
    driver.press("debrief.play")
    at = scene.at
    for _ in range(4):
        driver.wait(10)
    assert 1 < at == scene.at < scene.reel.last
    driver.press("debrief.play")
    for _ in range(400):
        driver.wait(10)
    assert (scene.at, scene.sitting.cue) == (scene.reel.last, Cue.STILL)


@pytest.mark.parametrize("name", GAMES)
def test_the_lie_buttons_visit_each_lie_and_quote_it(tmp_path, name):
    match = example(name)
    driver, scene = debrief(tmp_path, match, keyboard=True)
    assert driver.widgets["debrief.previous_lie"].why_not
    quoted, stops = [], []
    while not driver.widgets["debrief.next_lie"].why_not:
        driver.press("debrief.next_lie")
        stops.append(scene.at)
        quoted += [lie for lie in scene.reel.stops[scene.at].lies if lie.text.say("en") in driver.text]
    assert quoted == lies(match)
    driver.press("debrief.previous_lie")
    assert scene.at == stops[-2]


def test_the_slider_scrubs(tmp_path):
    driver, scene = debrief(tmp_path, example(GAMES[1]))
    driver.press("debrief.scrub")
    middle = scene.at
    assert abs(middle - scene.reel.last / 2) <= 1
    driver.focus("debrief.scrub")
    driver.key(pygame.K_RIGHT)
    assert scene.sitting.view == scene.reel.view(HINDSIGHT, middle + 1)


def test_a_seat_sees_only_what_it_saw_then(tmp_path):
    driver, scene = debrief(tmp_path, example(GAMES[1]))
    driver.press("debrief.next_lie")
    at, everything = scene.at, scene.sitting.view.events
    driver.press("debrief.viewer")
    driver.press("viewer.3")
    assert (scene.at, scene.sitting.view.viewer) == (at, 3)
    assert scene.sitting.view.events == tuple(event for event in everything if event.seen_by(3)) != everything


def test_the_summary_jumps_to_a_players_lie(tmp_path):
    match = example(GAMES[1])
    driver, scene = debrief(tmp_path, match)
    liar = lies(match)[-1].seat
    told = [lie for lie in lies(match) if lie.seat == liar]
    for id in ("debrief.summary", f"player.{liar}", f"lie.{len(told)}"):
        driver.press(id)
    assert driver.stage.top is scene
    assert scene.reel.stops[scene.at].lies[-1].event is told[-1].event


@pytest.mark.parametrize("game", CLIENTS)
def test_a_game_abandoned_before_its_first_move(tmp_path, game):
    driver, _ = debrief(tmp_path, begin(game).abandon())
    assert "abandoned here" in driver.text
    assert all(driver.widgets[f"debrief.{id}"].why_not for id in ("back", "play", "forward", "next_lie"))
    for id in ("debrief.scrub", "debrief.viewer", "viewer.1", "debrief.summary", "close", "debrief.close"):
        driver.press(id)
    assert isinstance(driver.stage.top, Title)


def test_it_follows_the_settings(tmp_path):
    driver, scene = debrief(tmp_path, example(GAMES[0]))
    driver.app.change(pace=Pace.REDUCED)
    driver.wait(0)
    assert scene.sitting.settings.pace is Pace.REDUCED


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", GAMES)
def test_it_is_legible_with_the_longest_names(tmp_path, name, language):
    match = example(name)
    setup = replace(match.setup, players=players(len(match.seats), names=LONGEST_NAMES))
    driver, scene = debrief(tmp_path, played(Match.begin(match.rules, setup), *match.moves), language=language)
    for at in range(scene.reel.last + 1):
        scene.jump(at)
        assert faults(driver, colours=at in (0, scene.reel.lies[0][0])) == [], at
    for id in ("debrief.viewer", "viewer.2", "debrief.summary", "player.2"):
        driver.press(id)
        driver.stage.point(None)
        assert faults(driver) == [], id
