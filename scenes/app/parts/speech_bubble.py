"""A speech bubble in its speaker's colour."""

from assets.phrases import Phrase
from game.core.setup import Player
from scenes.app.parts.faces import emblem
from scenes.ui.layout import END, START, Label, Node, Panel, Piece, Pose, Row, Stack
from scenes.ui.sizes import EDGE_M, EDGE_S, ROUND_L, ROUND_M
from scenes.ui.theme import BOLD, CREW, PAPER, Colour

TAIL = 14  # Room above and below the body, for the tail.
_DIAMOND = 24
_DIAMOND_OUT = 8  # How far its box sticks out of the body.


def speech_bubble(speaker: Player, text: Phrase, tip: float, above: bool, size: float) -> Node:
    """Make a bubble that lies `above` its speaker or below, with its tail `tip` from its left."""
    colour = CREW[speaker.portrait].fill
    tail = Piece(_diamond, colour).posed(Pose(45)).square(_DIAMOND).aligned(START, END if above else START)
    words = Row(emblem(speaker, ring=False).square(34), Label(text, size, face=BOLD, lines=3), gap=7)
    return Stack(
        Panel(fill=PAPER, radius=ROUND_L, edge=colour, edge_width=EDGE_S).margin(0, TAIL),
        tail.margin(0, TAIL - _DIAMOND_OUT, left=tip - _DIAMOND / 2),
        Panel(words.margin(left=8, right=11), fill=PAPER, radius=ROUND_M).margin(EDGE_S, TAIL + EDGE_S),
    )


def _diamond(edge: Colour) -> Node:
    return Panel(fill=PAPER, radius=3, edge=edge, edge_width=EDGE_M)
