"""Regions that scroll, and the dragging of one by mouse or finger."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from scenes.ui.geometry import Box, Point

# Stage pixels that the pointer travels before a click becomes a drag, and before a drag turns a page.
_SLOP = 28
_SWIPE = 120


class Scrollable(NamedTuple):
    box: Box
    scroll: Callable[[int], None]  # By that many rows; down is positive.
    row: float = 0  # How far up to drag for one row. Negative on a scroll bar, and 0 where nothing can be dragged.
    paged: bool = False  # A drag turns one page. The wheel, which would race through them, turns none.


@dataclass
class ScrollDrag:
    region: Scrollable
    start: Point
    screen: int
    _begun: bool = False
    _rows: int = 0

    def follow(self, point: Point) -> bool:
        """Scroll so that the content follows the pointer. Returns whether this is a drag, and no longer a click."""
        left = self.start[0] - point[0]
        up = self.start[1] - point[1]
        travel = max(left, up, key=abs) if self.region.paged else up
        self._begun |= abs(travel) > _SLOP
        if not self._begun:
            return False
        if self.region.paged:
            rows = self._rows or (int(math.copysign(1, travel)) if abs(travel) > _SWIPE else 0)
        else:
            rows = round(travel / self.region.row)
        if rows != self._rows:
            self.region.scroll(rows - self._rows)
            self._rows = rows
        return True
