"""Where things lie in the close-ups. Only the foot and a lone negotiator's hand reach into a replay's strip."""

from game.getaway.pieces import CRIMINAL, NEGOTIATOR, Slot
from scenes.getaway.board.layout import HOTEL_HEIGHT, HOTEL_WIDTH, Hotel, Places
from scenes.getaway.pieces import cards, lines, slots
from scenes.ui.geometry import STAGE, Box

CORNER = Box(1540, 14, 356, 68)
HEADLINE = Box(24, 8, CORNER.x - 14, 100)
FOOT = Box(24, 962, 1872, 100)

# The face-off. Each player has a side, with their face above what they are playing for.
FACE = 340
SIDES = {NEGOTIATOR: Box(24, 206, 436, 734), CRIMINAL: Box(1460, 206, 436, 734)}
FACES = {seat: Box.around((side.cx, side.y + FACE / 2), FACE) for seat, side in SIDES.items()}
STAKES = {seat: side.part(0, 374, side.w, 186) for seat, side in SIDES.items()}
BOARDS = {kind: SIDES[seat].trimmed(top=566) for kind, seat in (("turn", NEGOTIATOR), ("distrust", CRIMINAL))}
# Above each face: room for what that player says, or for a row of things that they might say.
LANES = {NEGOTIATOR: Box(24, 100, 880, 120), CRIMINAL: Box(1016, 100, 880, 120)}
LAMP = Box(904, 134, 112, 54)  # In the backdrop.
LINES = {
    NEGOTIATOR: LANES[NEGOTIATOR].part(0, 2, LAMP.x - 48, lines.HEIGHT),
    CRIMINAL: LANES[CRIMINAL].part(24, 2, LAMP.x - 48, lines.HEIGHT),
}

SCALE = 1.46  # Of the cards.
MIDDLE = Box(484, 236, 952, 464)
WAYS = MIDDLE.trimmed(top=-30, bottom=-54)
SLOTS = {
    Slot.SAFETY: Box.around((MIDDLE.x + 182, MIDDLE.y + 250), *slots.size(Slot.SAFETY, SCALE)),
    Slot.TRAP: Box.around((MIDDLE.right - 238, MIDDLE.y + 250), *slots.size(Slot.TRAP, SCALE)),
}
BOTH = Box.around(((SLOTS[Slot.SAFETY].right + SLOTS[Slot.TRAP].x) / 2, SLOTS[Slot.TRAP].cy), 132, 84)
UNDER_SLOTS = {slot: Box.around((box.cx, MIDDLE.bottom + 32), 450, 58) for slot, box in SLOTS.items()}
UNDER_MIDDLE = MIDDLE.part(-16, MIDDLE.h + 2, MIDDLE.w + 32, 56)
STRIP = Box(MIDDLE.x, BOARDS["turn"].y, MIDDLE.w, BOARDS["turn"].h)
_HOLDER = FACES[NEGOTIATOR].cx + 120, FACES[NEGOTIATOR].cy + 90
PLACES = Places(slots=SLOTS, scale=SCALE, hand=_HOLDER, discard=_HOLDER, loot=STAKES[CRIMINAL])

# A lone negotiator's hand lies where the boards do, so their chips and the boxed key lie beside the headline.
HAND = Box(24, STAGE.bottom - cards.HELD_HEIGHT - 12, 1872, cards.HELD_HEIGHT)
HAND_TAKE_BACK = Box.around((LAMP.cx + 46, MIDDLE.y + 2), 300, 58)  # Between the slots' names.
HAND_TASK = LANES[NEGOTIATOR].trimmed(bottom=16)
HAND_COUNTS = Box(24, 8, 600, 86)
HAND_HEADLINE = HEADLINE.trimmed(left=HAND_COUNTS.w + 16)

# The outburst keeps the faces where they are, and the stakes make way for the hand.
CRY = Box(484, 206, 920, 152)
OUTBURST_STAKES = dict(zip(SIDES, CRY.part(0, 166, CRY.w, 182).columns(2, 48), strict=True))
SHOWN_HAND = Box(24, 568, 1872, 378)  # With each card's rule under it.
THROWN_OUT = (STAGE.right + 80, SHOWN_HAND.y)

# The hotel, with both players in a column beside it.
HOTEL = Hotel(Box(24, 102, HOTEL_WIDTH * 1.34, HOTEL_HEIGHT * 1.34))
ASIDE = Box(1016, 116, 880, 824)
HUNTER = ASIDE.part(28, 18, FACE, FACE)
MEANS = ASIDE.part(420, 0, 460, 384)  # The card at work, and whether it was a lie.
HOTEL_LANES = {NEGOTIATOR: ASIDE.part(0, 384, ASIDE.w, 96), CRIMINAL: ASIDE.part(0, 466, ASIDE.w, 96)}
QUARRY = ASIDE.part(28, 560, 240, 240)
HOTEL_TAGS = ASIDE.part(304, 562, 576, 60)  # The criminal's match point, and the rooms left.
QUARRY_LOOT = ASIDE.part(312, 636, 560, 186)
HOTEL_ROAD = Box(-300, 788, 300, 150)
