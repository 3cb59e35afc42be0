"""The game's line of the catalogue."""

from game.core.bots import Game
from game.getaway.bots import BOTS
from game.getaway.rules import RULES

GAME = Game(RULES, BOTS)
