"""The two stages of training, and the measure of how far the result can be exploited."""

from copy import deepcopy

from game.getaway.bots.encoding import CARDS
from game.getaway.pieces import TENTHS

from .arrays import Array, Generator, np
from .learner import Learner
from .selfplay import GAMES, Lesson, Round, new_critic, new_player
from .tables import DECLARED, PASSED
from .weights import from_text, to_text

HABITS = 0.16  # The share of games in which one side has a habit.
PULL = 0.04
TRUST = 0.35
_TENTHS = [CARDS.index(tenth) for tenth in TENTHS]


def balance(rounds: int, rng: Generator) -> str:
    """Self-play from nothing. It circles a balance rather than resting on it, so a running average is what is kept."""
    players, critics = [new_player(side, rng) for side in (0, 1)], _critics(rng)
    averages = deepcopy(players)
    for number in range(rounds):
        done = number / rounds
        rate, mixing = 2e-3 + (5e-5 - 2e-3) * done, 0.03 * (0.005 / 0.03) ** done
        games = Round(players, (0, 1), _tenths(rng), HABITS, rng)
        games.teach(critics, [Lesson(rate, mixing, PULL, average) for average in averages])
        for player, average in zip(players, averages, strict=True):
            _follow(average, player, 1 + 0.04 * number)
        if (number + 1) % 100 == 0:
            print(f"round {number + 1} of {rounds}: the negotiator won {games.won.mean():.0%}", flush=True)
    return to_text(averages)


def temper(text: str, rng: Generator) -> str:
    """Makes the negotiator read the criminal's declarations as mostly the usual ones.

    Untempered, it trusts a habit so far that a criminal can fake one for a turn and then collect.
    """
    players = from_text(text, rng)
    weights = players[0].layers[0][1:]
    for rows, usual in ((DECLARED, (0.05, 0.35, 0.17, 0.43)), (PASSED, (0.35, 0.65))):
        weights[rows] = TRUST * weights[rows] + (1 - TRUST) * (np.array(usual) @ weights[rows])
    return to_text(players)


def exploit(text: str, side: int, rounds: int, rng: Generator) -> float:
    """How often a copy of one side wins after it has learnt against nothing but the other, with the default tenth."""
    players, critics = from_text(text, rng), _critics(rng)
    for number in range(rounds):
        lesson = Lesson(2e-3 * (1 - number / rounds), 0.004)
        Round(players, (side,), np.full(GAMES, _TENTHS[0]), 0, rng).teach(critics, (lesson, lesson))
    players[side].layers[-1] *= 10  # Against a fixed opponent there is no need to mix.
    won = float(Round(players, (), np.full(20 * GAMES, _TENTHS[0]), 0, rng).won.mean())
    return 1 - won if side else won


def _critics(rng: Generator) -> list[Learner]:
    return [new_critic(side, rng) for side in (0, 1)]


def _tenths(rng: Generator) -> Array:
    """About half are the default."""
    return np.where(rng.random(GAMES) < 0.4, _TENTHS[0], rng.choice(_TENTHS, GAMES))


def _follow(average: Learner, player: Learner, rounds: float) -> None:
    for layer, mean in zip(player.layers, average.layers, strict=True):
        mean += (layer - mean) / rounds
