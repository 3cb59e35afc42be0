"""The game's line of the catalogue."""

from game.core.analyst import Analyst
from game.core.bots import Game
from game.getaway.bots import BOTS, RIVAL_BOTS
from game.getaway.rules import RULES


def _analyst() -> Analyst:
    from game.getaway.analyst import GetawayAnalyst

    return GetawayAnalyst()


GAME = Game(RULES, BOTS, _analyst, rivals=RIVAL_BOTS)
