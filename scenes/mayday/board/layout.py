"""Where everything lies. The seats run clockwise: along the upper row, then back along the lower."""

from functools import cache, lru_cache
from typing import NamedTuple

from game.core.model import Seat
from game.mayday.pieces import POSITIONS, Look, Position
from scenes.mayday.pieces import CARD, SMALL_FACE, sign_width
from scenes.ui.geometry import Box, Point

# Fixed to the stage.
LOGO = Box(38, 14, 410, 80)
HEADER = Box(460, 12, 1436, 88)  # The track of phases, and the toolbar at its end.
LEGEND = Box(1660, 112, 234, 76)
SIDE = Box(1506, 200, 390, 736)  # A lone vote at its top, since the cockpit is empty until the votes are over.
COUNTDOWN = SIDE.trimmed(top=-94)
BAR = Box(24, 946, 1872, 118)
BANNER = Box(460, 6, 1230, 134)  # Above the seats, where it hides no tile and no vote.
PUZZLE_HEADER = Box(24, 14, 1872, 76)
PUZZLE_BAR = BAR.trimmed(top=-14)

# The root of the aeroplane. All below follows it, and so does the backdrop.
CABIN_FLOOR = Box(26, 150, 1456, 734)
_FLOOR_IN_ART = (26, 150)
BACKDROP_SHIFT = (CABIN_FLOOR.x - _FLOOR_IN_ART[0], CABIN_FLOOR.y - _FLOOR_IN_ART[1])

# The lanes for speech bubbles.
_LANES = CABIN_FLOOR.trimmed(left=-12, right=-6)
AISLE = Box.around(_LANES.centre, _LANES.w, 94)
UPPER_WINDOWS = _LANES.part(0, -44, _LANES.w, 44)  # For one line.
LOWER_WINDOWS = UPPER_WINDOWS._replace(y=_LANES.bottom + 7)
LOWER_CAPTION = _LANES.part(34, _LANES.h + 15, _LANES.w - 36, 47)  # A tab on the bar, clear of a seat's ring.
UPPER_CAPTION = UPPER_WINDOWS.trimmed(left=44, top=-1)
CAPTIONS = LOWER_CAPTION, UPPER_CAPTION

_COCKPIT = CABIN_FLOOR.part(CABIN_FLOOR.w + 24, 0, 228, CABIN_FLOOR.h)
COCKPIT_SIGN = _COCKPIT.part(0, 64, _COCKPIT.w, 174)
DIALS = _COCKPIT.part(27, 504, 186, 124)
LOCK = Box.around((_COCKPIT.x - 2, _COCKPIT.cy), 26, 86)
DOOR = Box.around((_COCKPIT.x + 14, _COCKPIT.cy - 6), 86)
ENTER = _COCKPIT.part(0, 102, 400, 94)  # In the title's place, so never under the press before it.
PUZZLE_TOOLS = Box.around((LOCK.cx + 142, LOCK.cy), 244, 400)

EMPTY_ROW = Box(-26, 0, 352, 316)  # As it lies in a piece that crops it to whole seats.

_SEAT_GAP = 16
_ROW_GAP = 102
_TILE_GAP = 3
_TAB = (164, 84)
_SKIRMISH = (168, 101)
_COCKPIT_SLOT = (72, 101)
_EYE = 46
_SPARE_SEAT = 106


