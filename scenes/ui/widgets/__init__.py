"""The controls that screens are made of, and their colours."""

from scenes.ui.widgets.buttons import ICON_BUTTON, Button, IconButton, button_face, disc, tag
from scenes.ui.widgets.dragging import Dragged
from scenes.ui.widgets.lists import Scrolling, ScrollList, ScrollPosition
from scenes.ui.widgets.meter import meter
from scenes.ui.widgets.pressable import ChoiceCard, Control, Group, Pressable
from scenes.ui.widgets.selectors import Segment, Slider, segmented
from scenes.ui.widgets.styles import CORAL, DANGER, MAIN, NAVY, OUTLINE, PLAIN, PLUM, TEAL, THUMB, TRACK, Style
from scenes.ui.widgets.surfaces import empty_cell, panel, paper, sheet

__all__ = [
    "CORAL",
    "DANGER",
    "ICON_BUTTON",
    "MAIN",
    "NAVY",
    "OUTLINE",
    "PLAIN",
    "PLUM",
    "TEAL",
    "THUMB",
    "TRACK",
    "Button",
    "ChoiceCard",
    "Control",
    "Dragged",
    "Group",
    "IconButton",
    "Pressable",
    "ScrollList",
    "ScrollPosition",
    "Scrolling",
    "Segment",
    "Slider",
    "Style",
    "button_face",
    "disc",
    "empty_cell",
    "meter",
    "panel",
    "paper",
    "segmented",
    "sheet",
    "tag",
]
