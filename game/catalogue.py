"""Every game, by the name that records use: its words and timing, and its rules and bots."""

from game.getaway.text.game_text import GetawayText
from game.mayday.text.game_text import MaydayText
from game.session.game_text import AnyGameText

GAME_TEXTS: dict[str, AnyGameText] = {text.id: text for text in (GetawayText(), MaydayText())}
GAMES = {id: text.game for id, text in GAME_TEXTS.items()}
