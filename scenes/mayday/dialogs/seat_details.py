"""One seat enlarged: the tiles on its cards with names, the tiles it placed, and its votes."""

from assets.phrases import Phrase
from game.core.model import Seat
from game.mayday.pieces import Tile
from game.mayday.view import MaydayView
from scenes.app.portraits import portrait
from scenes.app.screen_context import ScreenContext
from scenes.mayday import pieces
from scenes.mayday.table import layout, seats
from scenes.mayday.text import log, words
from scenes.ui.canvas import Canvas
from scenes.ui.dialog import Overlay, card
from scenes.ui.geometry import Box
from scenes.ui.sizes import ROUND_L, ROUND_S, ROUND_XS, TEXT_L, TEXT_M, TEXT_S, TEXT_XS
from scenes.ui.theme import BOLD, CABIN, HEAD, INK, PAPER, SAND, UMBER
from scenes.ui.typeset import Text
from scenes.ui.widgets import heading

_CARD = Box(110, 60, 1700, 960)
_LEFT = 960  # The width of all but the votes.
_HEAD, _PLACED = 96, 180
_MOST_TILES, _USUAL_TRIALS = 6, 9
_TILE = (120, 40)


class SeatDetails(Overlay):
    def __init__(self, context: ScreenContext[MaydayView], seat: Seat) -> None:
        super().__init__(context.stack)
        self._context, self._table, self._seat = context, context.view.table, seat

    def draw(self, ui: Canvas) -> None:
        player = self._context.player(self._seat)
        inside = card(ui, _CARD, player.name, f"crew/emblem-{player.portrait}", self.back, to_read=True)
        left = inside._replace(w=_LEFT)
        portrait(ui, player, left.part(0, 0, _HEAD, _HEAD))
        status, tiles = left._replace(h=_HEAD).trimmed(left=_HEAD + 16).rows(2, 8)
        if standing := words.standing(self._table, self._seat):
            pieces.status_tag(ui, status, standing)
        ui.text(
            Phrase("mayday.seat.tiles_left", count=self._table.tiles_left(self._seat)), tiles.moved(8, 0), TEXT_M, INK
        )
        self._draw_cards(ui, left.trimmed(top=_HEAD + 16, bottom=_PLACED + 14))
        self._draw_placed(ui, left.trimmed(top=left.h - _PLACED))
        self._draw_votes(ui, inside.trimmed(left=_LEFT + 30))

    def _draw_cards(self, ui: Canvas, box: Box) -> None:
        table, context = self._table, self._context
        for position, column in zip(layout.cabin(table.size)[self._seat].order, box.columns(3, 12), strict=True):
            ui.rect(column, PAPER, ROUND_L, edge=SAND)
            place = words.place(table, context.players, self._seat, position)
            ui.text(place, column.part(12, 8, column.w - 24, 40), TEXT_L, INK, HEAD, "centre")
            back = pieces.card_box((column.cx, column.y + 122), 140)
            if self._seat in table.cockpit:
                ui.rect(back, None, ROUND_XS, edge=UMBER, dashed=True)
            else:
                pieces.identity(ui, back, None, seats.card_pose(table, self._seat, position))
            tiles = table.tiles_on(self._seat, position)
            for index, row in enumerate(column.trimmed(12, 208, 12, 12).rows(_MOST_TILES, 5)):
                ui.rect(row, pieces.SLOT, ROUND_XS)
                if index < len(tiles):
                    self._draw_tile(ui, row, tiles[index], context.name(tiles[index].looker))

    def _draw_tile(self, ui: Canvas, box: Box, tile: Tile, text: Text, lines: int = 1) -> None:
        picture = Box.around((box.x + _TILE[0] / 2, box.cy), *_TILE)
        pieces.tile(ui, picture, self._context.player(tile.looker).portrait, tile.claim)
        ui.texts.append((words.team(tile.claim), picture))  # For whoever has the card read aloud.
        ui.text(text, box.trimmed(left=_TILE[0] + 12, right=6), TEXT_S, INK, BOLD, lines=lines)

    def _draw_placed(self, ui: Canvas, box: Box) -> None:
        heading(ui, Phrase("mayday.seat.placed"), box._replace(h=36), CABIN)
        tiles = [tile for tile in self._table.tiles if tile.looker == self._seat]
        cells = [cell for row in box.trimmed(top=42).rows(2, 4) for cell in row.columns(2, 16)]
        for tile, cell in zip(tiles, cells, strict=False):
            self._draw_tile(
                ui, cell, tile, words.card(self._table, self._context.players, tile.target, tile.position), 2
            )
        if not tiles:
            ui.text(Phrase("mayday.seat.none"), cells[0], TEXT_S, UMBER)

    def _draw_votes(self, ui: Canvas, box: Box) -> None:
        ui.rect(box, PAPER, ROUND_L, edge=SAND)
        heading(ui, Phrase("mayday.seat.votes"), box.part(20, 12, box.w - 40, 36), CABIN)
        tallies = self._table.tallies
        rows = box.trimmed(14, 58, 14, 12).rows(max(len(tallies), _USUAL_TRIALS), 4)
        if not tallies:
            ui.text(Phrase("mayday.seat.none"), rows[0].inset(6, 0), TEXT_S, UMBER)
        for tally, row in zip(tallies, rows, strict=False):
            vote, holder = dict(tally.votes).get(self._seat), self._context.name(tally.holder)
            ui.rect(row, pieces.SLOT, ROUND_S)
            sign = Box.around((row.x + 42, row.cy), 58)
            if vote:
                pieces.token(ui, sign, vote)
            else:
                ui.art("mayday/skirmish", sign.inset(-6))
            title, detail = row.trimmed(86, 2, 8, 2).rows(2)
            ui.text(Phrase(f"mayday.seat.{vote or 'tried'}", name=holder), title, TEXT_M, INK, BOLD)
            ui.text(log.outcome_of(tally), detail, TEXT_XS, UMBER)
