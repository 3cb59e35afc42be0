"""A player's place on the table: who they are, their cards and the tiles on them."""

from assets.phrases import Phrase
from game.core.model import Seat
from game.core.setup import Player
from game.mayday.pieces import POSITIONS, Phase, Position, Status
from game.mayday.view import Secrets, Table
from scenes.app.portraits import portrait
from scenes.flow.log import Players
from scenes.mayday import pieces
from scenes.mayday.table.layout import TILE_ROWS, Mat
from scenes.mayday.text.log import is_false
from scenes.ui.canvas import Canvas, Pose
from scenes.ui.geometry import Box
from scenes.ui.theme import CREAM, CREW, HEAD, INK, PAPER, UMBER, Shadow, mixed
from scenes.ui.widgets import caption, tag


def board(ui: Canvas, box: Box, crew: str, band: float) -> None:
    """Cream, under a band of the player's colour."""
    fill = CREW[crew].fill
    ui.rect(box, CREAM, 22, edge=fill, width=4)
    ui.rect(box._replace(h=band), fill, (22, 22, 0, 0))


def slots(ui: Canvas, mat: Mat) -> None:
    for position in POSITIONS:
        for row in range(TILE_ROWS):
            ui.rect(mat.slot(position, row), pieces.SLOT, 7)


def _seat(ui: Canvas, box: Box, player: Player, tiles_left: int, status: Status | None, inside: bool) -> None:
    livery, mat = CREW[player.portrait], Mat(0, box, upper=True)
    board(ui, box, player.portrait, 56)
    slots(ui, mat)
    portrait(ui, player, mat.portrait)
    ui.art(f"crew/emblem-{player.portrait}", Box.around((box.x + 120, box.y + 29), 33), livery.text)
    # A long name takes the room of the count's word.
    roomy = ui.measure(player.name, 30, HEAD) < box.w - 260
    count = box.part(box.w - (110 if roomy else 70), 13, 100 if roomy else 60, 34)
    ui.pill(count, mixed(livery.fill, INK, 0.72))
    left = Phrase("mayday.tiles_left", count=tiles_left) if roomy else str(tiles_left)
    caption(ui, left, count.inset(4, 0), 22, PAPER, "mayday/icon-tiles")
    ui.text(player.name, Box(box.x + 142, box.y + 6, count.x - box.x - 148, 48), 34, livery.text, HEAD)
    line = box.part(96, 61, box.w - 102, 34)
    if inside and status is not Status.CAPTAIN:
        tag(ui, Phrase("mayday.status.inside"), line, pieces.DEEP_TEAL, PAPER, "mayday/icon-key", "left")
    elif status:
        pieces.status_tag(ui, line, status)


def draw_seat(ui: Canvas, mat: Mat, table: Table, player: Player) -> None:
    seat = mat.seat
    status = None if table.phase is Phase.NEIGHBOURS else table.status(seat)
    facts = table.tiles_left(seat), status, seat in table.cockpit
    ui.piece(_seat, mat.box, player, *facts, shadow=Shadow.CARD)


def lie_of(table: Table, seat: Seat, position: Position, turned: float = 1) -> Pose:
    """The outer cards of whoever was punched out lie sideways."""
    sideways = table.status(seat) is Status.PUNCHED and position is not Position.MIDDLE
    return Pose(-90 * turned if sideways else 0)


def draw_cards(ui: Canvas, mat: Mat, table: Table, known: Secrets | None = None, turned: float = 1) -> None:
    """Face up as far as they are `known`. Those shuffled at the cockpit door leave only their outlines."""
    faces = {position: known.face(mat.seat, position) if known else None for position in mat.order}
    for position, face in faces.items():
        box = mat.card(position)
        if mat.seat in table.cockpit and not any(faces.values()):
            ui.rect(box, None, 6, edge=mixed(CREAM, UMBER, 0.5), dashed=True)
            continue
        fits = mat.card_h < mat.column(position).w
        pieces.identity(ui, box, face, lie_of(table, mat.seat, position, turned if fits else 0))
        if face:
            pieces.explain_card(ui, f"face.{mat.seat}.{position}", box, face)


def draw_tiles(ui: Canvas, mat: Mat, table: Table, players: Players, known: Secrets | None = None) -> None:
    """With the false ones marked, as far as the cards are `known`."""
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
