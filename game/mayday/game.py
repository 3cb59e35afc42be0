"""The game's line of the catalogue."""

from game.core.analyst import Analyst
from game.core.bots import Game
from game.mayday.bots import BOTS
from game.mayday.rules import RULES


def _analyst() -> Analyst:
    # Imported on first use, to keep start-up short.
    from game.mayday.analyst import MaydayAnalyst

    return MaydayAnalyst()


GAME = Game(RULES, BOTS, _analyst)
