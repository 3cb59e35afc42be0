"""A player's place on the table: who they are, their cards and the tiles on them."""

from assets.phrases import Phrase
from game.core.model import Seat
from game.core.setup import Player
from game.mayday.pieces import POSITIONS, Position, Status
from game.mayday.view import Secrets, Table
from scenes.app.portraits import portrait
from scenes.flow.log import Players
from scenes.mayday import pieces
from scenes.mayday.table.layout import Mat
from scenes.mayday.text import words
from scenes.mayday.text.log import is_false
from scenes.ui.canvas import Canvas, Pose
from scenes.ui.geometry import Box
from scenes.ui.sizes import EDGE_M, ROUND_XS, TEXT_XL, TEXT_XS, TITLE_S
from scenes.ui.theme import AMBER, CREAM, CREW, HEAD, INK, NIGHT, PAPER, PLUM, UMBER, Shadow, mixed
from scenes.ui.widgets import caption

RADIUS = 22
_BAND = 56
_COUNT = (100, 34)
_BARE_COUNT = (60, 34)


def draw_board(ui: Canvas, mat: Mat, crew: str, band: float) -> None:
    """Draw an empty mat: cream, under a band of the player's colour."""
    fill = CREW[crew].fill
    ui.rect(mat.box, CREAM, RADIUS, edge=fill, width=EDGE_M)
    ui.rect(mat.box._replace(h=band), fill, (RADIUS, RADIUS, 0, 0))
    for position in POSITIONS:
        for row in range(mat.measures.tile_rows):
            ui.rect(mat.slot(position, row), pieces.SLOT, ROUND_XS)


def _count_box(box: Box, roomy: bool) -> Box:
    w, h = _COUNT if roomy else _BARE_COUNT
    return Box(box.right - w - 10, box.y + 13, w, h)


def _seat(ui: Canvas, box: Box, player: Player, tiles_left: int, standing: str | None) -> None:
    livery, mat = CREW[player.portrait], Mat(0, box, upper=True)
    draw_board(ui, mat, player.portrait, _BAND)
    sign = Box.around((mat.portrait.right + 25, box.y + _BAND / 2), 33)
    ui.art(f"crew/emblem-{player.portrait}", sign, livery.text)
    # A long name takes the room of the count's word.
    roomy = ui.measure(player.name, TEXT_XL, HEAD) < box.w - 260
    count = _count_box(box, roomy)
    ui.pill(count, mixed(livery.fill, INK, 0.72))
    left = Phrase("mayday.tiles_left", count=tiles_left) if roomy else str(tiles_left)
    caption(ui, left, count.inset(4, 0), TEXT_XS, PAPER, "mayday/icon-tiles")
    ui.text(player.name, Box(sign.right + 6, box.y + 6, count.x - sign.right - 12, 48), TITLE_S, livery.text, HEAD)
    if standing:
        pieces.status_tag(ui, mat.status, standing)


def draw_seat(ui: Canvas, mat: Mat, table: Table, player: Player, mood: str) -> None:
    ui.piece(_seat, mat.box, player, table.tiles_left(mat.seat), words.standing(table, mat.seat), shadow=Shadow.CARD)
    portrait(ui, player, mat.portrait, mood=mood)
    ui.landmarks[f"tiles_left.{mat.seat}"] = _count_box(mat.box, roomy=True)
    ui.landmarks[f"player.{mat.seat}"] = mat.box._replace(h=mat.measures.top)
    for position in POSITIONS:
        ui.landmarks[f"tiles.{mat.seat}.{position}"] = mat.slots(position)


def draw_phone(ui: Canvas, mat: Mat, awaited: bool) -> None:
    """Pin a phone to the portrait of someone who plays on their own screen. It is lit while the table waits for it."""
    disc = Box.around((mat.portrait.x + 14, mat.portrait.bottom - 14), 44 if awaited else 32)
    ui.pill(disc, AMBER if awaited else NIGHT, edge=INK if awaited else PAPER)
    ui.art("icon/phone", disc.inset(disc.w * 0.18), INK if awaited else PAPER)


def draw_peeks(ui: Canvas, mat: Mat, count: int) -> None:
    """Mark for good a seat whose secrets were opened with no move to make."""
    ui.pill(mat.badge, PLUM, edge=AMBER, shadow=Shadow.SMALL)
    caption(ui, str(count), mat.badge.inset(6, 0), TEXT_XS, CREAM, "icon/eye")


def card_pose(table: Table, seat: Seat, position: Position, turned: float = 1) -> Pose:
    """Turn sideways the outer cards of whoever was punched out, as the box does."""
    sideways = table.status(seat) is Status.PUNCHED and position is not Position.MIDDLE
    return Pose(-90 * turned if sideways else 0)


def draw_cards(ui: Canvas, mat: Mat, table: Table, known: Secrets | None = None, turned: float = 1) -> None:
    """Draw a seat's cards, face up as far as they are `known`. Those shuffled at the cockpit door leave outlines."""
    faces = {position: known.face(mat.seat, position) if known else None for position in mat.order}
    for position, face in faces.items():
        box, pose = mat.card(position), card_pose(table, mat.seat, position, turned)
        if mat.seat in table.cockpit and not any(faces.values()):
            ui.rect(box, None, 6, edge=mixed(CREAM, UMBER, 0.5), dashed=True)
            continue
        if pose.angle:  # A narrow column has no room for a card's full length.
            box = pieces.card_box(box.centre, min(box.h, mat.column(position).w))
        pieces.identity(ui, box, face, pose)
        if face:
            pieces.explain_card(ui, f"face.{mat.seat}.{position}", box, face)


def draw_tiles(ui: Canvas, mat: Mat, table: Table, players: Players, known: Secrets | None = None) -> None:
    """Draw the tiles on a seat's cards, and mark the false ones as far as the cards are `known`."""
    lies = []
    for position in POSITIONS:
        tiles = table.tiles_on(mat.seat, position)
        for index, tile in enumerate(tiles):
            box = mat.tile(position, index, len(tiles))
            pieces.tile(ui, box, players[tile.looker - 1].portrait, tile.claim)
            if known and is_false(tile, known):
                lies.append(box)
    for box in lies:
        pieces.mark_lie(ui, box)
