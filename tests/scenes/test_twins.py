"""The twin test on what a room can see and hear: frames, sounds, music, presses and delays."""

import zlib
from itertools import chain, count

import pygame
import pytest

from game.core.host import Host
from game.core.model import TABLE, Peeked
from game.core.setup import Voting
from game.mayday import events as mayday
from game.session.lesson import ScriptedBot
from game.session.own_screens import use_own_screens
from game.session.states import Resting, Showing, Waiting
from scenes.app.match.match_scene import MatchScene
from scenes.catalogue import GAME_UIS
from scenes.ui.art.shapes import Look
from scenes.ui.geometry import Box
from scenes.ui.scene_stack import SceneStack
from tests.game.session.table import reseated
from tests.playing import position
from tests.scenes.crowd import as_in, step
from tests.scenes.driver import Driver
from tests.twins import twins

SIZE = (384, 216)
FRAMES_PER_BEAT = 6


class Camera:
    """Films what a viewer may look at: their own private screens and, if `table`, everything public.

    Every screen and every event gets a frame. The first event of each kind is filmed throughout, and each widget is
    hovered and focused once.
    """

    def __init__(self, driver, viewer, table):
        self.driver, self.viewer, self.table = driver, viewer, table
        self.film, self.events = [], []
        self._explored = set()
        driver.watchers.append(self._listen)

    @property
    def allowed(self):
        return self.driver.match_scene.front.seat == self.viewer if self.driver.in_private else self.table

    def _listen(self, driver):
        self.film.append((None, tuple(driver.ear.heard), tuple(driver.ear.tunes), driver.presses, driver.stack.now))
        driver.ear.heard.clear()
        if driver.last_event and driver.last_event.type == pygame.MOUSEBUTTONUP:
            self.shoot()

    def shoot(self):
        if self.allowed:
            self.film.append((zlib.crc32(self.driver.frame().get_buffer()),))

    def watch(self):
        """Let the table run until it waits for someone."""
        driver = self.driver
        while driver.busy:
            state = driver.match_scene.flow.state
            self.shoot()
            if isinstance(state, Showing):
                self.film.append((None, state.beat))
                new = type(state.event) not in map(type, self.events)
                self.events.append(state.event)
                for _ in range(FRAMES_PER_BEAT - 1 if new and self.table else 0):
                    driver.wait(state.beat.seconds / FRAMES_PER_BEAT)
                    self.shoot()
            driver.wait(10)
        driver.wait(1)  # For a card to turn.
        self.shoot()
        self._explore()

    def _explore(self):
        driver = self.driver
        for id in list(driver.widgets) if self.allowed else ():
            if (driver.in_private, id) not in self._explored:
                self._explored.add((driver.in_private, id))
                driver.hover(id)
                self.shoot()
                driver.stack.attention.keyboard = True
                driver.stack.focus(id)
                self.shoot()

    @property
    def pictures(self):
        return {shot[0] for shot in self.film}


def actors(record, seats, start):
    """Bots that make the record's moves. The spare move is thought of, but never made."""
    match, moves = position(record, start), {seat: [] for seat in seats}
    for move in record.moves[start:]:
        moves.get(match.decision.seat, []).append(move)
        match = match.play(move)
    return {seat: ScriptedBot(list(chain(own, match.legal))) for seat, own in moves.items()}


def roll(home, record, viewer, *, table=True, lone=False, start=0, voting=Voting.HANDS):
    bots = [seat for seat in record.seats if lone and seat != viewer]
    driver = Driver(home, SIZE)
    driver.app.change(notebook=True)
    host = Host(reseated(record, start, bots, voting=voting), actors(record, bots, start))
    driver.stack.show(MatchScene(driver.app, GAME_UIS[record.rules.id], host, resumed=bool(start)))
    return Camera(driver, viewer, table)


