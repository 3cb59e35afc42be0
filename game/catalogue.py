"""Every game, by the name that records use."""

from game.getaway.game import GAME as GETAWAY_GAME
from game.mayday.game import GAME as MAYDAY_GAME

GAMES = {game.rules.id: game for game in (GETAWAY_GAME, MAYDAY_GAME)}

# Released names.
GETAWAY, GETAWAY_BOTS = GETAWAY_GAME.rules, GETAWAY_GAME.bots
MAYDAY, MAYDAY_BOTS = MAYDAY_GAME.rules, MAYDAY_GAME.bots
