"""Computer players, by name. Each is imported when it is first seated, to keep start-up short."""

from collections.abc import Callable
from functools import partial

from game.core.bots import Bot, RandomBot
from game.core.setup import Level


def _easy() -> Bot:
    from game.getaway.bots.heuristic import EASY, HeuristicBot

    return HeuristicBot(EASY)


def _normal() -> Bot:
    from game.getaway.bots.heuristic import NORMAL, HeuristicBot

    return HeuristicBot(NORMAL)


def _hard() -> Bot:
    from game.getaway.bots.hard import HardBot

    return HardBot()


def _sparring(name: str) -> Bot:
    from game.getaway.bots.sparring import HABITS, SparringBot

    return SparringBot(HABITS[name], _normal())


SPARRING_CRIMINALS = ("open-all", "open-safety", "open-trap")
SPARRING_NEGOTIATORS = ("lie-least", "lie-most")

BOTS: dict[str, Callable[[], Bot]] = {
    Level.RANDOM: RandomBot,
    Level.EASY: _easy,
    Level.NORMAL: _normal,
    Level.HARD: _hard,
    **{name: partial(_sparring, name) for name in SPARRING_CRIMINALS + SPARRING_NEGOTIATORS},
}