def film(home, record, viewer, short=0, **how):
    """Play the record up to `short` moves from its end. Halfway, someone looks at their secrets."""
    camera = roll(home, record, viewer, **how)
    driver, flow, last = camera.driver, camera.driver.match_scene.flow, len(record.moves) - short
    peek_at = (len(driver.match.moves) + last) // 2
    driver.watchers.append(lambda _: len(driver.match.moves) >= last and flow.settled and stop(driver))
    camera.watch()
    while driver.stack.top is driver.match_scene:
        if len(driver.match.moves) >= peek_at and isinstance(flow.state, Resting | Waiting):
            peek_at = last + 1
            for act in (
                lambda: flow.visits.peek(1 if viewer is TABLE else viewer),
                flow.visits.open_curtain,
                flow.visits.hide,
            ):
                act()
                camera.watch()
        elif len(driver.match.moves) >= last and (driver.at_curtain or driver.in_private):
            break
        else:
            step(driver, as_in(record))
            camera.watch()
    assert driver.match.moves == record.moves[: len(driver.match.moves)]
    return camera


def stop(driver):
    """Pause the match, so that no bot plays past the record."""
    if driver.stack.top is driver.match_scene:
        driver.match_scene.open_menu()


def find_twins(game, viewer, wanted):
    return next(pair for seed in count() if wanted(*(pair := twins(game, viewer, seed))))


def far_twins(game, viewer, team=None):
    """Twins that go far: in Mayday, until the captain has admitted someone. `team` is the viewer's."""
    if game != "mayday":
        return find_twins(game, viewer, lambda first, second: 18 <= len(first.moves) <= 26)

    def admit_someone(first, second):
        view = first.view(viewer)
        suits = not team or view.known.team(viewer) == team
        return suits and len(view.table.cockpit) == 2 and first.decision.kind == "admit" and len(first.moves) < 52

    return find_twins(game, viewer, admit_someone)


def films(tmp_path, pair, viewer, **how):
    # A press can make two moves, so a film stops while the record still has both. Mayday's needs its last move.
    short = 2 * (pair[0].rules.id != "mayday")
    last = len(pair[0].moves) - short
    assert (pair[0].setup, pair[0].moves[:last]) != (pair[1].setup, pair[1].moves[:last])
    return [film(tmp_path / str(index), record, viewer, short, **how) for index, record in enumerate(pair)]


def saw_an_admission(camera):
    admitted = [event.seat for event in camera.events if isinstance(event, mayday.Admitted) and event.by]
    return any(isinstance(event, mayday.Entered) and event.seat in admitted for event in camera.events)


@pytest.mark.parametrize("game", GAME_UIS)
def test_the_table_cannot_tell_twins_apart(tmp_path, game):
    first, second = films(tmp_path, far_twins(game, TABLE), TABLE)
    assert len(first.pictures) > 80 and Peeked(1) in first.driver.match.view(TABLE).events
    assert game != "mayday" or saw_an_admission(first)
    assert first.film == second.film


@pytest.mark.parametrize(
    ("game", "seat", "team"), [("getaway", 1, None), ("getaway", 2, None), ("mayday", 2, "honest")]
)
def test_a_seat_cannot_tell_twins_apart_on_its_private_screens(tmp_path, game, seat, team):
    first, second = films(tmp_path, far_twins(game, seat, team), seat, table=False)
    assert len(first.pictures) > 10
    assert first.film == second.film


@pytest.mark.parametrize(
    ("game", "seat", "team"),
    [("getaway", 1, None), ("getaway", 2, None), ("mayday", 3, "honest"), ("mayday", 1, "infiltrator")],
)
def test_a_lone_player_cannot_tell_twins_apart(tmp_path, game, seat, team):
    first, second = films(tmp_path, far_twins(game, seat, team), seat, lone=True)
    assert game != "mayday" or saw_an_admission(first)
    assert first.film == second.film


def twins_in_a_ballot():
    """Twins that end one vote short of a tally, each with the other's votes turned round, and where that vote began."""
    pair = find_twins("mayday", TABLE, lambda first, second: first.moves[-3:] != second.moves[-3:])
    return pair, len(pair[0].moves) - 3


def test_the_table_cannot_tell_the_votes_of_a_secret_ballot(tmp_path):
    pair, start = twins_in_a_ballot()
    first, second = films(tmp_path, pair, TABLE, start=start, voting=Voting.BALLOT)
    assert len(first.driver.match.moves) == start + 3 and first.film == second.film


