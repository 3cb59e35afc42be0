"""Every game, by the name that records use."""

from game.getaway.game import GAME as GETAWAY
from game.mayday.game import GAME as MAYDAY

GAMES = {game.rules.id: game for game in (GETAWAY, MAYDAY)}
