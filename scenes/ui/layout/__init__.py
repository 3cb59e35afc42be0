"""A screen as a tree: it says what is there and what belongs together, and the layout says where."""

from scenes.ui.canvas import FLAT, Pose
from scenes.ui.layout.animation import Moving, Travel
from scenes.ui.layout.containers import (
    PILL,
    Around,
    ByNeed,
    Column,
    FirstFit,
    Grid,
    Measuring,
    Panel,
    Responsive,
    Row,
    Spread,
    Stack,
    Wrap,
)
from scenes.ui.layout.kept import Kept
from scenes.ui.layout.node import CENTRE, END, NOTHING, START, Child, Extent, Node, Space
from scenes.ui.layout.pictures import Art, Backdrop, Cover, Graph, Picture, Piece, StandIn, Surround
from scenes.ui.layout.text import MANY, Caption, Label, Lettering, Paragraph, TellingApart, Title, heading, two_lines
from scenes.ui.text.printing import Align

__all__ = [
    "CENTRE",
    "END",
    "FLAT",
    "MANY",
    "NOTHING",
    "PILL",
    "START",
    "Align",
    "Around",
    "Art",
    "Backdrop",
    "ByNeed",
    "Caption",
    "Child",
    "Column",
    "Cover",
    "Extent",
    "FirstFit",
    "Graph",
    "Grid",
    "Kept",
    "Label",
    "Lettering",
    "Measuring",
    "Moving",
    "Node",
    "Panel",
    "Paragraph",
    "Picture",
    "Piece",
    "Pose",
    "Responsive",
    "Row",
    "Space",
    "Spread",
    "Stack",
    "StandIn",
    "Surround",
    "TellingApart",
    "Title",
    "Travel",
    "Wrap",
    "heading",
    "two_lines",
]
