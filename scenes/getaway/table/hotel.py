"""The hotel's front, at full size and as a small plan."""

from typing import NamedTuple

from game.getaway.pieces import COLUMNS, ROOMS, ROWS, Line, Room
from game.getaway.view import Table
from scenes.getaway.text.aids import room_art, room_state
from scenes.getaway.text.words import phrase
from scenes.ui.canvas import Canvas
from scenes.ui.geometry import Box
from scenes.ui.sizes import TEXT_XS
from scenes.ui.theme import BRICK, CREAM, HEAD, LAMPLIGHT, NIGHT, SAND, Shadow, mixed
from scenes.ui.widgets import heading

CLOSED, EMPTY, RULED_OUT, HOSTAGE = map(room_art, ("closed", "empty", "ruled_out", "hostage"))
# The part of the table's backdrop that getaway/hotel shows alone.
_BUILDING = Box(24, 96, 700, 616)
_SIGN = Box(210, 102, 328, 52)
_FIRST_ROOM = Box(120, 224, 96, 134)
_ROOM_STEP = 114, 166
_MARKER, _MARKER_GAP = 46, (39, 27)  # A line's letter or number, and how far it lies before the line's rooms.
_PLAN_MARGINS = 48, 42, 16, 8


def look(table: Table, room: Room, hostage: Room | None = None) -> str:
    """Name a room's art, for someone who is shown the hostage in that room."""
    return room_art(room_state(table, room, hostage))


class Front(NamedTuple):
    """The hotel of the table's backdrop, enlarged and moved."""

    zoom: float = 1
    dx: float = 0
    dy: float = 0

    def _placed(self, box: Box) -> Box:
        return Box(*(length * self.zoom for length in box)).moved(self.dx, self.dy)

    def room(self, room: Room) -> Box:
        across, down = _ROOM_STEP
        return self._placed(_FIRST_ROOM.moved(across * COLUMNS.index(room[1]), down * ROWS.index(room[0])))

    def line(self, line: Line) -> Box:
        boxes = [self.room(room) for room in ROOMS if line in room]
        first, last = boxes[0], boxes[-1]
        return Box(first.x, first.y, last.right - first.x, last.bottom - first.y)

    def marker(self, line: Line) -> Box:
        """Give the box of a row's letter or a column's number."""
        rooms, (left, above) = self.line(line), (gap * self.zoom for gap in _MARKER_GAP)
        centre = (rooms.x - left, rooms.cy) if line in ROWS else (rooms.cx, rooms.y - above)
        return Box.around(centre, _MARKER * self.zoom)

    def draw_sign(self, ui: Canvas) -> None:
        heading(ui, phrase("hotel.sign"), self._placed(_SIGN), LAMPLIGHT, 30 * self.zoom, "centre")

    def draw_markers(self, ui: Canvas) -> None:
        for line in ROWS + COLUMNS:
            if line in ROWS:
                ui.pill(self.marker(line), NIGHT)
            ui.text(line, self.marker(line), 30 * self.zoom, CREAM, HEAD, "centre", grows=False)


def draw_building(ui: Canvas, box: Box) -> Front:
    """Draw the hotel as large as fits in the box, with no rooms yet."""
    zoom = min(box.w / _BUILDING.w, box.h / _BUILDING.h)
    front = Front(zoom, box.cx - _BUILDING.cx * zoom, box.cy - _BUILDING.cy * zoom)
    ui.art("getaway/hotel", box)
    front.draw_sign(ui)
    front.draw_markers(ui)
    return front


def plan(ui: Canvas, box: Box, looks: tuple[str, ...]) -> None:
    """Draw the small plan, as a piece to be cached. `looks` has every room's art, in the order of ROOMS."""
    ui.rect(box.trimmed(6, 4, 6), mixed(BRICK, NIGHT, 0.25))
    ui.rect(box._replace(h=10), SAND, 3)
    grid = box.trimmed(*_PLAN_MARGINS)
    for column, cell in zip(COLUMNS, grid.columns(len(COLUMNS)), strict=True):
        ui.text(column, Box(cell.x, box.y + 13, cell.w, 28), TEXT_XS, CREAM, HEAD, "centre")
    for row, strip in zip(ROWS, grid.rows(len(ROWS), 6), strict=True):
        ui.text(row, Box(box.x + 14, strip.y, 32, strip.h), TEXT_XS, CREAM, HEAD, "centre")
        for column, cell in zip(COLUMNS, strip.columns(len(COLUMNS)), strict=True):
            ui.art(looks[ROOMS.index(row + column)], cell.inset(2, 0), shadow=Shadow.SMALL)


def draw_plan(ui: Canvas, box: Box, table: Table, hostage: Room | None = None) -> None:
    ui.piece(plan, box, tuple(look(table, room, hostage) for room in ROOMS))
