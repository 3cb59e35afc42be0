"""Where everything lies. The seats run clockwise: along the upper row, then back along the lower."""

from functools import cache, lru_cache
from typing import NamedTuple

from game.core.model import Seat
from game.mayday.pieces import POSITIONS, Position
from scenes.mayday.pieces import card_box, sign_width
from scenes.ui.geometry import Box

CABIN_FLOOR = Box(26, 150, 1456, 734)
DOOR = Box.around((1520, 511), 76)
# The cockpit is empty while there are votes, so its room serves for voting.
NOSE = Box(1506, 200, 390, 432)

_SEAT_GAP = 16
_AISLE = 102
_TILE_GAP = 3
_TAB = (164, 84)
_SKIRMISH = (168, 101)
_COCKPIT_SLOT = (72, 101)


class Measures(NamedTuple):
    """The heights within a mat."""

    top: float  # Of the cards.
    card: float
    tile: float
    tile_rows: int


ON_THE_TABLE = Measures(top=99, card=82, tile=32, tile_rows=2)


class Mat(NamedTuple):
    """One player's place: three cards, the tiles under each, and under those the votes on the player."""

    seat: Seat
    box: Box
    upper: bool
    measures: Measures = ON_THE_TABLE

    @property
    def order(self) -> tuple[Position, ...]:
        """The cards across the screen, so that each outer one lies next to the neighbour who looks at it."""
        return POSITIONS[::-1] if self.upper else POSITIONS

    @property
    def portrait(self) -> Box:
        return self.box.part(5, 3, 90, 90)

    @property
    def status(self) -> Box:
        return self.box.part(96, 61, self.box.w - 102, 34)

    @property
    def corner(self) -> Box:
        return self.box.part(-10, -10, 36, 36)

    @property
    def label(self) -> Box:
        """A place on the window side, for the team in a replay."""
        return Box.around((self.box.cx, self.box.y - 12 if self.upper else self.box.bottom + 12), 220, 38)

    @property
    def badge(self) -> Box:
        """A small place on the window side, at the far end."""
        return Box.around((self.box.right - 44, self.box.y - 4 if self.upper else self.box.bottom + 8), 68, 30)

    @property
    def history(self) -> Box:
        tiles = self.slot(Position.MIDDLE, self.measures.tile_rows - 1)
        return self.box.trimmed(10, tiles.bottom + 5 - self.box.y, 10, 8)

    def column(self, position: Position) -> Box:
        return _columns(self.box, self.measures.top)[self.order.index(position)]

    def card(self, position: Position) -> Box:
        column, height = self.column(position), self.measures.card
        return card_box((column.cx, column.y + height / 2), height)

    def slot(self, position: Position, row: int) -> Box:
        column, (_, card, tile, _) = self.column(position), self.measures
        return column.part(0, card + 2 * _TILE_GAP + row * (tile + _TILE_GAP), column.w, tile)

    def slots(self, position: Position) -> Box:
        first, last = self.slot(position, 0), self.slot(position, self.measures.tile_rows - 1)
        return first._replace(h=last.bottom - first.y)

    def tile(self, position: Position, index: int, count: int) -> Box:
        """Place one of `count` tiles. Too many for the rows lie thinner, or two abreast if their signs stay larger."""
        if count <= self.measures.tile_rows:
            return self.slot(position, index)
        room, deep = self.slots(position), max(self.measures.tile_rows, (count + 1) // 2)
        thin = room.rows(count, 1)[index]
        abreast = room.rows(deep, 2)[index % deep].columns(2, 2)[index // deep]
        return max(thin, abreast, key=sign_width)


@lru_cache(maxsize=128)
def _columns(box: Box, top: float) -> list[Box]:
    gap = 7 if box.w > 300 else 4
    return box.trimmed(gap + 5, top, gap + 5).columns(len(POSITIONS), gap)


@cache
def mats(size: int, area: Box, gap: float, aisle: float, measures: Measures) -> dict[Seat, Mat]:
    across = (size + 1) // 2
    upper, lower = area.rows(2, aisle)
    boxes = upper.columns(across, gap)
    boxes += reversed(lower.spread(size - across, boxes[0].w, gap))
    return {seat: Mat(seat, box, seat <= across, measures) for seat, box in enumerate(boxes, 1)}


def cabin(size: int) -> dict[Seat, Mat]:
    return mats(size, CABIN_FLOOR, _SEAT_GAP, _AISLE, ON_THE_TABLE)


@cache
def tab(size: int, seat: Seat) -> Box:
    """Give a seat's place in the aisle, for its vote. The two rows' tabs interlock."""
    mat = cabin(size)[seat]
    first, second = mat.box.inset(-_SEAT_GAP / 2, 0).columns(2)
    x = (second if not mat.upper and size % 2 == 0 else first).cx
    return Box.around((x, CABIN_FLOOR.cy + (-6 if mat.upper else 6)), *_TAB)


def skirmish_place(size: int, seat: Seat, beside_a_vote: bool = False) -> Box:
    """Place the skirmish card on its holder's tab: at half size, if the holder's last vote still lies there."""
    place = tab(size, seat)
    if beside_a_vote:
        return Box.around((place.right - 46, place.cy), *(side * 0.56 for side in _SKIRMISH))
    return Box.around((place.cx, (place.cy + CABIN_FLOOR.cy) / 2), *_SKIRMISH)


def cockpit_slots(places: int) -> list[Box]:
    ahead, (w, h) = (places + 1) // 2, _COCKPIT_SLOT
    front = Box(1530 if ahead > 2 else 1502, 402, 236, h)
    return [*front.spread(ahead, w, 10), *front.moved(0, h + 17).spread(places - ahead, w, 10)]
