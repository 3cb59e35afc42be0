"""Every game's words and timing, which need no pygame."""

from scenes.flow.game_text import AnyGameText
from scenes.getaway.text.game_text import GetawayText
from scenes.mayday.text.game_text import MaydayText

GAME_TEXTS: dict[str, AnyGameText] = {text.id: text for text in (GetawayText(), MaydayText())}
