"""Where things lie on the shared table."""

from game.getaway.pieces import Slot
from scenes.ui.geometry import Box

NEGOTIATOR_PANEL = Box(748, 22, 672, 152)
HAND = (1132.0, 82.0)
DISCARD = (1330.0, 82.0)
OUT_OF_PLAY = Box(1452, 14, 238, 68)
TURN_BOARD = Box(1452, 94, 438, 210)
DISTRUST_BOARD = Box(1452, 324, 438, 210)
SIDE_PANEL = Box(1452, 556, 438, 384)
STRIP = Box(30, 730, 752, 210)
CRIMINAL_PANEL = Box(800, 730, 620, 210)
STREET = Box(760, 270, 630, 400)
SLOTS = {Slot.SAFETY: (916.0, 447.0), Slot.TRAP: (1215.0, 447.0)}
UNDER_SLOTS = {slot: Box.around((x, 641), 284, 58) for slot, (x, _) in SLOTS.items()}
# The width of a card in the negotiator's hand or discard pile.
PILE_CARD = 62
