"""The former name of `heuristic`, kept for programs that import it."""

from game.getaway.bots.heuristic import EASY, NORMAL, Manner
from game.getaway.bots.heuristic import HeuristicBot as ThumbBot

__all__ = ["EASY", "NORMAL", "Manner", "ThumbBot"]
