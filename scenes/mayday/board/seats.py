"""A player's place on the table: who they are, their cards and the tiles on them."""

from collections.abc import Collection
from itertools import starmap

from assets.phrases import Phrase
from game.core.model import Seat
from game.core.setup import Player
from game.mayday.pieces import POSITIONS, Position, Status, Team, Tile
from game.mayday.text import facts, words
from game.mayday.text.log import is_false
from game.mayday.view import Secrets, Table
from game.session.log import Players
from scenes.mayday import pieces
from scenes.mayday.board import layout
from scenes.mayday.board.layout import Mat
from scenes.ui.geometry import Box
from scenes.ui.layout import (
    PILL,
    START,
    Art,
    Caption,
    FirstFit,
    Node,
    Panel,
    Piece,
    Pose,
    Responsive,
    Row,
    Stack,
    StandIn,
    Title,
)
from scenes.ui.sizes import EDGE_M, ROUND_S, ROUND_XS, TEXT_XS, TITLE_S
from scenes.ui.text.typeset import Text
from scenes.ui.theme import AMBER, CREAM, CREW, INK, NIGHT, PAPER, PLUM, UMBER, Shadow, faded, mixed
from scenes.ui.widgets import Pressable, disc, tag

RADIUS = 22
_BAND = 56
_GLOW = 6


def board(mat: Mat, crew: str, band: float) -> Node:
    """Make an empty mat: cream, under a band of the player's colour. Only whoever is on the spot has a frame."""
    fill = CREW[crew].fill
    slots = (mat.slot(position, row) for position in POSITIONS for row in range(mat.measures.tile_rows))
    return Panel(
        Panel(fill=fill, radius=(RADIUS, RADIUS, 0, 0)).sized(h=band).aligned(y=START),
        *(Panel(fill=pieces.SLOT, radius=ROUND_XS).at(slot) for slot in slots),
        fill=CREAM,
        radius=RADIUS,
    )


def seat(mat: Mat, table: Table, players: Players, mood: str | None, *, lit: bool) -> Node:
    """Make a seat's mat, with its player's face, name, status and count of tiles. It is `lit` if on the spot."""
    player = players[mat.seat - 1]
    standing = words.standing(table, mat.seat)
    left = facts.tiles_left(table, players, mat.seat)
    face = pieces.face(player, mood).keyed(pieces.face_key(mat.seat))
    status = Piece(pieces.status_tag, standing).shows(facts.status(mat.seat, standing)) if standing else None
    # Separate pieces, so that a change of status or count does not draw the whole mat again.
    return Stack(
        Piece(_empty_board, player.portrait).shadowed(Shadow.CARD).at(mat.box),
        Panel(fill=faded(AMBER, 0.4), radius=(0, 0, RADIUS, RADIUS)).margin(top=_BAND).at(mat.box) if lit else None,
        Piece(_title, player, table.tiles_left(mat.seat)).shows(left).at(mat.title),
        status and status.at(mat.status),
        Stack(face).shows(facts.mood(players, mat.seat, mood) if mood else None).at(mat.portrait),
        Node().keyed(f"tiles_left.{mat.seat}").at(mat.tiles_left),
        Node().keyed(f"player.{mat.seat}").at(mat.head),
    )


def _empty_board(crew: str) -> Node:
    return Responsive(lambda box: board(Mat(0, box, upper=True), crew, _BAND))


def _title(player: Player, tiles_left: int) -> Node:
    livery = CREW[player.portrait]

    def title(count: Text) -> Node:
        return Row(
            Art(f"crew/emblem-{player.portrait}", livery.text).square(33),
            Title(player.name, TITLE_S, livery.text).at_most(h=48).grow(),
            tag(count, mixed(livery.fill, INK, 0.72), PAPER, icon="mayday/icon-tiles").at_most(h=36),
            gap=5,
        )

    # A long name takes the room of the count's word.
    return FirstFit(title(Phrase("mayday.tiles_left", count=tiles_left)), title(str(tiles_left)), across_only=True)


def origins(table: Table) -> Node:
    """Mark where the faces, names, cards and tiles lie, for a close-up to grow from."""
    mats = layout.cabin(table.size)
    places = {}
    for seat, mat in mats.items():
        places[pieces.face_key(seat)] = mat.portrait
        places[f"name.{seat}"] = mat.title
        for position in POSITIONS:
            laid = table.tiles_on(seat, position)
            places[pieces.card_key(seat, position)] = mat.card(position)
            places |= {pieces.tile_key(tile): mat.tile(position, index, len(laid)) for index, tile in enumerate(laid)}
    if table.holder:
        places["skirmish"] = layout.skirmish_place(table.size, table.holder)
    return Stack(*(StandIn(key).at(place) for key, place in places.items()))


