"""The bots' speech bubbles. They lie between the street and each speaker's panel, where they hide nothing."""

from assets.phrases import Phrase
from game.core.model import Seat
from game.core.setup import Player
from game.getaway.pieces import CRIMINAL
from game.getaway.text.banter import said, speeches
from scenes.app.parts.speech_bubble import TAIL, speech_bubble
from scenes.getaway.board import layout
from scenes.getaway.board.shown_table import ShownTable
from scenes.ui.layout import START, FirstFit, Node, Panel, Stack
from scenes.ui.sizes import ROUND_L, TEXT_S
from scenes.ui.theme import PAPER, Shadow


def bubbles(shown: ShownTable) -> Node:
    snapshot = shown.snapshot
    return Stack(
        *(
            bubble(snapshot.player(seat), seat, line).shows(said(snapshot, seat, line))
            for seat, line in speeches(snapshot)
        )
    )


def bubble(speaker: Player, seat: Seat, line: Phrase) -> Node:
    overhang = layout.LANE_OVERHANG
    lane = layout.LANES[seat].trimmed(left=-overhang).inset(0, -TAIL)

    def starting(indent: float) -> Node:
        shadow = Panel(fill=PAPER, radius=ROUND_L, shadow=Shadow.CARD).margin(2, TAIL + 2)
        tip = layout.LANE_TIP + overhang - indent
        words = speech_bubble(speaker, line, tip=tip, above=seat == CRIMINAL, size=TEXT_S)
        return Stack(shadow, words).sized(h=lane.h).aligned(START).margin(left=indent)

    return FirstFit(starting(overhang), starting(0), across_only=True).at(lane)
