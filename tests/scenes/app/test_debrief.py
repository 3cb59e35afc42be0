from dataclasses import replace

import pygame
import pytest

from assets.phrases import LANGUAGES
from game.core.match import Match
from game.core.model import HINDSIGHT
from game.core.settings import Pace
from game.mayday.events import VoteCast
from game.session.replay_timeline import ReplayTimeline
from game.session.snapshot import Cue
from scenes.app.menus.title import TitleScreen
from scenes.catalogue import GAME_UIS
from tests.playing import begin, example, played
from tests.scenes.driver import LONGEST_NAMES, Driver, players
from tests.scenes.legibility import faults

GAMES = ["getaway-two-outbursts", "mayday-8-honest"]


def debrief(home, match, **options):
    driver = Driver(home, **options)
    driver.app.open_debrief(match)
    return driver, driver.stack.top


def finish(driver, scene):
    while scene.context.cue is Cue.PLAYING:
        driver.wait(10)


def lies(match):
    return GAME_UIS[match.rules.id].lies(match.view(HINDSIGHT), match.setup.players)


@pytest.mark.parametrize("name", GAMES)
def test_the_stops_hold_every_event_and_every_lie_once(name):
    match = example(name)
    timeline = ReplayTimeline(GAME_UIS[match.rules.id], match)
    assert tuple(event for stop in timeline.stops for event in stop.events) == match.view(HINDSIGHT).events
    assert [lie for _, lie in timeline.lies] == lies(match) != []
    assert not any(isinstance(stop.events[-1], VoteCast) for stop in timeline.stops[1:])
    for viewer in (HINDSIGHT, *match.seats):
        assert timeline.view(viewer, timeline.last) == match.view(viewer)


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("viewer", [HINDSIGHT, 2])
def test_stepping_ends_on_the_same_view_as_jumping(tmp_path, name, viewer):
    driver, scene = debrief(tmp_path, example(name))
    scene.replay.watch_as(viewer)
    for at in range(1, scene.timeline.last + 1):
        driver.press("debrief.forward")
        finish(driver, scene)
        assert scene.context.view == scene.timeline.view(viewer, at)
    assert driver.widgets["debrief.forward"].why_not
    driver.press("debrief.back")
    assert scene.context.view == scene.timeline.view(viewer, scene.timeline.last - 1)


def test_a_click_skips_the_animation_and_does_no_more(tmp_path):
    driver, scene = debrief(tmp_path, example(GAMES[0]))
    while scene.context.cue is not Cue.PLAYING:
        driver.press("debrief.forward")
    at = scene.replay.at
    driver.click_at(driver.position("debrief.forward"))
    assert (scene.replay.at, scene.context.cue, scene.context.view) == (
        at,
        Cue.STILL,
        scene.timeline.view(HINDSIGHT, at),
    )


def test_it_plays_on_to_the_end_and_can_be_paused(tmp_path):
    driver, scene = debrief(tmp_path, example(GAMES[0]))
    driver.press("debrief.play")
    for _ in range(8):
        driver.wait(10)
    driver.press("debrief.play")
    at = scene.replay.at
    for _ in range(4):
        driver.wait(10)
    assert 1 < at == scene.replay.at < scene.timeline.last
    driver.press("debrief.play")
    for _ in range(400):
        driver.wait(10)
    assert (scene.replay.at, scene.context.cue) == (scene.timeline.last, Cue.STILL)


@pytest.mark.parametrize("name", GAMES)
def test_the_lie_buttons_visit_each_lie_and_quote_it(tmp_path, name):
    match = example(name)
    driver, scene = debrief(tmp_path, match, keyboard=True)
    assert driver.widgets["debrief.previous_lie"].why_not
    quoted, stops = [], []
    while not driver.widgets["debrief.next_lie"].why_not:
        driver.press("debrief.next_lie")
        stops.append(scene.replay.at)
        quoted += [lie for lie in scene.timeline.stops[scene.replay.at].lies if lie.text.say("en") in driver.text]
    assert quoted == lies(match)
    driver.press("debrief.previous_lie")
    assert scene.replay.at == stops[-2]


def test_the_slider_scrubs(tmp_path):
    driver, scene = debrief(tmp_path, example(GAMES[1]))
    driver.press("debrief.scrub")
    middle = scene.replay.at
    assert abs(middle - scene.timeline.last / 2) <= 1
    driver.focus("debrief.scrub")
    driver.key(pygame.K_RIGHT)
    assert scene.context.view == scene.timeline.view(HINDSIGHT, middle + 1)


def test_a_seat_sees_only_what_it_saw_then(tmp_path):
    driver, scene = debrief(tmp_path, example(GAMES[1]))
    driver.press("debrief.next_lie")
    at, everything = scene.replay.at, scene.context.view.events
    driver.press("debrief.viewer")
    driver.press("viewer.3")
    assert (scene.replay.at, scene.context.view.viewer) == (at, 3)
    assert scene.context.view.events == tuple(event for event in everything if event.seen_by(3)) != everything


def test_the_summary_jumps_to_a_players_lie(tmp_path):
    match = example(GAMES[1])
    driver, scene = debrief(tmp_path, match)
    liar = lies(match)[-1].seat
    told = [lie for lie in lies(match) if lie.seat == liar]
    for id in ("debrief.summary", f"player.{liar}", f"lie.{len(told)}"):
        driver.press(id)
    assert driver.stack.top is scene
    assert scene.timeline.stops[scene.replay.at].lies[-1].event is told[-1].event


@pytest.mark.parametrize("game", GAME_UIS)
def test_a_game_abandoned_before_its_first_move(tmp_path, game):
    driver, _ = debrief(tmp_path, begin(game).abandon())
    assert "abandoned here" in driver.text
    assert all(driver.widgets[f"debrief.{id}"].why_not for id in ("back", "play", "forward", "next_lie"))
    for id in ("debrief.scrub", "debrief.viewer", "viewer.1", "debrief.summary", "close", "debrief.close"):
        driver.press(id)
    assert isinstance(driver.stack.top, TitleScreen)


def test_it_follows_the_settings(tmp_path):
    driver, scene = debrief(tmp_path, example(GAMES[0]))
    driver.app.change(pace=Pace.REDUCED)
    driver.wait(0)
    assert scene.context.settings.pace is Pace.REDUCED


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", GAMES)
def test_it_is_legible_with_the_longest_names(tmp_path, name, language):
    match = example(name)
    setup = replace(match.setup, players=players(len(match.seats), names=LONGEST_NAMES))
    driver, scene = debrief(tmp_path, played(Match.begin(match.rules, setup), *match.moves), language=language)
    for at in range(scene.timeline.last + 1):
        scene.replay.jump(at)
        assert faults(driver, colours=at in (0, scene.timeline.lies[0][0])) == [], at
    for id in ("debrief.viewer", "viewer.2", "debrief.summary", "player.2"):
        driver.press(id)
        driver.stack.point(None)
        assert faults(driver) == [], id
