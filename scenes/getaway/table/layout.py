"""Where things lie on the shared table."""

from game.getaway.pieces import Slot
from scenes.ui.geometry import Box

LOGO = Box(38, 14, 430, 70)
TAKE_BACK = Box(472, 20, 200, 58)
HINT = Box(684, 22, 54, 54)
CORNER_BUTTONS = 1890, 21  # Their right edge and their top.

NEGOTIATOR_PANEL = Box(748, 22, 672, 152)
HAND = (1132.0, 82.0)
DISCARD = (1330.0, 82.0)
PILE_CARD = 62  # The width of a card in either.

OUT_OF_PLAY = Box(1452, 14, 238, 68)
TURN_BOARD = Box(1452, 94, 438, 210)
DISTRUST_BOARD = Box(1452, 324, 438, 210)
SIDE_PANEL = Box(1452, 556, 438, 384)
STRIP = Box(30, 730, 752, 210)
CRIMINAL_PANEL = Box(800, 730, 620, 210)

# The street lies between the two panels, and leaves a lane beside each for a bot's speech.
STREET = Box(760, 244, 630, 346)
SLOTS = {Slot.SAFETY: (916.0, 433.0), Slot.TRAP: (1215.0, 433.0)}
UNDER_SLOTS = {slot: Box.around((x, 622), 284, 46) for slot, (x, _) in SLOTS.items()}
ANSWERS = Box(742, 596, 690, 78)
ROAD = 650  # The height at which cars drive.
