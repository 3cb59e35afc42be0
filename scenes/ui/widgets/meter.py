"""A bar that is filled to a share of its length."""

from scenes.ui.geometry import Box
from scenes.ui.layout.containers import PILL, Panel, Responsive
from scenes.ui.layout.node import START, Child, Node
from scenes.ui.theme import SAND, Colour


def meter(share: float, colour: Colour, track: Colour | None = SAND) -> Node:
    def filled(box: Box) -> Child:
        return Panel(fill=colour, radius=PILL).sized(max(box.h, box.w * share)).aligned(START) if share else None

    return Panel(Responsive(filled), fill=track, radius=PILL)