def ring(mat: Mat) -> Node:
    """Frame the seat that is on the spot. A dark line parts the frame from a player's colour, which may be as gold."""
    line = Panel(radius=RADIUS + EDGE_M, edge=NIGHT, edge_width=EDGE_M).margin(-EDGE_M)
    return Stack(pieces.ring(RADIUS + 3, 11).margin(-3), line).at(mat.box)


def phone(mat: Mat, awaited: bool) -> Node:
    """Pin a phone to the portrait of someone who plays on their own screen. It is lit while the table waits for it."""
    if awaited:
        return disc("icon/phone", AMBER, INK, edge=INK).at(Box.around(mat.phone, 44))
    return disc("icon/phone", NIGHT, PAPER, edge=PAPER).at(Box.around(mat.phone, 32))


def peeks(mat: Mat, count: int) -> Node:
    """Mark for good a seat whose secrets were opened with no move to make."""
    caption = Caption(str(count), TEXT_XS, CREAM, icon="icon/eye").margin(6, 0)
    badge = Panel(caption, fill=PLUM, radius=PILL, edge=AMBER, shadow=Shadow.SMALL)
    return badge.shows(facts.peeks(mat.seat, count)).at(mat.badge)


def card_pose(table: Table, seat: Seat, position: Position, turned: float = 1) -> Pose:
    """Turn sideways the outer cards of whoever was punched out, as the box does."""
    sideways = table.status(seat) is Status.PUNCHED and position is not Position.MIDDLE
    return Pose(-90 * turned if sideways else 0)


def cards(mat: Mat, table: Table, known: Secrets | None = None, turned: float = 1) -> Node:
    """Make a seat's cards, face up as far as they are `known`. Those shuffled at the cockpit door leave outlines."""
    faces = {position: known.face(mat.seat, position) if known else None for position in mat.order}
    if mat.seat in table.cockpit and not any(faces.values()):
        edge = mixed(CREAM, UMBER, 0.5)
        return Stack(*(Panel(radius=6, edge=edge, dashed=True).at(mat.card(position)) for position in faces))

    def card(position: Position, face: Team | None) -> Node:
        box = mat.card(position)
        pose = card_pose(table, mat.seat, position, turned)
        if pose.angle:  # A narrow column has no room for a card's full length.
            box = layout.card_box(box.centre, min(box.h, mat.column(position).w))
        picture = pieces.identity(face, Shadow.SMALL).posed(pose).keyed(pieces.card_key(mat.seat, position))
        if not face:
            return picture.at(box)
        hint = Phrase(f"mayday.explain.{face}")
        id = f"face.{mat.seat}.{position}"
        return Pressable(id, words.team(face), look=picture, hint=hint, radius=ROUND_XS).at(box)

    row = Stack(*starmap(card, faces.items()))
    sideways = card_pose(table, mat.seat, Position.LEFT).angle and mat.seat not in table.cockpit
    return row.shows(facts.sideways(mat.seat)) if sideways else row


def tiles(
    mat: Mat,
    table: Table,
    players: Players,
    known: Secrets | None = None,
    *,
    proven: Collection[Tile] = (),
    newest: Tile | None = None,
) -> Node:
    """Make the tiles on a seat's cards, and mark those that are `proven` false, or false by the `known` cards."""
    piles = []
    marks = []
    for position in POSITIONS:
        laid = table.tiles_on(mat.seat, position)
        places = [(tile, mat.tile(position, index, len(laid))) for index, tile in enumerate(laid)]
        pile = Stack(*(_tile(players, tile).at(box) for tile, box in places))
        if table.first:
            pile.shows(facts.card(table, players, mat.seat, position))
        piles.append(pile.keyed(f"tiles.{mat.seat}.{position}").at(mat.slots(position)))
        marks += [_newest(players, tile, box) for tile, box in places if tile == newest]
        marks += [
            pieces.lie_mark().shows(facts.lie(players, tile) if tile in proven else None).at(box)
            for tile, box in places
            if tile in proven or (known and is_false(tile, known))
        ]
    return Stack(*piles, *marks)


def _newest(players: Players, tile: Tile, place: Box) -> Node:
    """Light up the tile that the bar's tab quotes."""
    glow = Panel(pieces.tile(players[tile.looker - 1].portrait, tile.claim).margin(_GLOW), fill=AMBER, radius=ROUND_S)
    return glow.keyed("newest").at(place.inset(-_GLOW))


def _tile(players: Players, tile: Tile) -> Node:
    return pieces.tile(players[tile.looker - 1].portrait, tile.claim).keyed(pieces.tile_key(tile))
