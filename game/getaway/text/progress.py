"""How far a game has come. The title says it too, so it needs none of the game's other words."""

from assets.phrases import Phrase
from game.getaway.pieces import TURNS
from game.getaway.view import Table


def progress(table: Table) -> Phrase:
    return Phrase("getaway_box.progress", turn=table.turn, turns=TURNS)
