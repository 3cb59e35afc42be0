"""The whole table in small: beside a private screen, and with every secret face up at the end."""

from assets.phrases import Phrase
from game.core.setup import Player
from game.mayday.view import MaydayView, Table
from scenes.app.portraits import portrait
from scenes.flow.log import Players
from scenes.mayday import pieces
from scenes.mayday.table import layout, seats, vote_history
from scenes.mayday.table.layout import Mat, Measures
from scenes.mayday.text import words
from scenes.mayday.text.log import is_false
from scenes.ui.canvas import Canvas
from scenes.ui.geometry import Box
from scenes.ui.sizes import TEXT_M, TEXT_S
from scenes.ui.theme import CREAM, CREW, HEAD, PAPER, Shadow

_PUBLIC = Measures(top=56, card=70, tile=31, tile_rows=3)
_HINDSIGHT = Measures(top=94, card=88, tile=34, tile_rows=3)
_GAP, _AISLE = 10, 14
_BAND = 46
_FOOT = 38
_ENTERED = 380  # Of the foot, for those who entered.


def _small_seat(ui: Canvas, box: Box, player: Player, standing: str | None, measures: Measures) -> None:
    livery, band = CREW[player.portrait], box._replace(h=_BAND)
    seats.draw_board(ui, Mat(0, box, True, measures), player.portrait, _BAND)
    ui.art(f"crew/{player.portrait}", band.part(4, 3, 42, 42))
    ui.art(f"crew/emblem-{player.portrait}", band.part(50, 11, 24, 24), livery.text)
    look = pieces.STATUS_LOOK.get(standing or "")
    ui.text(player.name, band.trimmed(79, 4, 43 if look else 9, 2), TEXT_M, livery.text, HEAD)
    if look:
        disc = Box.around((band.right - 24, band.cy), 34)
        ui.pill(disc, look.fill, edge=PAPER)
        ui.art(look.icon, disc.inset(6), look.text)


def _draw_small_seat(ui: Canvas, mat: Mat, table: Table, player: Player) -> None:
    ui.piece(_small_seat, mat.box, player, words.standing(table, mat.seat), mat.measures, shadow=Shadow.SMALL)


def draw_public(ui: Canvas, box: Box, table: Table, players: Players) -> None:
    for seat, mat in layout.mats(table.size, box, _GAP, _AISLE, _PUBLIC).items():
        _draw_small_seat(ui, mat, table, players[seat - 1])
        seats.draw_cards(ui, mat, table)
        seats.draw_tiles(ui, mat, table, players)
        vote_history.draw_history(ui, mat, table, players)
        ui.landmarks.update({f"tiles.{seat}.{position}": mat.slots(position) for position in mat.order})
        if (look := table.look) and look.target == seat and look.position:
            pieces.ring(ui, Box.around(mat.card(look.position).centre, _PUBLIC.card), 6, 5)


def draw_hindsight(ui: Canvas, box: Box, view: MaydayView, players: Players) -> None:
    table, known = view.table, view.known
    for seat, mat in layout.mats(table.size, box.trimmed(bottom=_FOOT + 18), _GAP, _AISLE, _HINDSIGHT).items():
        _draw_small_seat(ui, mat, table, players[seat - 1])
        if team := known.team(seat):
            pieces.team_tag(ui, mat.box.inset(10, _BAND + 6)._replace(h=36), team)
        seats.draw_cards(ui, mat, table, known)
        seats.draw_tiles(ui, mat, table, players, known)
    foot = Box(box.x + 6, box.bottom - _FOOT - 4, box.w - 6, _FOOT)
    if lies := [tile for tile in table.tiles if is_false(tile, known)]:
        sample = foot.inset(0, 3)._replace(w=84)
        pieces.tile(ui, sample, players[lies[0].looker - 1].portrait, lies[0].claim)
        pieces.mark_lie(ui, sample)
        ui.text(
            Phrase("mayday.overview.lies", count=len(lies)), foot.trimmed(sample.w + 24, 0, _ENTERED), TEXT_S, CREAM
        )
    else:
        ui.text(Phrase("mayday.overview.no_lies"), foot.trimmed(right=_ENTERED), TEXT_S, CREAM)
    if inside := len(table.cockpit):
        faces = foot.trimmed(left=foot.w - inside * (_FOOT + 4))
        for seat, face in zip(table.cockpit, faces.spread(inside, _FOOT, 4), strict=True):
            portrait(ui, players[seat - 1], face)
        label = foot.trimmed(left=foot.w - _ENTERED, right=faces.w + 8)
        ui.text(Phrase("mayday.overview.entered"), label, TEXT_S, CREAM, align="right")
