"""The whole table in small: beside a private screen, and with every secret face up at the end."""

from assets.phrases import Phrase
from game.core.setup import Player
from game.mayday.events import Tallied
from game.mayday.pieces import Status, Vote
from game.mayday.view import MaydayView, Table
from scenes.app.portraits import emblem, portrait
from scenes.flow.log import Players
from scenes.mayday import pieces
from scenes.mayday.table import seats
from scenes.mayday.table.layout import TILE_ROWS, Mat
from scenes.mayday.table.layout import mats as lay_out
from scenes.mayday.text.log import is_false
from scenes.ui.canvas import Canvas
from scenes.ui.geometry import Box
from scenes.ui.theme import AQUA, CREAM, CREW, HEAD, PAPER, UMBER, Shadow, mixed


def _small_seat(ui: Canvas, box: Box, player: Player, status: Status, measures: tuple[float, ...]) -> None:
    livery = CREW[player.portrait]
    seats.board(ui, box, player.portrait, 46)
    seats.slots(ui, Mat(0, box, True, *measures))
    ui.art(f"crew/{player.portrait}", box.part(4, 3, 42, 42))
    ui.art(f"crew/emblem-{player.portrait}", box.part(50, 11, 24, 24), livery.text)
    look = pieces.STATUS_LOOK.get(status)
    ui.text(player.name, box.part(79, 4, box.w - (122 if look else 88), 40), 26, livery.text, HEAD)
    if look:
        disc = box.part(box.w - 41, 7, 34, 34)
        ui.pill(disc, look[0], edge=PAPER)
        ui.art(look[2], disc.inset(6), look[1])


def draw_small_seat(ui: Canvas, mat: Mat, player: Player, status: Status = Status.NONE) -> None:
    ui.piece(_small_seat, mat.box, player, status, mat[3:], shadow=Shadow.SMALL)


def _votes(ui: Canvas, box: Box, tally: Tallied, players: tuple[Player, ...]) -> None:
    """Each token, followed by the signs of those who chose it: on two lines if there is room."""
    sides = [[voter for voter, cast in tally.votes if cast is vote] for vote in Vote]
    split = box.w * (len(sides[0]) + 1) / (len(tally.votes) + 2)
    rows = box.rows(2, 1) if box.h > 50 else [box._replace(w=split), box.trimmed(left=split)]
    size = min(min(row.h, row.w / (len(side) + 1)) for row, side in zip(rows, sides, strict=True))
    for vote, side, row in zip(Vote, sides, rows, strict=True):
        ui.rect(row, mixed(CREAM, AQUA if vote is Vote.PROTECT else pieces.PEACH, 0.5), 8)
        pieces.token(ui, Box.around((row.x + size / 2, row.cy), size), vote)
        for index, voter in enumerate(side, 1):
            emblem(ui, players[voter - 1], Box.around((row.x + size * (index + 0.5), row.cy), size * 0.88), ring=False)


def draw_public(ui: Canvas, box: Box, table: Table, players: Players) -> None:
    """Every tile, and under each player the votes on them."""
    for seat, mat in lay_out(table.size, box, 10, 14, 56, 70, 31).items():
        draw_small_seat(ui, mat, players[seat - 1], table.status(seat))
        seats.draw_cards(ui, mat, table)
        seats.draw_tiles(ui, mat, table, players)
        below = mat.box.trimmed(8, mat.slot(mat.order[0], TILE_ROWS).y - mat.box.y + 5, 8, 12)
        tallies = [tally for tally in table.tallies if tally.holder == seat]
        for tally, row in zip(tallies, below.rows(len(tallies), 5), strict=True):
            ui.piece(_votes, row._replace(h=min(row.h, 80)), tally, tuple(players))
        if not tallies:
            ui.text(Phrase("mayday.overview.no_votes"), below, 22, UMBER, align="centre", lines=2)
        if (look := table.look) and look.target == seat and look.position:
            pieces.ring(ui, Box.around(mat.card(look.position).centre, 66, 72), 6, 5)


def draw_hindsight(ui: Canvas, box: Box, view: MaydayView, players: Players) -> None:
    table, known = view.table, view.known
    for seat, mat in lay_out(table.size, box.trimmed(bottom=56), 10, 14, 94, 88, 34).items():
        draw_small_seat(ui, mat, players[seat - 1], table.status(seat))
        if team := known.team(seat):
            pieces.team_tag(ui, mat.box.part(10, 52, mat.box.w - 20, 36), team)
        seats.draw_cards(ui, mat, table, known, turned=0)
        seats.draw_tiles(ui, mat, table, players, known)
    lies = [tile for tile in table.tiles if is_false(tile, known)]
    foot = Box(box.x, box.bottom - 42, box.w, 38)
    if lies:
        sample = foot.part(6, 3, 84, 32)
        pieces.tile(ui, sample, players[lies[0].looker - 1].portrait, lies[0].claim)
        pieces.mark_lie(ui, sample)
        ui.text(Phrase("mayday.overview.lies", count=len(lies)), foot.trimmed(left=114, right=380), 24, CREAM)
    else:
        ui.text(Phrase("mayday.overview.no_lies"), foot.trimmed(left=6, right=380), 24, CREAM)
    faces = [Box(foot.right - 42 * back, foot.y, 38, 38) for back in range(len(table.cockpit), 0, -1)]
    for seat, face in zip(table.cockpit, faces, strict=True):
        portrait(ui, players[seat - 1], face)
    if faces:
        ui.text(Phrase("mayday.overview.entered"), Box(faces[0].x - 170, foot.y, 160, 38), 24, CREAM, align="right")
