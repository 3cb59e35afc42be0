"""Where the focus goes at a press of an arrow or Tab.

The room can count presses. So secret choices have no edge: the focus arrives among them at random, and wraps round.
"""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import reduce
from random import Random

from scenes.ui.geometry import Box
from scenes.ui.input.controls import Direction, Widget

_SIDEWAYS = (Direction.LEFT, Direction.RIGHT)
_TABS = (Direction.NEXT, Direction.PREVIOUS)


class FocusWalk:
    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self._arrived: tuple[str, Direction] | None = None  # Where the latest step ended, and which way it went.
        self._passed = 0  # Secret choices, since the focus last turned.

    def step(self, widgets: Sequence[Widget], start: Widget, direction: Direction) -> Widget:
        choices = [widget for widget in widgets if widget.secret]
        straight_on = self._arrived == (start.id, direction)
        self._passed = (self._passed if straight_on else 0) + 1 if start.secret else 0
        if start.secret:
            end = self._among(choices, start, direction) or _way_out(widgets, choices, start, direction)
        else:
            end = _neighbour(_stops(widgets, choices, start, direction), start, direction)
            end = self._rng.choice(choices) if end.secret else end
        self._arrived = end.id, direction
        return end

    def _among(self, choices: Sequence[Widget], start: Widget, direction: Direction) -> Widget | None:
        """Find the next choice in one ring, in reading order. Tab, and arrows across it, lead out after a lap."""
        ring = sorted(choices, key=lambda each: (each.box.y, each.box.x))
        columns = sum(each.box.y == start.box.y for each in ring)
        stride = 1 if direction in _TABS + _SIDEWAYS else columns
        lap: float = len(ring)
        if direction in _SIDEWAYS:
            lap = math.inf if columns > 1 else 1
        elif direction not in _TABS:
            lap = len(ring) // columns if columns > 1 else math.inf
        if self._passed >= lap or len(ring) == 1:
            return None
        way = 1 if sum(direction.value) > 0 else -1
        return ring[(ring.index(start) + way * stride) % len(ring)]


def _way_out(widgets: Sequence[Widget], choices: Sequence[Widget], start: Widget, direction: Direction) -> Widget:
    """Find what lies beyond the secret choices, which is the same from each of them."""
    if direction in _TABS:
        return _neighbour(_stops(widgets, choices, start, direction), choices[0], direction)
    end = _neighbour([widget for widget in widgets if not widget.secret], _block(choices), direction)
    return start if end.secret else end


def _block(choices: Sequence[Widget]) -> Widget:
    """Make one widget that covers all the secret choices."""
    return replace(choices[0], box=reduce(Box.joined, (each.box for each in choices)))


def _stops(widgets: Sequence[Widget], choices: Sequence[Widget], start: Widget, direction: Direction) -> list[Widget]:
    """List where the focus may land from outside the secret choices, which count as one."""
    if direction in _TABS or not choices:
        return [widget for widget in widgets if not widget.secret or widget is choices[0]]
    plain = [widget for widget in widgets if not widget.secret]
    block = _block(choices)
    # A wide hand below a control is not to its left or right.
    over_or_under = block.box.x < start.box.cx < block.box.right and not block.box.overlaps(start.box)
    return plain if direction in _SIDEWAYS and over_or_under else [*plain, block]


def _neighbour(widgets: Sequence[Widget], start: Widget, direction: Direction) -> Widget:
    """Find the next widget in drawing order, or the nearest one that way."""
    dx, dy = direction.value
    if direction in _TABS:
        return widgets[(widgets.index(start) + dx // 2) % len(widgets)]

    def ahead(other: Widget) -> float:
        return (other.box.cx - start.box.cx) * dx + (other.box.cy - start.box.cy) * dy

    def aside(other: Widget) -> float:
        a = start.box
        b = other.box
        return max(a.y - b.bottom, b.y - a.bottom) if dx else max(a.x - b.right, b.x - a.right)

    def distance(other: Widget) -> float:
        askew = abs(start.box.cy - other.box.cy) if dx else abs(start.box.cx - other.box.cx)
        return ahead(other) + (200 + 3 * aside(other) if aside(other) >= 0 else 0) + askew / 4

    def traps(other: Widget) -> bool:
        """Tell a slider in another row, which would take the sideways arrows and bar the way along this one."""
        return bool(dx and other.nudge) and aside(other) >= 0

    return min((other for other in widgets if ahead(other) > 4 and not traps(other)), key=distance, default=start)
