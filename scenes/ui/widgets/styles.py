"""The colours of controls."""

from typing import NamedTuple

from scenes.ui import theme
from scenes.ui.theme import AMBER, CREAM, INK, PAPER, SAND, Colour, mixed


class Style(NamedTuple):
    fill: Colour
    text: Colour
    edge: Colour | None = None  # A button with an edge lies flat.


MAIN = Style(AMBER, INK)
PLAIN = Style(CREAM, INK)
OUTLINE = Style(CREAM, INK, edge=INK)
CORAL = Style(mixed(theme.CORAL, PAPER, 0.08), INK)
DANGER = Style(theme.CRIMSON, PAPER)
NAVY = Style(theme.SLATE, CREAM)
TEAL = Style(theme.CABIN, CREAM)
PLUM = Style(theme.MAUVE, CREAM)
TRACK = Style(SAND, INK)
THUMB = Style(INK, CREAM)
