"""What can be pointed at, focused and pressed."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from scenes.ui.geometry import Box, Point
from scenes.ui.input.editing import TextEditor
from scenes.ui.text.typeset import Text

Action = Callable[[], object]

# The least size of a target, in stage pixels: 7 mm on a 13-inch screen.
FINGER = 48
# How far from a widget a finger may land and still press it.
_FINGER_REACH = 20


@dataclass(slots=True)
class Widget:
    id: str  # Unique on its screen, and the same from frame to frame.
    box: Box
    text: Text  # Its spoken label, so never empty, even for a picture.
    press: Action | None = None
    # Shown beside it while it is hovered or focused.
    hint: Text | None = None
    # Disables it, and is shown in place of the hint.
    why_not: Text | None = None
    # Where keyboard focus starts. Among several, it starts at random, so that key presses give no choice away.
    default: bool = False
    # Its press is final or shows a secret, so it refuses one that comes hard on its arrival or is doubled.
    guarded: bool = False
    chosen: bool = False
    radius: float = 16  # Of the focus ring.
    # Sliders: called with the pointer's share of the width, and with -1 or 1 for the arrow keys.
    drag: Callable[[float], object] | None = None
    nudge: Callable[[int], object] | None = None
    entry: TextEditor | None = None
    group: Text | None = None  # What it belongs to, such as a seat or a setting, spoken before its label.
    value: Text | None = None  # Of a slider or a text field, spoken after its label.
    # One of the choices on a private screen, which must fill a row, a column or a grid. The focus wraps round them.
    secret: bool = False
    # Drag and drop: what it does when dropped on the widget of each id. Presses must be able to do the same.
    drops: Mapping[str, Action] | None = None


class Device(Enum):
    MOUSE = auto()
    TOUCH = auto()
    KEYBOARD = auto()
    PAD = auto()
    PLAYSTATION_PAD = auto()

    @property
    def is_pad(self) -> bool:
        return self in (Device.PAD, Device.PLAYSTATION_PAD)


@dataclass
class Attention:
    """The ids of the widgets that the player is dealing with."""

    hovered: str | None = None
    focused: str | None = None
    held: str | None = None  # Where a click began that has not ended.
    dragged_to: Point | None = None  # Where the pointer is, once that click has become a drag.
    too_soon: str | None = None  # What has just refused a press for being new.
    device: Device = Device.MOUSE  # The last one used.
    keyboard: bool = False  # Focus shows only once a key or a pad has been used.
    hushed: bool = False  # After a press, a hint would only cover its result. The next move of attention ends this.

    @property
    def current(self) -> str | None:
        return self.focused if self.keyboard else self.hovered

    @property
    def pressed(self) -> str | None:
        """The widget that would act if the click ended now."""
        return self.held if self.held == self.hovered and not self.dragged_to else None

    @property
    def dragged(self) -> str | None:
        return self.held if self.dragged_to else None

    def on(self, widget: str) -> bool:
        return self.current == widget


class Direction(Enum):
    LEFT = (-1, 0)
    RIGHT = (1, 0)
    UP = (0, -1)
    DOWN = (0, 1)
    NEXT = (2, 0)
    PREVIOUS = (-2, 0)


def widget_at(widgets: Sequence[Widget], point: Point | None) -> Widget | None:
    """Find the topmost widget under a point."""
    return next((widget for widget in reversed(widgets) if point and widget.box.holds(point)), None)


def snapped(widgets: Sequence[Widget], point: Point) -> Point:
    """Move a touch that has narrowly missed onto the nearest widget that acts.

    It is taken from another widget only by a small one that lies on a large one.
    """
    near = [widget.box for widget in widgets if widget.press or widget.drag]
    if under := widget_at(widgets, point):
        if _is_small(under.box):
            return point
        near = [box for box in near if _is_small(box) and box.overlaps(under.box) and _reaches(box, point)]
    x, y = point
    edges = ((min(max(x, box.x), box.right - 1), min(max(y, box.y), box.bottom - 1)) for box in near)
    nearest = min(edges, key=lambda edge: math.dist(edge, point), default=point)
    return nearest if math.dist(nearest, point) <= _FINGER_REACH else point


def _is_small(box: Box) -> bool:
    return min(box.w, box.h) < FINGER


def _reaches(box: Box, point: Point) -> bool:
    return Box.around(box.centre, max(box.w, FINGER), max(box.h, FINGER)).holds(point)
