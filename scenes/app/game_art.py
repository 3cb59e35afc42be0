"""The art that a match needs."""

from game.core.setup import PORTRAITS
from scenes.app.game_ui import AnyGameUI
from scenes.ui.art import masters

_POSTERS = ("opening", "ending")
PRIVATE_BACKDROP = "app/backdrop-private"


def curtain_of(game: str) -> str:
    return f"{game}/backdrop-curtain"


def art_of(game_ui: AnyGameUI) -> list[str]:
    """List all that a game in progress can show, backdrops first. Posters are large, and wait until one is due."""
    pieces = [name for name in masters.in_folder(game_ui.id) if not name.partition("/")[2].startswith(_POSTERS)]
    pieces.remove(f"{game_ui.id}/box")
    pieces.sort(key=lambda name: not masters.is_backdrop(name))
    return [PRIVATE_BACKDROP, "app/banner", *(f"crew/{name}" for name in PORTRAITS), *pieces]