def card_box(centre: Point, h: float) -> Box:
    return Box.around(centre, h * CARD, h)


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
        return self.box.part(4, 2, SMALL_FACE, SMALL_FACE)

    @property
    def head(self) -> Box:
        return self.box._replace(h=self.measures.top)

    @property
    def title(self) -> Box:
        """The sign, the name and the count of tiles, beside the portrait."""
        return self.box.part(103, 6, self.box.w - 113, 48)

    @property
    def tiles_left(self) -> Box:
        return self.title.trimmed(left=self.title.w - 100).inset(0, 7)

    @property
    def status(self) -> Box:
        return self.box.part(94, 60, self.box.w - 98, 36)

    @property
    def phone(self) -> Point:
        return self.portrait.x + 14, self.portrait.bottom - 14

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
        return Box.around((self.box.right - 44, self.box.y - 4 if self.upper else self.box.bottom + 8), 72, 32)

    @property
    def history(self) -> Box:
        tiles = self.slot(Position.MIDDLE, self.measures.tile_rows - 1)
        return self.box.trimmed(10, tiles.bottom + 5 - self.box.y, 10, 8)

    def column(self, position: Position) -> Box:
        return _columns(self.box, self.measures.top)[self.order.index(position)]

    def card(self, position: Position) -> Box:
        column = self.column(position)
        return card_box((column.cx, column.y + self.measures.card / 2), self.measures.card)

    def round_card(self, position: Position) -> Box:
        """Give the place that is pressed to pick a card."""
        card = self.card(position)
        return Box.around(card.centre, self.column(position).w - 4, card.h + 6)

    def slot(self, position: Position, row: int) -> Box:
        column = self.column(position)
        _, card, tile, _ = self.measures
        return column.part(0, card + 2 * _TILE_GAP + row * (tile + _TILE_GAP), column.w, tile)

    def slots(self, position: Position) -> Box:
        first = self.slot(position, 0)
        last = self.slot(position, self.measures.tile_rows - 1)
        return first._replace(h=last.bottom - first.y)

    def tile(self, position: Position, index: int, count: int) -> Box:
        """Place one of `count` tiles. Too many for the rows lie thinner, or two abreast if their signs stay larger."""
        if count <= self.measures.tile_rows:
            return self.slot(position, index)
        room = self.slots(position)
        deep = max(self.measures.tile_rows, (count + 1) // 2)
        thin = room.rows(count, 1)[index]
        abreast = room.rows(deep, 2)[index % deep].columns(2, 2)[index // deep]
        return max(thin, abreast, key=sign_width)


@lru_cache(maxsize=128)
def _columns(box: Box, top: float) -> list[Box]:
    gap = 7 if box.w > 300 else 4
    return box.trimmed(gap + 5, top, gap + 5).columns(len(POSITIONS), gap)


@cache
def mats(size: int, area: Box, measures: Measures, *, gap: float, row_gap: float) -> dict[Seat, Mat]:
    across = (size + 1) // 2
    upper, lower = area.rows(2, row_gap)
    boxes = upper.columns(across, gap)
    boxes += reversed(lower.spread(size - across, boxes[0].w, gap))
    return {seat: Mat(seat, box, seat <= across, measures) for seat, box in enumerate(boxes, 1)}


def cabin(size: int) -> dict[Seat, Mat]:
    return mats(size, CABIN_FLOOR, ON_THE_TABLE, gap=_SEAT_GAP, row_gap=_ROW_GAP)


def spare_seats(size: int) -> list[Box]:
    """Give the room at each end of a short lower row, in whole aeroplane seats."""
    if size % 2 == 0:
        return []
    last = cabin(size)[size].box
    left = Box(CABIN_FLOOR.x, last.y, last.x - CABIN_FLOOR.x - _SEAT_GAP, last.h)
    right = left._replace(x=CABIN_FLOOR.right - left.w)
    return [Box.around(end.centre, end.w // _SPARE_SEAT * _SPARE_SEAT, end.h) for end in (left, right)]


@cache
def tab(size: int, seat: Seat) -> Box:
    """Give a seat's place in the aisle, for its vote. The two rows' tabs interlock."""
    mat = cabin(size)[seat]
    first, second = mat.box.inset(-_SEAT_GAP / 2, 0).columns(2)
    x = (second if not mat.upper and size % 2 == 0 else first).cx
    return Box.around((x, AISLE.cy + (-6 if mat.upper else 6)), *_TAB)


def neck(size: int, seat: Seat) -> Box:
    """Give the strip that joins a tab to its seat."""
    mat = cabin(size)[seat]
    y = mat.box.bottom - 4 if mat.upper else mat.box.y - 17
    return tab(size, seat).inset(8, 0)._replace(y=y, h=21)


def skirmish_place(size: int, seat: Seat) -> Box:
    place = tab(size, seat)
    return Box.around((place.cx, (place.cy + AISLE.cy) / 2), *_SKIRMISH)


def eye(size: int, look: Look) -> Box:
    """Place the looker's eye: by the looker until a card is picked, and then on that card."""
    if look.position:
        card = cabin(size)[look.target].card(look.position)
        return Box.around((card.right, card.y + 12), _EYE)
    face = cabin(size)[look.looker].portrait
    return Box.around((face.right - 20, face.bottom - 14), _EYE)


def between(mat: Mat, onward: Mat) -> Box:
    """Place the arrow from a seat to the next in its row."""
    return Box.around(((mat.box.cx + onward.box.cx) / 2, mat.card(Position.MIDDLE).cy), 32)


def row_end(mat: Mat, right: bool) -> Box:
    """Place the sign of the neighbour across the aisle."""
    return Box.around((mat.box.right if right else mat.box.x, mat.card(Position.MIDDLE).cy), 32, 58)


def cockpit_slots(places: int) -> list[Box]:
    ahead = (places + 1) // 2
    w, h = _COCKPIT_SLOT
    front = _COCKPIT.part(24 if ahead > 2 else -4, 252, 236, h)
    return [*front.spread(ahead, w, 10), *front.moved(0, h + 17).spread(places - ahead, w, 10)]
