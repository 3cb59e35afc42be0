"""Short ways to set up and play a match."""

from random import Random

from game.catalogue import GAMES
from game.core.match import Match
from game.core.setup import PORTRAITS, Player, Setup

NAMES = ("Ana", "Ben", "Chika", "Dev", "Elsa", "Femi", "Gus", "Hana")
TABLES = [(id, seats) for id, game in GAMES.items() for seats in game.rules.seat_counts]


def begin(game_id, seats=None, *, seed=0, **setup):
    """A table of humans. Anything of the set-up can be given, and chance comes from `seed` if it is not."""
    rules = GAMES[game_id].rules
    seats = seats or rules.seat_counts[0]
    players = tuple(map(Player, NAMES[:seats], PORTRAITS))
    return Match.begin(rules, Setup(**{"players": players, "chance": rules.deal(seats, Random(seed)), **setup}))


def played(match, *moves):
    """Moves are Move objects, or text with commas between moves."""
    for move in moves:
        for text in str(move).split(","):
            match = match.play(match.rules.parse(text))
    return match


def random_game(match, seed):
    """Every position of a game of random moves, from this one to the end."""
    rng, positions = Random(seed), [match]
    while not positions[-1].outcome:
        positions.append(positions[-1].play(rng.choice(positions[-1].legal)))
    return positions


def legal(match):
    return sorted(map(str, match.legal))
