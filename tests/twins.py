"""Pairs of legal matches that differ only in what one viewer cannot know.

The pairs are made from the rules' own tables of who knows what, never by comparing views, so a leak cannot hide itself
by ruling its own witnesses out. Each game has its own `make(rules, viewer, seats, rng)` in tests/game/NAME/twins.py,
which returns a pair, or None to be tried again.
"""

from importlib import import_module
from random import Random

from game.catalogue import GAMES

_TRIES = 200


def twins(game_id, viewer, seed, seats=None):
    """Two unfinished matches of the same length, which a seat or TABLE cannot tell apart after any number of moves.

    Both are played at random, as far as they can go alike. Their players are humans, and they share a bot_seed.
    """
    rules = GAMES[game_id].rules
    seats = seats or rules.seat_counts[0]
    rng = Random(f"{game_id}/{viewer}/{seed}/{seats}")
    make = import_module(f"tests.game.{game_id}.twins").make
    for _ in range(_TRIES):
        pair = make(rules, viewer, seats, rng)
        if pair and (pair[0].moves, pair[0].setup) != (pair[1].moves, pair[1].setup):
            return pair
    raise AssertionError(f"no twins of {game_id} for {viewer} from seed {seed}")
