"""One seat enlarged: the tiles on its cards with names, the tiles it placed, and its votes."""

from assets.phrases import Phrase
from game.core.model import Seat
from game.mayday.pieces import Tile
from game.mayday.view import MaydayView
from scenes.app.portraits import portrait
from scenes.app.screen_context import ScreenContext
from scenes.mayday import pieces
from scenes.mayday.table import layout
from scenes.mayday.text import words
from scenes.ui.canvas import Canvas
from scenes.ui.dialog import Overlay, card
from scenes.ui.geometry import Box
from scenes.ui.theme import BOLD, CABIN, HEAD, INK, PAPER, SAND, UMBER
from scenes.ui.typeset import Text
from scenes.ui.widgets import heading

_MOST_TILES = 6


class Dossier(Overlay):
    def __init__(self, context: ScreenContext[MaydayView], seat: Seat) -> None:
        super().__init__(context.stack)
        self._context, self._table, self._seat = context, context.view.table, seat

    def draw(self, ui: Canvas) -> None:
        player = self._context.player(self._seat)
        box = Box(110, 60, 1700, 960)
        inside = card(ui, box, player.name, f"crew/emblem-{player.portrait}", self.back, to_read=True)
        portrait(ui, player, inside.part(0, 0, 96, 96))
        pieces.status_tag(ui, inside.part(112, 4, 460, 44), self._table.status(self._seat))
        left = Phrase("mayday.seat.tiles_left", count=self._table.tiles_left(self._seat))
        ui.text(left, inside.part(120, 54, 460, 40), 26, INK)
        self._draw_cards(ui, inside.part(0, 112, 960, 490))
        self._draw_placed(ui, inside.part(0, 616, 960, 180))
        self._draw_votes(ui, inside.trimmed(left=990))

    def _draw_cards(self, ui: Canvas, box: Box) -> None:
        table, context = self._table, self._context
        for position, column in zip(layout.cabin(table.size)[self._seat].order, box.columns(3, 12), strict=True):
            ui.rect(column, PAPER, 18, edge=SAND)
            place = words.place(table, context.players, self._seat, position)
            ui.text(place, column.part(12, 8, column.w - 24, 40), 28, INK, HEAD, "centre")
            back = pieces.card_box((column.cx, column.y + 122), 140)
            if self._seat in table.cockpit:
                ui.rect(back, None, 10, edge=UMBER, dashed=True)
            else:
                pieces.identity(ui, back, None)
            tiles = table.tiles_on(self._seat, position)
            for index, row in enumerate(column.trimmed(12, 208, 12, 12).rows(_MOST_TILES, 5)):
                ui.rect(row, pieces.SLOT, 8)
                if index < len(tiles):
                    self._draw_tile(ui, row, tiles[index], context.name(tiles[index].looker))

    def _draw_tile(self, ui: Canvas, box: Box, tile: Tile, text: Text, lines: int = 1) -> None:
        pieces.tile(ui, Box(box.x, box.cy - 20, 120, 40), self._context.player(tile.looker).portrait, tile.claim)
        ui.text(text, box.trimmed(left=132, right=6), 24, INK, BOLD, lines=lines)

    def _draw_placed(self, ui: Canvas, box: Box) -> None:
        heading(ui, Phrase("mayday.seat.placed"), box._replace(h=36), CABIN)
        tiles = [tile for tile in self._table.tiles if tile.looker == self._seat]
        cells = [cell for row in box.trimmed(top=42).rows(2, 4) for cell in row.columns(2, 16)]
        for tile, cell in zip(tiles, cells, strict=False):
            self._draw_tile(
                ui, cell, tile, words.card(self._table, self._context.players, tile.target, tile.position), 2
            )
        if not tiles:
            ui.text(Phrase("mayday.seat.none"), cells[0], 24, UMBER)

    def _draw_votes(self, ui: Canvas, box: Box) -> None:
        ui.rect(box, PAPER, 18, edge=SAND)
        heading(ui, Phrase("mayday.seat.votes"), box.part(20, 12, box.w - 40, 36), CABIN)
        tallies = self._table.tallies
        rows = box.trimmed(14, 58, 14, 12).rows(max(len(tallies), 9), 4)
        if not tallies:
            ui.text(Phrase("mayday.seat.none"), rows[0].inset(6, 0), 24, UMBER)
        for tally, row in zip(tallies, rows, strict=False):
            vote, won = dict(tally.votes).get(self._seat), tally.won
            holder, most = self._context.name(tally.holder), tally.count(won)
            ui.rect(row, pieces.SLOT, 12)
            sign = Box.around((row.x + 42, row.cy), 58)
            if vote:
                pieces.token(ui, sign, vote)
            else:
                ui.art("mayday/skirmish", sign.inset(-6))
            title, detail = row.trimmed(86, 2, 8, 2).rows(2)
            ui.text(Phrase(f"mayday.seat.{vote or 'tried'}", name=holder), title, 25, INK, BOLD)
            count = {"most": most, "least": len(tally.votes) - most}
            ui.text(Phrase(f"mayday.seat.result_{won}", phase=words.phase(tally.phase), **count), detail, 22, UMBER)
