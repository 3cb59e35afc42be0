"""Where everything lies in a close-up. The backdrops' windows and seat backs are drawn to the same heights."""

from game.core.model import Seat
from game.mayday.pieces import Vote
from scenes.mayday.board.layout import card_box
from scenes.ui.geometry import Box

# Type, large enough for a picture 480 pixels wide.
HEADLINE_TYPE = 84
NEWS_TYPE = 42
NAME_TYPE = 50
CLAIM_TYPE = 38
SMALL_TYPE = 32

HEADLINE = Box(40, 6, 1440, 104)
NEWS = Box(40, 108, 1840, 60)
SUBJECT = Box(84, 176, 364, 364)
FOOT = Box(36, 566, 460, 130)  # Under the subject.
EVIDENCE = Box(548, 176, 1340, 520)
TALK = Box(24, 702, 1872, 104)
CREW = Box(24, 810, 1872, 132)
SOLO = Box(1506, 706, 390, 230)  # A lone player's secrets, which take room from the talk and the crew.
COUNTDOWN = TALK.joined(CREW)

DOOR = Box(1490, 176, 390, 520)
BY_THE_DOOR = EVIDENCE._replace(x=530, w=940)
ENTER = Box(1505, 252, 360, 94)  # Never under the press before it.

ACCUSED = Box(778, 176, 364, 364)
CAMPS = {Vote.PROTECT: Box(40, 140, 640, 590), Vote.PUNCH: Box(1240, 140, 640, 590)}
DECIDING_TOKEN = Box.around((ACCUSED.cx, 660), 170)
WAITING = Box(40, 756, 1840, 176)

GUTTER = 44  # Between two cards' tiles, where a clash is drawn.
_CAPTION = 50
_CARD = 280
_TILE = 58
_TILE_PITCH = 63
_CREW_FACE = 92
_VOTER = 128


def name_plate(face: Box) -> Box:
    return Box.around((face.cx, face.bottom - 18), face.w + 70, 72)


def caption(column: Box) -> Box:
    return column._replace(h=_CAPTION)


def card(column: Box) -> Box:
    return card_box((column.cx, column.y + _CAPTION + _CARD / 2), _CARD)


def tile(column: Box, index: int, count: int) -> Box:
    """Place one of `count` tiles under a card. A pile too long for the room climbs over the card."""
    top = min(card(column).bottom + 8, column.bottom + 8 - count * _TILE_PITCH)
    return Box(column.x, top + index * _TILE_PITCH, column.w, _TILE)


def beside_secrets(band: Box, lone: bool) -> Box:
    return band.trimmed(right=SOLO.w + 12) if lone else band


def crew_place(size: int, seat: Seat, lone: bool) -> Box:
    return beside_secrets(CREW, lone).columns(size, 4)[seat - 1]


def crew_face(size: int, seat: Seat, lone: bool) -> Box:
    place = crew_place(size, seat, lone)
    return Box.around((place.cx, place.y + _CREW_FACE / 2), _CREW_FACE)


def waiting_voter(index: int, count: int) -> Box:
    return WAITING.spread(count, 250, 12)[index]


def camp_voter(vote: Vote, index: int) -> Box:
    """Place a voter in a camp. The places fill in order, so that none tells how many will come."""
    cells = [cell for row in CAMPS[vote].trimmed(14, 212, 14, 14).rows(2, 4) for cell in row.columns(4, 2)]
    return cells[index]


def voter_face(place: Box) -> Box:
    return Box.around((place.cx, place.y + _VOTER / 2), _VOTER)
