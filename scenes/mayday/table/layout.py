"""Where everything lies. The seats run clockwise: along the upper row, then back along the lower."""

from functools import cache, lru_cache
from typing import NamedTuple

from game.core.model import Seat
from game.mayday.pieces import POSITIONS, Position
from scenes.mayday.pieces import card_box, sign_width
from scenes.ui.geometry import Box

CABIN_FLOOR = Box(26, 150, 1456, 734)
DOOR = Box.around((1520, 511), 76)
TILE_ROWS = 3


class Mat(NamedTuple):
    """One player's place: three cards, each above the tiles on it."""

    seat: Seat
    box: Box
    upper: bool
    top: float = 101  # Of the cards.
    card_h: float = 86
    tile_h: float = 34

    @property
    def order(self) -> tuple[Position, ...]:
        """Across the screen, so that each outer card lies next to the neighbour who looks at it."""
        return POSITIONS[::-1] if self.upper else POSITIONS

    @property
    def portrait(self) -> Box:
        return self.box.part(5, 3, 90, 90)

    @property
    def corner(self) -> Box:
        return self.box.part(-10, -10, 40, 40)

    @property
    def label(self) -> Box:
        """On the window side, for the team in a replay."""
        return Box.around((self.box.cx, self.box.y - 12 if self.upper else self.box.bottom + 8), 220, 38)

    def column(self, position: Position) -> Box:
        return _columns(self.box, self.top)[self.order.index(position)]

    def card(self, position: Position) -> Box:
        column = self.column(position)
        return card_box((column.cx, column.y + self.card_h / 2), self.card_h)

    def slot(self, position: Position, row: int) -> Box:
        column = self.column(position)
        return column.part(0, self.card_h + 7 + row * (self.tile_h + 3), column.w, self.tile_h)

    def tile(self, position: Position, index: int, count: int) -> Box:
        """Too many for the rows lie thinner, or two abreast if that leaves their signs larger."""
        if count <= TILE_ROWS:
            return self.slot(position, index)
        first, last = self.slot(position, 0), self.slot(position, TILE_ROWS - 1)
        thin = first._replace(h=last.bottom - first.y).rows(count, 1)[index]
        abreast = self.slot(position, index % TILE_ROWS).columns(2, 2)[index // TILE_ROWS]
        return max(thin, abreast, key=sign_width)


@lru_cache(maxsize=128)
def _columns(box: Box, top: float) -> list[Box]:
    gap = 7 if box.w > 300 else 4
    return box.trimmed(gap + 5, top, gap + 5).columns(len(POSITIONS), gap)


@cache
def mats(size: int, area: Box, gap: float, aisle: float, *measures: float) -> dict[Seat, Mat]:
    """`measures` are a mat's, from `top` on."""
    across = (size + 1) // 2
    upper, lower = area.rows(2, aisle)
    boxes = upper.columns(across, gap)
    boxes += reversed(lower.spread(size - across, boxes[0].w, gap))
    return {seat: Mat(seat, box, seat <= across, *measures) for seat, box in enumerate(boxes, 1)}


def cabin(size: int) -> dict[Seat, Mat]:
    return mats(size, CABIN_FLOOR, 16, 102)


def tab(size: int, seat: Seat) -> Box:
    """A seat's place in the aisle, for its vote. The two rows' tabs interlock."""
    mat = cabin(size)[seat]
    half = (mat.box.w + 16) / 2
    second = not mat.upper and size % 2 == 0
    return Box.around((mat.box.x - 8 + half * (1.5 if second else 0.5), 511 if mat.upper else 523), 164, 84)


def skirmish_place(size: int, seat: Seat) -> Box:
    return Box.around((tab(size, seat).cx, 514 if cabin(size)[seat].upper else 520), 168, 101)


def cockpit_slots(places: int) -> list[Box]:
    ahead = (places + 1) // 2
    x = 1530 if ahead > 2 else 1502
    rows = (Box(x, 402, 236, 101), ahead), (Box(x, 520, 236, 101), places - ahead)
    return [box for row, count in rows for box in row.spread(count, 72, 10)]
