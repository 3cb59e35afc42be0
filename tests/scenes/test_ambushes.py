"""Over whole games, nothing final appears under the pointer or the focus of the press before it."""

from dataclasses import replace

import pytest

from game.core.setup import Setup, Voting
from scenes.catalogue import GAME_UIS
from scenes.ui.canvas import Canvas
from tests.scenes.ambushes import Ambushes
from tests.scenes.crowd import at_random, play_to_the_end, play_until
from tests.scenes.driver import Driver, players

# Each is its screen's one way on, so it takes the focus. It must then have the router's guard.
WAYS_ON = ("curtain.open", "confirm", "ending.rematch")
# The focus must start on a random card. With the last two, one press makes the offer, so they have the guard too.
LAST_CARDS = ("hand.*",)
# These are guarded only so that the ending is seen. The game is saved, and nothing is lost by them.
ENDING = ("ending.*",)


def watched(home, game, humans, voting=Voting.HANDS, keyboard=False):
    driver, game_ui = Driver(home, (640, 360), keyboard=keyboard), GAME_UIS[game]
    seats = game_ui.game.rules.seat_counts[0]
    table = players(seats, set(range(1, seats + 1)) - humans, level="easy")
    driver.app.start(game_ui, Setup(table, dict(game_ui.new_game_options), voting=voting))
    return driver, Ambushes(driver, WAYS_ON + LAST_CARDS * (game == "getaway"), ENDING, learn=True)


@pytest.mark.parametrize(
    ("game", "humans", "voting", "keyboard"),
    [
        ("getaway", {1, 2}, Voting.HANDS, False),
        ("getaway", {1, 2}, Voting.HANDS, True),
        ("getaway", {1}, Voting.HANDS, False),
        ("getaway", {2}, Voting.HANDS, False),
        ("mayday", {1, 2, 3}, Voting.HANDS, False),
        ("mayday", {1, 2}, Voting.BALLOT, True),
        ("mayday", {1}, Voting.HANDS, False),
    ],
)
def test_whole_games_have_no_ambush(tmp_path, game, humans, voting, keyboard):
    driver, ambushes = watched(tmp_path, game, humans, voting, keyboard)
    play_to_the_end(driver, at_random(1))
    assert (ambushes.found, ambushes.unguarded) == ([], [])


def test_the_watcher_learns_what_is_final_where_the_guards_were_forgotten(tmp_path, monkeypatch):
    add = Canvas.add
    monkeypatch.setattr(Canvas, "add", lambda ui, widget: add(ui, replace(widget, guarded=False)))
    driver, ambushes = watched(tmp_path, "mayday", {1, 2, 3, 4, 5}, keyboard=True)
    play_until(driver, at_random(1), lambda driver: len(driver.match.moves) == 2)
    assert ambushes.unguarded == ["curtain.open appeared under the focus", "confirm appeared under the focus"]
