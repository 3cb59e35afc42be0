"""Every game, by the name that records use."""

from functools import cache
from typing import TYPE_CHECKING

from game.getaway.game import GAME as GETAWAY
from game.mayday.game import GAME as MAYDAY

if TYPE_CHECKING:
    from game.session.game_text import AnyGameText

GAMES = {game.rules.id: game for game in (GETAWAY, MAYDAY)}


@cache
def text_of(id: str) -> "AnyGameText":
    """Give a game's words and timing. They are imported on first use, since a launch needs none."""
    from game.getaway.text.game_text import GetawayText
    from game.mayday.text.game_text import MaydayText

    texts: list[AnyGameText] = [GetawayText(), MaydayText()]
    return next(text for text in texts if text.id == id)
