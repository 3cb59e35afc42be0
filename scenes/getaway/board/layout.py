"""Where things lie on the shared table. All follows from the boxes that are given in numbers."""

from typing import NamedTuple

from game.getaway.pieces import COLUMNS, CRIMINAL, NEGOTIATOR, ROOMS, ROWS, Line, Room, Slot
from scenes.getaway.pieces import slots
from scenes.ui.geometry import STAGE, Box, Point

HOTEL_WIDTH = 700  # Of the hotel's art, in whose units its parts are given.
HOTEL_HEIGHT = 616


class Hotel(NamedTuple):
    """The places of the hotel's parts, wherever its art lies and however large."""

    box: Box

    @property
    def zoom(self) -> float:
        return self.box.w / HOTEL_WIDTH

    @property
    def sign(self) -> Box:
        return self._part(Box(186, 6, 328, 52))

    @property
    def water_tower(self) -> Box:
        return self._part(Box(594, -12, 44, 58))

    def police_car(self, light: Line | None = None) -> Box:
        """Park it by the first column, or by the last while the searchlight needs that place."""
        return self._part(Box(478 if light in COLUMNS[:2] else 36, 464, 220, 160))

    def room(self, room: Room) -> Box:
        return self._part(Box(96 + 114 * COLUMNS.index(room[1]), 128 + 166 * ROWS.index(room[0]), 96, 134))

    def line(self, line: Line) -> Box:
        first, *_, last = (room for room in ROOMS if line in room)
        return self.room(first).joined(self.room(last))

    def marker(self, line: Line) -> Box:
        """Give the box of a row's letter or a column's number."""
        rooms = self.line(line)
        centre = (rooms.x - 39 * self.zoom, rooms.cy) if line in ROWS else (rooms.cx, rooms.y - 27 * self.zoom)
        return Box.around(centre, 46 * self.zoom)

    def searchlight(self, x: float) -> Box:
        return self._part(Box(-60, 484, 120, 112)).moved(x - self.box.x, 0)

    def beam(self, x: float) -> Box:
        return self._part(Box(-60, 64, 120, 480)).moved(x - self.box.x, 0)

    def _part(self, part: Box) -> Box:
        zoom = self.zoom
        return self.box.part(part.x * zoom, part.y * zoom, part.w * zoom, part.h * zoom)


class Places(NamedTuple):
    """Where an event's cards come from and go to, in one shot."""

    slots: dict[Slot, Box]
    scale: float  # Of a card in a slot.
    hand: Point
    discard: Point
    loot: Box


LOGO = Box(38, 14, 430, 70)
HEADLINE = Box(470, 6, 970, 94)
PROMPT_BAR = Box(30, 958, 1860, 102)
AID_STRIP = Box(30, 730, 752, 210)

HOTEL = Hotel(Box(24, 96, HOTEL_WIDTH, HOTEL_HEIGHT))

# The street lies between the two panels, and leaves a lane beside each for a bot's speech.
STREET = Box(760, 310, 630, 346)
STREET_LAMP = STREET.part(-30, -124, 700, 524)
SLOTS = {
    Slot.SAFETY: Box.around((STREET.x + 124, STREET.y + 184), *slots.size(Slot.SAFETY)),
    Slot.TRAP: Box.around((STREET.x + 478, STREET.y + 184), *slots.size(Slot.TRAP)),
}
UNDER_SLOTS = {slot: Box.around((box.cx, STREET.bottom - 4), 344, 50) for slot, box in SLOTS.items()}
BOTH = Box.around(((SLOTS[Slot.SAFETY].right + SLOTS[Slot.TRAP].x) / 2, SLOTS[Slot.TRAP].cy), 104, 64)
NOTICE = Box.around((STAGE.cx, STREET.cy), 1300, 84)
DRIVING_CAR = Box(-300, STREET.bottom - 81, 300, 150)  # Before it enters.
POLICE_STOP = HOTEL.box.x + 346
ESCAPE_START = HOTEL.box.x + 206
ESCAPE_END = STAGE.right + 150

NEGOTIATOR_PANEL = Box(748, 102, 672, 142)
NEGOTIATOR_SEAT = NEGOTIATOR_PANEL.part(10, 9, 278, 124)
PILES = NEGOTIATOR_PANEL.trimmed(left=294, top=12, right=10, bottom=4)
PILE_CARD = 62  # The width of a card in a pile.
HAND = (PILES.x + PILES.w * 0.25, PILES.y + 44)
DISCARD = (PILES.x + PILES.w * 0.78, PILES.y + 44)

CRIMINAL_PANEL = Box(800, 730, 620, 210)
CRIMINAL_SEAT = CRIMINAL_PANEL.part(10, 10, 148, 194)
LOOT = CRIMINAL_PANEL.trimmed(left=172, top=14, right=12, bottom=4)

PLACES = Places(slots=SLOTS, scale=1, hand=HAND, discard=DISCARD, loot=LOOT)

LANE_OVERHANG = 76  # How much further to the left a long remark may begin.
LANE_TIP = 68  # From a lane's left, so that a bubble's tail points at the portrait.
LANES = {
    NEGOTIATOR: NEGOTIATOR_PANEL.part(0, NEGOTIATOR_PANEL.h + 6, NEGOTIATOR_PANEL.w + 20, 48),
    CRIMINAL: CRIMINAL_PANEL.part(-10, -52, CRIMINAL_PANEL.w + 34, 48),
}

SIDE = Box(1452, 14, 438, 926)
CORNER = SIDE._replace(h=68)  # The cards out of play, and the toolbar.
OUT_OF_PLAY = (CORNER.x + 108, CORNER.cy)
BOARDS = {"turn": SIDE.part(0, 80, SIDE.w, 210), "distrust": SIDE.part(0, 310, SIDE.w, 210)}
CAUGHT = BOARDS["distrust"].part(0, -17, SIDE.w, 46)
SIDE_PANEL = SIDE.trimmed(top=542)

# High on the screen, where none of the presses that lead to it can have left the pointer over its final button.
WARNING = Box(386, 10, 1148, 440)
