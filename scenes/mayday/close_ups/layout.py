"""Where everything lies in a close-up. The backdrops' windows and seat backs are drawn to the same heights."""

from functools import cache

from game.core.model import Seat
from game.mayday.pieces import Position, Vote
from scenes.mayday.board.layout import card_box
from scenes.mayday.pieces import SMALL_FACE
from scenes.ui.geometry import Box
from scenes.ui.sizes import TEXT_SOFA

# Type, large enough for a picture 480 pixels wide.
HEADLINE_TYPE = 84
NEWS_TYPE = 42
NAME_TYPE = 50
CLAIM_TYPE = TEXT_SOFA

HEADLINE = Box(40, 6, 1440, 104)
NEWS = Box(40, 108, 1840, 60)
SUBJECT = Box(84, 176, 364, 364)
FOOT = Box(36, 566, 460, 130)  # Under the subject.
EVIDENCE = Box(548, 176, 1340, 520)
TALK = Box(24, 702, 1872, 104)
CREW = Box(24, 808, 1872, 134)
SKIRMISH = Box(SUBJECT.x - 64, SUBJECT.y + 6, 133, 80)
SOLO = Box(24, 706, 480, 230)  # A lone player's secrets, which take room from the talk and the crew.
COUNTDOWN = TALK.joined(CREW)

# The cockpit's choices, where those outside stand in place of the crew.
CANDIDATES = Box(508, 176, 1330, 656)
TALK_UNDER_CANDIDATES = TALK._replace(y=CANDIDATES.bottom + 6)

DOOR = Box(1490, 176, 390, 520)
BY_THE_DOOR = EVIDENCE._replace(x=530, w=940)
ENTER = Box.around((DOOR.cx, DOOR.y + 123), 410, 94)  # Never under the press before it.
SHUFFLED = BY_THE_DOOR._replace(h=390)
TEAM_SHOWN = BY_THE_DOOR.trimmed(60, SHUFFLED.h + 24, 60)

ACCUSED = Box(778, 176, 364, 364)
CAMPS = {Vote.PROTECT: Box(40, 176, 640, 574), Vote.PUNCH: Box(1240, 176, 640, 574)}
DECIDING_TOKEN = Box.around((ACCUSED.cx, 660), 170)
WAITING = Box(40, 756, 1840, 176)
AWARD = ACCUSED.cx, WAITING.y - 10

LOOKER = ACCUSED.moved(0, 50)
NEIGHBOURS = {
    Position.LEFT: Box(LOOKER.x - 650, EVIDENCE.y + 30, 520, EVIDENCE.h - 30),
    Position.RIGHT: Box(LOOKER.right + 130, EVIDENCE.y + 30, 520, EVIDENCE.h - 30),
}

LIARS = Box(60, 230, 900, SUBJECT.h)
STAMP = Box.around((LIARS.cx, LIARS.bottom + 104), 400, 120)
PROOF = Box(1010, 190, 850, 580)

GANG = Box(40, 186, 1840, 740)
CROWD = Box(40, 640, 1840, 216)
ALARMS = Box.around((80, 260), 200), Box.around((1840, 260), 200)

ROLE_CARD = Box(120, 180, 486, 680)
ROLE_OWNER = Box.around((ROLE_CARD.cx, ROLE_CARD.y - 50), ROLE_CARD.w, 72)
ROLE_WORDS = Box(690, 170, 1150, 720)
PRIVATE = Box(52, 130, 1816, 796)  # Between the frame of a private screen and its bar.

GUTTER = 44  # Between two cards' tiles, where a clash is drawn.
_CAPTION = 50
_CARD = 280
_TILE = 58
_TILE_PITCH = 63
_TILES_IN_ROOM = 3  # Under a card.
_CANDIDATE = 164  # High, at most.
_VOTER = 128
_NEIGHBOUR = 210


def name_plate(face: Box) -> Box:
    return Box.around((face.cx, face.bottom - 18), face.w + 70, 72)


def over(face: Box) -> Box:
    return Box.around((face.cx, face.y + 22), face.w, 56)


def caption(column: Box) -> Box:
    return column._replace(h=_CAPTION)


def card(column: Box) -> Box:
    return card_box((column.cx, column.y + _CAPTION + _CARD / 2), _CARD)


def under_the_tiles(piles: dict[Box, int]) -> Box:
    """Find room for a note, given each column's count of tiles: under the short piles that lie together."""
    _, middle, _ = piles
    short = [column for column, count in piles.items() if count < _TILES_IN_ROOM]
    if middle not in short:
        short = [min(piles, key=piles.__getitem__)]
    across = short[0].joined(short[-1])
    count = max(piles[column] for column in short)
    return across.trimmed(top=tile(across, count, count).y + 4 - across.y, bottom=-6)


def tile(column: Box, index: int, count: int) -> Box:
    """Place one of `count` tiles under a card. A pile too long for the room climbs over the card."""
    top = min(card(column).bottom + 8, column.bottom + 8 - count * _TILE_PITCH)
    return Box(column.x, top + index * _TILE_PITCH, column.w, _TILE)


def new_tab(tile: Box) -> Box:
    return Box.around((tile.cx, tile.bottom + 24), 150, 48)


def neighbour(position: Position) -> tuple[Box, Box]:
    """Place a neighbour's face, and on the looker's side of it their card."""
    outwards = -1 if position is Position.LEFT else 1
    middle = card(NEIGHBOURS[position])
    return Box.around((middle.cx + outwards * 115, middle.cy), _NEIGHBOUR), middle.moved(-outwards * 120, 0)


def liars(count: int) -> list[Box]:
    """Place the faces of those who are caught, which overlap if they are many."""
    return LIARS.spread(count, SUBJECT.w, 70)


def unmasked(count: int) -> list[tuple[Box, Box]]:
    """Place each infiltrator's face, and under it the sheet that tells their lie."""
    places = GANG.spread(count, 590, 34)
    return [
        (place.spread(1, SUBJECT.w)[0]._replace(h=SUBJECT.h), place.trimmed(top=SUBJECT.h + 24)) for place in places
    ]


def beside_secrets(band: Box, lone: bool) -> Box:
    return band.trimmed(left=SOLO.w + 12) if lone else band


@cache
def crew_place(size: int, seat: Seat, lone: bool) -> Box:
    return beside_secrets(CREW, lone).columns(size, 4)[seat - 1]


def crew_face(size: int, seat: Seat, lone: bool) -> Box:
    place = crew_place(size, seat, lone)
    return Box.around((place.cx, place.y + SMALL_FACE / 2), SMALL_FACE)


def candidates(count: int) -> list[Box]:
    height = min(CANDIDATES.h, count * (_CANDIDATE + 8) - 8)
    return Box.around(CANDIDATES.centre, CANDIDATES.w, height).rows(count, 8)


def candidate_face(row: Box) -> Box:
    return Box.around((row.x + SMALL_FACE / 2 + 4, row.cy), SMALL_FACE)


def beside_candidate(row: Box) -> Box:
    return Box.around((row.right + 42, row.cy), 68)


def waiting_voter(index: int, count: int) -> Box:
    return WAITING.spread(count, 250, 12)[index]


def camp_voter(vote: Vote, index: int) -> Box:
    """Place a voter in a camp. The places fill in order, so that none tells how many will come."""
    cells = [cell for row in CAMPS[vote].trimmed(14, 196, 14, 14).rows(2, 4) for cell in row.columns(4, 2)]
    return cells[index]


def voter_face(place: Box) -> Box:
    return Box.around((place.cx, place.y + _VOTER / 2), _VOTER)
