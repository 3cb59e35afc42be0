"""The hotel's front, at full size and as a small plan."""

from game.getaway.pieces import COLUMNS, LINES, ROOMS, ROWS, Room
from game.getaway.text.aids import room_art, room_state
from game.getaway.text.words import phrase
from game.getaway.view import Table
from scenes.getaway.board.layout import Hotel
from scenes.ui.layout import PILL, START, Art, Column, Grid, Kept, Node, Panel, Piece, Row, Stack, Title, heading
from scenes.ui.sizes import TEXT_XL, TEXT_XS
from scenes.ui.theme import BRICK, CREAM, LAMPLIGHT, NIGHT, SAND, Shadow, mixed

CLOSED = room_art("closed")
EMPTY = room_art("empty")
RULED_OUT = room_art("ruled_out")
HOSTAGE = room_art("hostage")


def room_look(table: Table, room: Room, hostage: Room | None = None) -> str:
    """Name a room's art, for someone who is shown the hostage in that room."""
    return room_art(room_state(table, room, hostage))


def walls(hotel: Hotel) -> Node:
    return Art("getaway/hotel").keyed("hotel").at(hotel.box)


def building(hotel: Hotel) -> Node:
    """Make the hotel with its sign, and no rooms yet."""
    sign = heading(phrase("hotel.sign"), LAMPLIGHT, TEXT_XL * hotel.zoom, align="centre")
    return Stack(walls(hotel), sign.at(hotel.sign))


def markers(hotel: Hotel) -> Node:
    """Make the rows' letters and the columns' numbers."""
    return Kept(_markers, hotel)


def _markers(hotel: Hotel) -> Node:
    def marker(line: str) -> Node:
        name = Title(line, TEXT_XL * hotel.zoom, CREAM, align="centre")
        return Panel(name, fill=NIGHT, radius=PILL) if line in ROWS else name

    return Stack(*(marker(line).at(hotel.marker(line)) for line in LINES))


def plan(table: Table, hostage: Room | None = None) -> Node:
    return Piece(_plan, tuple(room_look(table, room, hostage) for room in ROOMS))


def _plan(looks: tuple[str, ...]) -> Node:
    def names(lines: tuple[str, ...]) -> list[Node]:
        return [Title(line, TEXT_XS, CREAM, align="centre").grow() for line in lines]

    rooms = Grid(*(Art(look).shadowed(Shadow.SMALL) for look in looks), columns=len(COLUMNS), gap=5)
    grid = Column(
        Row(*names(COLUMNS), gap=5).sized(h=30).margin(left=34),
        Row(Column(*names(ROWS)).sized(34), rooms.grow()).grow(),
    )
    return Stack(
        Panel(fill=mixed(BRICK, NIGHT, 0.25)).margin(6, 0, top=4),
        Panel(fill=SAND, radius=3).sized(h=10).aligned(y=START),
        grid.margin(15, 8, top=4),
    )
