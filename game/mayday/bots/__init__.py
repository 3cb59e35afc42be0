"""Computer players, by name."""

from collections.abc import Callable

from game.core.bots import Bot, RandomBot
from game.core.setup import Level

BOTS: dict[str, Callable[[], Bot]] = {Level.RANDOM: RandomBot}
