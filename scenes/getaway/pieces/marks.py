"""Small things that all of the game's screens use."""

from scenes.ui.layout import Child, Label, Node, Panel, Stack
from scenes.ui.sizes import ROUND_L, TEXT_XS
from scenes.ui.text.typeset import Text
from scenes.ui.theme import AMBER, BODY, CREAM, INK, NAVY, NIGHT, PAPER, SLATE, Colour, Face, Shadow
from scenes.ui.widgets import disc

_TIGHT_LINE = 30  # The least height in which large text is still large.


def panel(*children: Child) -> Node:
    return Panel(*children, fill=NAVY, radius=ROUND_L, edge=SLATE, shadow=Shadow.CARD)


def glow(chosen: bool, radius: float = 14) -> Node:
    """Make a glow behind something that is pointed at, or a bolder one behind what is chosen."""
    reach = 8 if chosen else 5
    return Panel(fill=AMBER if chosen else PAPER, radius=radius + reach).margin(-reach)


def highlighted(piece: Node, lit: bool, *, chosen: bool = False, radius: float = 14, mark: Child = None) -> Node:
    """Make a piece glow while it is pointed at or chosen. Once chosen, it wears the `mark`."""
    return Stack(glow(chosen, radius) if lit or chosen else None, piece, mark if chosen else None)


def tick(size: float = 40, icon: str = "icon/check", fill: Colour = AMBER) -> Node:
    return disc(icon, fill, INK, edge=NIGHT).square(size)


def tight_line(text: Text, colour: Colour = CREAM, face: Face = BODY, *, size: float = TEXT_XS) -> Label:
    """Make a label for a crowded place. Large text grows it no more than it must, and all such labels alike."""
    return Label(text, size, colour, face=face).sized(h=_TIGHT_LINE)
