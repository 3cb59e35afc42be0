"""Short ways to set up and play a match."""

from pathlib import Path
from random import Random

from assets.phrases import LANGUAGES
from game.catalogue import GAMES
from game.core.errors import IllegalMove
from game.core.match import Match
from game.core.setup import PORTRAITS, Player, Setup
from game.records import load_record

EXAMPLES = Path(__file__).parent / "examples"
FIXTURES = Path(__file__).parent / "fixtures"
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


def position(match, moves):
    """The same game after only that many moves."""
    return played(Match.begin(match.rules, match.setup), *match.moves[:moves])


def random_game(match, seed):
    """Every position of a game of random moves, from this one to the end."""
    rng, positions = Random(seed), [match]
    while not positions[-1].outcome:
        positions.append(positions[-1].play(rng.choice(positions[-1].legal)))
    return positions


def legal(match):
    return sorted(map(str, match.legal))


def refusal(match, move):
    """The English cause, once it is known to render in every language."""
    try:
        played(match, move)
    except IllegalMove as error:
        return english(error.cause)
    raise AssertionError(f"{move} was allowed")


def english(phrase):
    """A phrase in English, once it is known to be a different, printable sentence in each language."""
    sentences = [phrase.say(language) for language in LANGUAGES]
    assert len(set(sentences)) == len(LANGUAGES)
    assert all(sentence and sentence.replace("\u3000", " ").isprintable() for sentence in sentences)
    return sentences[0]


def example(name):
    return load_record(EXAMPLES / f"{name}.yaml", GAMES).match
