"""The twin test on what a room can see and hear: frames, sounds, presses and delays."""

import zlib
from dataclasses import replace

import pygame
import pytest

from game.core.host import Host
from game.core.match import Match
from game.core.model import TABLE
from game.core.setup import Level, Voting
from scenes.app.match.match_scene import MatchScene
from scenes.catalogue import GAME_UIS
from scenes.flow.lesson import ScriptedBot
from scenes.ui.geometry import Box
from tests.scenes.crowd import as_in, step
from tests.scenes.driver import Driver
from tests.twins import twins

SIZE = (512, 288)


class Camera:
    """Films what a viewer may look at: their own private screens and, if `table`, everything public."""

    def __init__(self, driver, viewer, table):
        self.driver, self.viewer, self.table = driver, viewer, table
        self.film = []
        self._explored = set()
        driver.watchers.append(self._shoot)

    @property
    def allowed(self):
        return self.driver.match_scene.front.seat == self.viewer if self.driver.in_private else self.table

    def _shoot(self, driver):
        picture = zlib.crc32(driver.frame().get_buffer()) if self.allowed else None
        self.film.append((picture, len(driver.ear.heard), driver.ear.heard[-1:], driver.presses, driver.stack.now))

    def explore(self):
        """Hover and focus everything, once for each kind of screen."""
        driver = self.driver
        decision = driver.match_scene.context.view.table.decision
        kind = type(driver.match_scene.front), driver.match_scene.context.cue, decision and decision.kind
        if self.allowed and kind not in self._explored:
            self._explored.add(kind)
            for id in list(driver.widgets):
                driver.key(pygame.K_TAB)
                driver.hover(id)


def movers(record):
    match = Match.begin(record.rules, record.setup)
    for move in record.moves:
        yield match.decision.seat, move
        match = match.play(move)


def film(home, record, viewer, *, table, lone=False, voting=Voting.HANDS):
    others = [seat for seat in record.seats if lone and seat != viewer]
    seated = enumerate(record.setup.players, 1)
    players = tuple(replace(player, bot=Level.EASY if seat in others else None) for seat, player in seated)
    match = Match.begin(record.rules, replace(record.setup, players=players, voting=voting))
    actors = {seat: ScriptedBot([move for mover, move in movers(record) if mover == seat]) for seat in others}
    driver = Driver(home, SIZE)
    driver.app.change(notebook=True)
    host = Host(match, actors)
    driver.stack.show(MatchScene(driver.app, GAME_UIS[record.rules.id], host))
    camera = Camera(driver, viewer, table)
    # Stop short, where the script still has a move for everyone who may be asked for one.
    last = len(record.moves) - len(record.seats)
    while len(host.match.moves) < last:
        driver.wait(0.4)
        if not driver.busy:
            camera.explore()
            step(driver, as_in(record))
    assert host.match.moves == record.moves[: len(host.match.moves)]
    return camera.film


def films(tmp_path, game, viewer, seed, **how):
    pair = max((twins(game, viewer, seed + more) for more in range(4)), key=lambda pair: len(pair[0].moves))
    shown = len(pair[0].moves) - len(pair[0].seats)
    assert (pair[0].setup, pair[0].moves[:shown]) != (pair[1].setup, pair[1].moves[:shown])
    return [film(tmp_path / str(index), record, viewer, **how) for index, record in enumerate(pair)]


@pytest.mark.parametrize(("game", "voting"), [("getaway", "hands"), ("mayday", "hands"), ("mayday", "ballot")])
def test_the_table_cannot_tell_twins_apart(tmp_path, game, voting):
    first, second = films(tmp_path, game, TABLE, 0, table=True, voting=Voting(voting))
    assert len({picture for picture, *_ in first}) > 100
    assert first == second


@pytest.mark.parametrize(
    ("game", "seat"), [("getaway", 1), ("getaway", 2), *(("mayday", seat) for seat in range(1, 6))]
)
def test_a_seat_cannot_tell_twins_apart_on_its_private_screens(tmp_path, game, seat):
    first, second = films(tmp_path, game, seat, 0, table=False)
    assert len({picture for picture, *_ in first}) > 5
    assert first == second


@pytest.mark.parametrize(("game", "seat"), [("getaway", 1), ("getaway", 2), ("mayday", 3)])
def test_a_lone_player_cannot_tell_twins_apart(tmp_path, game, seat):
    first, second = films(tmp_path, game, seat, 0, table=True, lone=True)
    assert first == second


@pytest.mark.parametrize("leak", ["pixel", "sound"])
def test_a_planted_leak_is_caught(tmp_path, monkeypatch, leak):
    draw = MatchScene.draw

    def leaky(match_scene, ui):
        draw(match_scene, ui)
        tell = zlib.crc32(str(match_scene.host.match.moves[:2]).encode())
        if leak == "pixel":
            ui.rect(Box(0, 0, 4, 4), f"#{tell & 0xFFFFFF:06X}")
        else:
            match_scene.stack.play(str(tell))

    monkeypatch.setattr(MatchScene, "draw", leaky)
    first, second = [
        film(tmp_path / str(index), replace(record, moves=record.moves[:6]), TABLE, table=True)
        for index, record in enumerate(twins("getaway", TABLE, 0))
    ]
    assert first != second
