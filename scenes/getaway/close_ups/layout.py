"""Where things lie in the close-ups."""

from game.getaway.pieces import CRIMINAL, NEGOTIATOR, Slot
from scenes.getaway.board.layout import HOTEL_HEIGHT, HOTEL_WIDTH, Hotel, Places
from scenes.getaway.pieces import cards, lines, slots
from scenes.ui.geometry import STAGE, Box

HEADLINE = Box(370, 6, 1180, 100)
CORNER = Box(1540, 14, 356, 68)
FOOT = Box(24, 964, 1872, 96)

# The face-off. Each player has a side, with their face above what they are playing for.
FACE = 340
SIDES = {NEGOTIATOR: Box(24, 206, 436, 738), CRIMINAL: Box(1460, 206, 436, 738)}
FACES = {seat: Box.around((side.cx, side.y + FACE / 2), FACE) for seat, side in SIDES.items()}
STAKES = {seat: side.part(0, 374, side.w, 182) for seat, side in SIDES.items()}
BOARDS = {kind: SIDES[seat].trimmed(top=568) for kind, seat in (("turn", NEGOTIATOR), ("distrust", CRIMINAL))}
SMALL_HOTEL = Hotel(STAKES[NEGOTIATOR].part(0, -8, HOTEL_WIDTH * 0.32, HOTEL_HEIGHT * 0.32))
# Above each face: room for what that player says, or for a row of things that they might say.
LANES = {NEGOTIATOR: Box(24, 100, 880, 120), CRIMINAL: Box(1016, 100, 880, 120)}

LINES = {seat: lane.part(0, 8, lane.w, lines.HEIGHT) for seat, lane in LANES.items()}
SCALE = 1.44  # Of the cards.
MIDDLE = Box(484, 236, 952, 464)
SLOTS = {
    Slot.SAFETY: Box.around((MIDDLE.x + 182, MIDDLE.y + 250), *slots.size(Slot.SAFETY, SCALE)),
    Slot.TRAP: Box.around((MIDDLE.right - 238, MIDDLE.y + 250), *slots.size(Slot.TRAP, SCALE)),
}
BOTH = Box.around(((SLOTS[Slot.SAFETY].right + SLOTS[Slot.TRAP].x) / 2, SLOTS[Slot.TRAP].cy), 132, 84)
UNDER_SLOTS = {slot: Box.around((box.cx, MIDDLE.bottom + 32), 450, 58) for slot, box in SLOTS.items()}
UNDER_MIDDLE = MIDDLE.part(0, MIDDLE.h + 2, MIDDLE.w, 60)
STRIP = Box(MIDDLE.x, BOARDS["turn"].y, MIDDLE.w, BOARDS["turn"].h)
HAND = Box(40, STAGE.bottom - cards.HEIGHT - 24, 1840, cards.HEIGHT)
HAND_TAKE_BACK = Box.around((SLOTS[Slot.TRAP].cx, MIDDLE.y + 12), 300, 58)
_HOLDER = FACES[NEGOTIATOR].cx + 120, FACES[NEGOTIATOR].cy + 90
PLACES = Places(slots=SLOTS, scale=SCALE, hand=_HOLDER, discard=_HOLDER, loot=STAKES[CRIMINAL])

# The hotel, with both players in a column beside it.
HOTEL = Hotel(Box(24, 108, HOTEL_WIDTH * 1.56, HOTEL_HEIGHT * 1.56))
ASIDE = Box(1150, 116, 746, 944)
HUNTER = ASIDE.part(8, 18, FACE, FACE)
MEANS = ASIDE.part(400, 4, 330, 380)  # The card at work, and the rooms left.
HOTEL_LANES = {NEGOTIATOR: ASIDE.part(0, 372, ASIDE.w, 96), CRIMINAL: ASIDE.part(0, 454, ASIDE.w, 96)}
QUARRY = ASIDE.part(20, 544, 170, 170)
QUARRY_LOOT = ASIDE.part(236, 552, 510, 170)
ADVICE = ASIDE.part(0, 728, ASIDE.w, 98)
HOTEL_BUTTONS = ASIDE.trimmed(top=864)
HOTEL_TAKE_BACK = Box(816, 996, 300, 58)
HOTEL_ROAD = Box(-300, 920, 300, 150)
