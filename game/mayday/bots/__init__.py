"""Computer players, by name."""

from collections.abc import Callable
from functools import partial

from game.core.bots import Bot, RandomBot
from game.core.setup import Level


def _reasoner(level: Level) -> Bot:
    # Imported on first use, to keep start-up short.
    from game.mayday.bots.levels import SKILLS
    from game.mayday.bots.reasoner import Reasoner

    return Reasoner(SKILLS[level])


BOTS: dict[str, Callable[[], Bot]] = {
    level: RandomBot if level is Level.RANDOM else partial(_reasoner, level) for level in Level
}
