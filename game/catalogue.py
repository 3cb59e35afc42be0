"""Every game, by the name that records use."""

from game.core.analyst import Analyst
from game.core.bots import Game
from game.getaway.bots import BOTS as GETAWAY_BOTS
from game.getaway.rules import RULES as GETAWAY
from game.mayday.bots import BOTS as MAYDAY_BOTS
from game.mayday.rules import RULES as MAYDAY


def _mayday_analyst() -> Analyst:
    # Imported on first use, to keep start-up short.
    from game.mayday.analyst import MaydayAnalyst

    return MaydayAnalyst()


GAMES = {game.rules.id: game for game in (Game(GETAWAY, GETAWAY_BOTS), Game(MAYDAY, MAYDAY_BOTS, _mayday_analyst))}
