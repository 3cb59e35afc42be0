"""Games of bots that several tests look into."""

from functools import cache
from itertools import islice

from game.catalogue import GAMES
from game.core.arena import matches
from game.core.match import Match

MAYDAY = GAMES["mayday"]
LEVELS = ("easy", "normal", "hard")


@cache
def games(crew, infiltrators, seats, count):
    return tuple(islice(matches(MAYDAY, (crew, infiltrators), seats, seed=seats), count))


def positions(match):
    """The match before each of its moves, without the talk."""
    position = Match.begin(match.rules, match.setup)
    for move in match.moves:
        yield position
        position = position.play(move)


def gang_of(match):
    return frozenset(seat for seat, row in enumerate(match.setup.chance["deal"], 1) if row.count("I") == 2)
