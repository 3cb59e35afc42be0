"""Random input, given alike to two apps that differ only in their secrets."""

import zlib
from random import Random

import pygame
import pytest

from game.catalogue import GAMES
from game.core.model import TABLE
from game.core.records import write_record
from scenes.app.match.ending import Ending
from scenes.app.match.match_scene import MatchScene
from scenes.app.match.private_frame import PrivateFrame
from scenes.app.match.tutorial import Tutorial
from scenes.app.menus.past_games import PastGames
from scenes.app.replay.debrief import Debrief
from scenes.ui.geometry import Box
from tests.playing import position
from tests.scenes.crowd import at_random, play_until
from tests.scenes.driver import Driver
from tests.twins import twins

SIZES = [(384, 216), (360, 270), (400, 250)]
KEYS = "return return return space tab tab up down left right escape backspace a pagedown pageup f1 f2 f11"
ROUNDS, ACTIONS = 3, 130


def action(rng, driver):
    """As a function of a driver, so that both apps get the very same events."""
    roll, widgets = rng.random(), driver.widgets
    if roll < 0.5 and widgets:
        # Mostly what moves the game on, or the monkey would never get anywhere.
        weights = [_weight(widget) for widget in widgets.values()]
        place = driver.position(rng.choices(list(widgets), weights)[0])
        pause = rng.choice((0, 0.6, 0.6, 0.6))
        return lambda driver: (driver.wait(pause), driver.click_at(place))
    anywhere = rng.randrange(driver.surface.width), rng.randrange(driver.surface.height)
    key, size = getattr(pygame, "K_" + _key_name(rng.choice(KEYS.split()))), rng.choice(SIZES)
    seconds, text = rng.choice((0.05, 0.3, 1, 3, 61)), rng.choice(("x", "太", " ", "{0}", "😀"))
    return rng.choices(
        [
            lambda driver: driver.key(key),
            lambda driver: driver.wait(seconds),
            lambda driver: driver.click_at(anywhere),
            lambda driver: driver.send(pygame.MOUSEMOTION, pos=anywhere),
            lambda driver: driver.send(pygame.MOUSEWHEEL, y=-1),
            lambda driver: driver.type(text),
            lambda driver: driver.send(pygame.TEXTEDITING, text="", start=0, length=0),
            lose_focus,
            lambda driver: driver.resize(size),
        ],
        [30, 25, 6, 8, 2, 3, 1, 2, 0.7],
    )[0]


def _weight(widget):
    if widget.id in ("close", "back"):
        return 16
    return 8 if widget.default or widget.id == "confirm" else 1 if widget.press else 0.2


def _key_name(name):
    return name if len(name) == 1 else name.upper()


def lose_focus(driver):
    driver.send(pygame.WINDOWFOCUSLOST)
    assert not driver.in_private or driver.match_scene.context.snapshot.lone


def can_go_on(driver):
    return driver.busy or any(widget.press and not widget.why_not for widget in driver.widgets.values())


def public_story(driver):
    """None once the twins may rightly look different: a game is over, or is being played with its own view."""
    match_scene = driver.match_scene
    if any(isinstance(scene, Debrief | Ending) for scene in driver.stack.scenes) or (
        match_scene and match_scene.context.snapshot.lone
    ):
        return None
    story = [(entry.game, entry.moves, entry.outcome, entry.abandoned) for entry in driver.app.library.entries()]
    if match_scene:
        story += [match_scene.host.view(TABLE).events, type(match_scene.front), match_scene.host.correctable]
    return story


def deal_twins(pair, home, game, rng):
    matches = twins(game, TABLE, rng.randrange(1000))
    made = rng.randrange(2, len(matches[0].moves) + 1)
    for index, (driver, record) in enumerate(zip(pair, matches, strict=True)):
        path = home / f"{index}.yaml"
        path.write_bytes(write_record(position(record, made)))
        driver.send(pygame.DROPFILE, file=str(path))


class Leak(AssertionError):
    """The twins' public screens differ."""


def rampage(home, game, rng, dealt):
    """Give both apps the same random input. Returns the first, the scenes it met, and how many frames were compared."""
    home.mkdir()
    seed, met, compared = rng.random(), set(), 0
    pair = [Driver(home / str(index), SIZES[0], seed=seed) for index in range(2)]
    if dealt:
        deal_twins(pair, home, game, rng)
    for count in range(ACTIONS):
        act = action(rng, pair[0])
        for driver in pair:
            driver.stack.rng.seed(count)
            act(driver)
            driver.frame()
            assert not driver.in_private or driver.stack.top.opaque or driver.match_scene.context.snapshot.lone
        if not can_go_on(pair[0]):
            for driver in pair:
                driver.wait(10)  # A countdown may be running.
            assert can_go_on(pair[0]), pair[0].text
        met.add(type(pair[0].stack.top).__name__)
        stories = [public_story(driver) for driver in pair]
        if stories[0] is None or stories[0] != stories[-1]:
            del pair[1:]
        elif len(pair) == 2 and not pair[0].in_private and not isinstance(pair[0].stack.top, PastGames):
            if pair[0].frame().get_buffer().raw != pair[1].frame().get_buffer().raw:
                raise Leak(pair[0].text)
            compared += 1
    return pair[0], met, compared


@pytest.mark.parametrize("game", GAMES)
def test_no_crash_no_dead_end_and_no_secret_outside_a_private_screen(tmp_path, game):
    rng, met, compared = Random(game), set(), 0
    for round_ in range(ROUNDS):
        driver, scenes, frames = rampage(tmp_path / str(round_), game, rng, dealt=round_ > 0)
        met, compared = met | scenes, compared + frames
        play_on(driver)
    assert compared > ROUNDS * ACTIONS / 4 and len(met) >= 6, (compared, met)


@pytest.mark.parametrize("game", GAMES)
def test_a_leak_planted_on_a_public_screen_is_caught(tmp_path, monkeypatch, game):
    draw = MatchScene.draw

    def leaky(match_scene, ui):
        draw(match_scene, ui)
        if not isinstance(match_scene.front, PrivateFrame):
            match = match_scene.host.match
            tell = zlib.crc32(str((match.setup.chance, match.moves)).encode())
            ui.rect(Box(0, 0, 5, 5), f"#{tell & 0xFFFFFF:06X}")

    monkeypatch.setattr(MatchScene, "draw", leaky)
    rng = Random(game)
    with pytest.raises(Leak):
        for round_ in range(ROUNDS):
            rampage(tmp_path / str(round_), game, rng, dealt=True)


def play_on(driver):
    """Wherever the monkey left a game, people can still make the next moves."""
    if driver.match_scene and not isinstance(driver.match_scene, Tutorial):
        match_scene = driver.match_scene
        driver.stack.show(match_scene)
        match_scene.flow.resume()
        match_scene.hide()
        match_scene.table.reset()
        made = len(driver.match.moves)
        play_until(driver, at_random(0), lambda driver: len(driver.match.moves) > made + 3)
