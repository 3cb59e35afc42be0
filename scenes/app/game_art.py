"""The art that a match needs."""

from game.core.setup import PORTRAITS
from scenes.app.game_ui import AnyGameUI
from scenes.ui import art

CURTAIN_BACKDROP = "app/backdrop-curtain"
PRIVATE_BACKDROP = "app/backdrop-private"


def art_of(game_ui: AnyGameUI) -> list[str]:
    """List all that a game in progress can show, backdrops first. The endings are large, and wait until one is due."""
    pieces = [name for name in art.in_folder(game_ui.id) if not name.endswith("/box") and "/ending" not in name]
    pieces.sort(key=lambda name: not art.is_backdrop(name))
    return [CURTAIN_BACKDROP, PRIVATE_BACKDROP, "app/banner", *(f"crew/{name}" for name in PORTRAITS), *pieces]
