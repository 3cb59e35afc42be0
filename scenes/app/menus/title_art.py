"""The title's large pictures. A launch asks for them before it imports the title itself."""

from collections.abc import Iterable

TITLE_BACKDROP = "app/backdrop-title"


def title_art(games: Iterable[str]) -> list[str]:
    """List them in the order in which the title needs them."""
    return ["app/chair", *(f"{game}/box" for game in games), TITLE_BACKDROP]
