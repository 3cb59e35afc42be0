"""Computer players, by name. Each is imported when it is first seated, to keep start-up short."""

from collections.abc import Callable
from functools import partial

from game.core.bots import Bot, RandomBot
from game.core.setup import Level, Notes
from game.getaway.rivals.cast import LEVELS, RIVALS


def _heuristic(level: Level) -> Bot:
    from game.getaway.bots.heuristic import HeuristicBot
    from game.getaway.bots.levels import SKILLS

    return HeuristicBot(SKILLS[level])


def _hard() -> Bot:
    from game.getaway.bots.hard import HardBot

    return HardBot()


def _sparring(name: str) -> Bot:
    from game.getaway.bots.sparring import HABITS, SparringBot

    return SparringBot(HABITS[name], _heuristic(Level.NORMAL))


def _rival(name: str, notes: Notes = ()) -> Bot:
    from game.getaway.rivals.bot import RivalBot
    from game.getaway.rivals.habits import habits_of

    return RivalBot(habits_of(name, notes), [BOTS[level]() for level in LEVELS], RIVALS[name].strength)


RIVAL_BOTS = {name: partial(_rival, name) for name in RIVALS}

SPARRING_CRIMINALS = ("open-all", "open-safety", "open-trap")
SPARRING_NEGOTIATORS = ("lie-least", "lie-most")

BOTS: dict[str, Callable[[], Bot]] = {
    Level.RANDOM: RandomBot,
    Level.EASY: partial(_heuristic, Level.EASY),
    Level.NORMAL: partial(_heuristic, Level.NORMAL),
    Level.HARD: _hard,
    **{name: partial(_sparring, name) for name in SPARRING_CRIMINALS + SPARRING_NEGOTIATORS},
    **RIVAL_BOTS,
}
