"""Every game, by the name that records use."""

from game.core.bots import Game
from game.getaway.bots import BOTS as GETAWAY_BOTS
from game.getaway.rules import RULES as GETAWAY
from game.mayday.bots import BOTS as MAYDAY_BOTS
from game.mayday.rules import RULES as MAYDAY

GAMES = {game.rules.id: game for game in (Game(GETAWAY, GETAWAY_BOTS), Game(MAYDAY, MAYDAY_BOTS))}
