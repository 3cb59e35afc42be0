"""The art that a match needs."""

from functools import cache

from game.core.setup import PORTRAITS
from scenes.ui.art import masters

_POSTERS = ("opening", "ending")


def curtain_of(game: str) -> str:
    return f"{game}/backdrop-curtain"


@cache
def art_of(game: str) -> tuple[str, ...]:
    """List all that a game in progress can show, backdrops first. Posters are large, and wait until one is due."""
    pieces = [name for name in masters.in_folder(game) if not name.partition("/")[2].startswith(_POSTERS)]
    pieces.remove(f"{game}/box")
    pieces.sort(key=lambda name: not masters.is_backdrop(name))
    return ("app/banner", *(f"crew/{name}" for name in PORTRAITS), *pieces)
