"""Random input, given alike to two apps that differ only in their secrets."""

import zlib
from functools import partial
from random import Random

import pygame
import pytest

from game.catalogue import GAMES
from game.core.model import TABLE, Peeked, Substituted
from scenes.app.match.ending import Ending
from scenes.app.match.match_scene import MatchScene
from scenes.app.match.private_frame import PrivateFrame
from scenes.app.match.tutorial import Tutorial
from scenes.app.menus.past_games import PastGames
from scenes.app.phones.lobby import Lobby
from scenes.app.replay.debrief import Debrief
from scenes.ui.geometry import Box
from scenes.ui.layout import Panel, Stack
from tests.game.session.table import reseated
from tests.scenes.crowd import at_random, play_until
from tests.scenes.phones.monkey import check_phones, phone_action, swap_with_a_bot
from tests.scenes.phones.sofa import Sofa, keep_to_loopback
from tests.twins import twins

SIZES = [(384, 216), (360, 270), (400, 250)]
KEYS = "return return return space tab tab up down left right escape backspace a pagedown pageup f1 f2 f11"
ROUNDS, ACTIONS = 3, 130
ON_PHONES = 0.4  # The share of actions, in a round with phones.
SURE_SWAP = 20  # This action hands a seat over, which chance alone may not do before the game ends.


@pytest.fixture(autouse=True)
def sofas(monkeypatch):
    """Keep every server that the monkey switches on to loopback, and stop it afterwards."""
    keep_to_loopback(monkeypatch)
    started = []
    yield started
    for sofa in started:
        if sofa.app.phones:
            sofa.switch_off()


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


def shows_chance(driver):
    """Past games are in the order of their files' times, and the lobby has a random code."""
    return isinstance(driver.stack.top, PastGames) or any(isinstance(scene, Lobby) for scene in driver.stack.scenes)


def deal_twins(pair, game, rng, bots):
    matches = twins(game, TABLE, rng.randrange(1000))
    made = rng.randrange(2, len(matches[0].moves) + 1)
    for driver, record in zip(pair, matches, strict=True):
        driver.drop(reseated(record, made, bots))


class Leak(AssertionError):
    """The twins' public screens differ."""


def rampage(home, game, rng, sofas, *, dealt=True, phones=False, bots=()):
    """Give both apps the same random input. Returns the first, the scenes it met, and how many frames were compared."""
    home.mkdir()
    seed, met, compared = rng.random(), set(), 0
    pair = [Sofa(home / str(index), SIZES[0], seed=seed) for index in range(2)]
    sofas += pair
    for driver in pair if phones else ():
        driver.switch_on()
    if dealt:
        deal_twins(pair, game, rng, bots)
    for driver in pair if phones else ():
        for player in driver.match.players[:3]:
            driver.let_in(player.name)
    for count in range(ACTIONS):
        act = phone_action(rng) if phones and rng.random() < ON_PHONES else action(rng, pair[0])
        if phones and count == SURE_SWAP:
            act = partial(swap_with_a_bot, name=None, roll=0)
        for driver in pair:
            driver.stack.rng.seed(count)
            act(driver)
            if phones:
                driver.wait(0)
                check_phones(driver)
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
        elif len(pair) == 2 and not pair[0].in_private and not shows_chance(pair[0]):
            if pair[0].frame().get_buffer().raw != pair[1].frame().get_buffer().raw:
                raise Leak(pair[0].text)
            compared += 1
    return pair[0], met, compared


@pytest.mark.parametrize("game", GAMES)
def test_no_crash_no_dead_end_and_no_secret_outside_a_private_screen(tmp_path, sofas, game):
    rng, met, compared = Random(game), set(), 0
    for round_ in range(ROUNDS):
        driver, scenes, frames = rampage(tmp_path / str(round_), game, rng, sofas, dealt=round_ > 0)
        met, compared = met | scenes, compared + frames
        play_on(driver)
    assert compared > ROUNDS * ACTIONS / 4 and len(met) >= 6, (compared, met)


@pytest.mark.parametrize("alone", [False, True])
@pytest.mark.parametrize("game", GAMES)
def test_the_same_holds_while_seats_change_between_phone_curtain_and_bot(tmp_path, sofas, game, alone):
    bots = (1, 3, 4, 5) if alone else ()
    driver, _, compared = rampage(tmp_path / "home", game, Random(game), sofas, phones=True, bots=bots)
    asides = {type(aside) for entry in driver.app.library.entries() for _, aside in opened(driver, entry).asides}
    assert {Peeked, Substituted} <= asides and (alone or compared > ACTIONS / 10), (asides, compared)
    driver.switch_off()
    play_on(driver)


def opened(driver, entry):
    return driver.app.library.open(entry.id)[0]


@pytest.mark.parametrize("game", GAMES)
def test_a_leak_planted_on_a_public_screen_is_caught(tmp_path, monkeypatch, sofas, game):
    build = MatchScene.build

    def leaky(match_scene):
        if isinstance(match_scene.front, PrivateFrame):
            return build(match_scene)
        match = match_scene.host.match
        tell = zlib.crc32(str((match.setup.chance, match.moves)).encode())
        return Stack(build(match_scene), Panel(fill=f"#{tell & 0xFFFFFF:06X}").at(Box(0, 0, 5, 5)))

    monkeypatch.setattr(MatchScene, "build", leaky)
    rng = Random(game)
    with pytest.raises(Leak):
        for round_ in range(ROUNDS):
            rampage(tmp_path / str(round_), game, rng, sofas)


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