def test_the_table_shows_who_has_voted_by_phone_but_not_how(tmp_path):
    pair, start = twins_in_a_ballot()
    cameras = [roll(tmp_path / str(index), record, TABLE, start=start) for index, record in enumerate(pair)]
    for camera, record in zip(cameras, pair, strict=True):
        flow = camera.driver.match_scene.flow
        use_own_screens(flow, frozenset(record.seats), frozenset())
        camera.watch()
        # Last first, so that each is held.
        for voted, (seat, move) in enumerate(
            reversed(list(zip(flow.host.asked, record.moves[start:], strict=False))), 1
        ):
            flow.submit(seat, move, flow.host.number)
            camera.watch()
            keys = [text.key for _, text in camera.driver.stack.canvas.facts]
            assert (keys.count("mayday.describe.voted"), keys.count("mayday.describe.not_voted")) == (voted, 4 - voted)
    assert cameras[0].film == cameras[1].film


@pytest.fixture(scope="module")
def films_of_the_first_twin():
    return []


@pytest.mark.parametrize("leak", [None, "pixel", "sound", "music", "hover", "delay"])
def test_a_leak_planted_in_an_admission_to_the_cockpit_is_caught(tmp_path, monkeypatch, films_of_the_first_twin, leak):
    draw, beat, pair = SceneStack._drawn, GAME_UIS["mayday"].beat, far_twins("mayday", TABLE)
    second = [False]

    def admitted(event):
        return second[0] and isinstance(event, mayday.Admitted) and event.by

    def leaky_draw(stack):
        ui, match_scene = draw(stack), stack.scenes[0]
        if not isinstance(match_scene, MatchScene):
            return ui
        second[0] = match_scene.host.match.setup.chance == pair[1].setup.chance
        if admitted(match_scene.context.event) and leak == "sound":
            match_scene.stack.play("tick")
        hovered = second[0] and ui.attention.on("seat.1")
        if {"pixel": admitted(match_scene.context.event), "hover": hovered}.get(leak):
            ui.rect(Box(0, 0, 5, 5), Look("#FF00FF"))
        return ui

    def leaky_beat(event, snapshot):
        true = beat(event, snapshot)
        return true._replace(seconds=true.seconds + 0.05) if leak == "delay" and admitted(event) else true

    def leaky_music(match_scene, true=MatchScene.music):
        return true(match_scene)._replace(intensity=0) if admitted(match_scene.context.event) else true(match_scene)

    if leak == "music":
        monkeypatch.setattr(MatchScene, "music", leaky_music)
    monkeypatch.setattr(SceneStack, "_drawn", leaky_draw)
    monkeypatch.setattr(GAME_UIS["mayday"], "beat", leaky_beat)
    start = [move.verb for move in pair[0].moves].index("admit")
    if not films_of_the_first_twin:  # Only the second leaks, so one film of the first serves for every leak.
        films_of_the_first_twin.append(film(tmp_path / "first", pair[0], TABLE, start=start).film)
    other = film(tmp_path / "second", pair[1], TABLE, start=start)
    assert (other.film not in films_of_the_first_twin) is bool(leak)


@pytest.mark.parametrize(("viewer", "lone"), [(TABLE, False), (1, True)], ids=["behind the curtain", "alone"])
def test_music_that_follows_a_secret_is_caught(tmp_path, monkeypatch, viewer, lone):
    def hostage(match):
        return match.view(2).known.hostage

    def leaky_music(match_scene, true=MatchScene.music):
        tells = hostage(match_scene.host.match) == hostage(pair[0]) and (lone or match_scene.front)
        return true(match_scene)._replace(intensity=3) if tells else true(match_scene)

    pair = find_twins("getaway", viewer, lambda one, other: hostage(one) != hostage(other) and 6 < len(one.moves) < 12)
    first, second = films(tmp_path / "true", pair, viewer, lone=lone, table=False)
    assert first.driver.ear.tunes and first.film == second.film
    monkeypatch.setattr(MatchScene, "music", leaky_music)
    first, second = films(tmp_path / "leaky", pair, viewer, lone=lone, table=False)
    assert first.film != second.film
