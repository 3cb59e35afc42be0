"""What a screen's words and pictures lie on."""

from scenes.ui.layout.containers import PILL, Panel
from scenes.ui.layout.node import Node
from scenes.ui.sizes import ROUND_M, ROUND_XL
from scenes.ui.theme import BRASS, CREAM, PAPER, SAND, Colour, Shadow, mixed


def panel(colour: Colour, content: Node) -> Node:
    """Lay something on a dark colour, as a large part of a screen."""
    return Panel(content, fill=colour, radius=ROUND_XL, edge=mixed(colour, CREAM, 0.25), shadow=Shadow.DEEP)


def sheet(content: Node, margin: tuple[float, float] = (28, 20)) -> Node:
    """Lay something on cream, as a large part of a screen."""
    return Panel(content.margin(*margin), fill=CREAM, radius=ROUND_XL, edge=BRASS, shadow=Shadow.DEEP)


def paper(content: Node, edge: Colour | None = SAND, *, edge_width: float = 2, radius: float = ROUND_M) -> Node:
    """Set a row or a note off from the sheet or the dialog that it lies on."""
    return Panel(content, fill=PAPER, radius=radius, edge=edge, edge_width=edge_width)


def empty_cell() -> Node:
    """Make the dash that stands in a table where there is no result."""
    return Panel(fill=SAND, radius=PILL).sized(28, 6)
