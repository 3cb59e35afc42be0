"""The small picture beside a line of the log."""

from game.session.log import LogEntry, Players
from scenes.app.parts.faces import emblem
from scenes.ui.layout import Art, Node, Stack
from scenes.ui.theme import AMBER


def log_mark(line: LogEntry, players: Players) -> Node:
    if line.art:
        return Art(line.art).square()
    if line.seat:
        return Stack(emblem(players[line.seat - 1]).part(0.1, 0.1, 0.8, 0.8)).square()
    return Stack(Art("icon/play", AMBER).part(0.25, 0.25, 0.5, 0.5)).square()
