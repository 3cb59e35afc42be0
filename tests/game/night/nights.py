"""Nights made of the example games."""

from dataclasses import replace
from functools import cache

from game.core.setup import PORTRAITS, NightRound, Player
from tests.playing import NAMES, example

GAMES = {
    "getaway": [
        "getaway-criminal-escape",
        "getaway-negotiator-camera",
        "getaway-two-outbursts",
        "getaway-negotiator-raid",
    ],
    "mayday": ["mayday-7-honest", "mayday-7-admitted", "mayday-7-house-rules"],
}
example = cache(example)


def in_night(match, number, games, *, night="a", names=NAMES, **setup):
    """Make a match that game of a night. Two players swap seats from game to game, and the clock runs backwards."""
    players = tuple(map(Player, names[: len(match.seats)], PORTRAITS))
    if len(players) == 2 and number % 2 == 0:
        players = players[::-1]
    place = NightRound(night, number, games)
    started = f"2025-12-20T{22 - number}:00:00+00:00"
    return replace(match, setup=replace(match.setup, players=players, night_round=place, started=started, **setup))


def night_games(game, *, played, games, **options):
    return [in_night(example(name), number, games, **options) for number, name in enumerate(GAMES[game][:played], 1)]


def save_night(library, game, **options):
    for match in night_games(game, **options):
        library.new_file().save(match)
