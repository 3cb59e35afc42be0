"""How far a game has come. The title says it too, so it needs none of the game's other words."""

from assets.phrases import Phrase
from game.mayday.view import Table


def progress(table: Table) -> Phrase:
    return Phrase(f"mayday_box.progress.{table.phase}", inside=len(table.cockpit), places=table.counts.honest)
