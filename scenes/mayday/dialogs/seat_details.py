"""One seat enlarged: the tiles on its cards with names, the tiles it placed, and its votes."""

from assets.phrases import Phrase
from game.core.model import Seat
from game.mayday.events import Tallied
from game.mayday.pieces import POSITIONS, Position, Tile
from game.mayday.text import facts, log, words
from game.mayday.view import MaydayView
from scenes.app.parts.faces import portrait
from scenes.app.screen_context import ScreenContext
from scenes.mayday import pieces
from scenes.mayday.board import layout, seats
from scenes.ui.layout import CENTRE, Art, Child, Column, Grid, Label, Node, Panel, Row, Stack, Title, heading
from scenes.ui.sizes import ROUND_L, ROUND_S, ROUND_XS, TEXT_L, TEXT_M, TEXT_S, TEXT_XS
from scenes.ui.text.typeset import Text
from scenes.ui.theme import BOLD, CABIN, PAPER, SAND, UMBER
from scenes.ui.widgets import ScrollList, ScrollPosition
from scenes.ui.widgets.dialog import Overlay, dialog_card

_MOST_TILES = 6  # On one card.
_USUAL_TRIALS = 9


class SeatDetails(Overlay):
    def __init__(self, context: ScreenContext[MaydayView], seat: Seat) -> None:
        super().__init__(context.stack)
        self._players = context.players
        self._table = context.view.table
        self._seat = seat
        self._scrolled = ScrollPosition()

    def build(self) -> Node:
        table = self._table
        player = self._players[self._seat - 1]
        standing = words.standing(table, self._seat)
        about = Column(
            pieces.status_tag(standing, TEXT_M) if standing else None,
            Label(facts.tiles_left(table, self._players, self._seat).text, TEXT_M).margin(left=8),
            gap=6,
            justify=CENTRE,
        )
        cards = map(self._card, layout.cabin(table.size)[self._seat].order)
        left = Column(
            Row(portrait(player), about.grow(), gap=16).sized(h=96),
            Grid(*cards, columns=len(POSITIONS), gap=12).grow(),
            self._placed().sized(h=180),
            gap=14,
        )
        body = Row(left.sized(960), self._votes().grow(), gap=30)
        icon = f"crew/emblem-{player.portrait}"
        return dialog_card(player.name, body, icon=icon, close=self.back, to_read=True).sized(1700, 960)

    def _card(self, position: Position) -> Node:
        table = self._table
        back: Node = pieces.identity(None).posed(seats.card_pose(table, self._seat, position))
        if self._seat in table.cockpit:
            back = Panel(radius=ROUND_XS, edge=UMBER, dashed=True).shaped(pieces.CARD)
        tiles = [
            self._tile(tile, words.name(self._players, tile.looker)) for tile in table.tiles_on(self._seat, position)
        ]
        empty = [None] * (_MOST_TILES - len(tiles))
        slots = (Panel(tile, fill=pieces.SLOT, radius=ROUND_XS) for tile in [*tiles, *empty])
        place = Title(words.place(table, self._players, self._seat, position), TEXT_L, align="centre")
        return _sheet(Column(place.sized(h=40), back.sized(h=140), Grid(*slots, columns=1, gap=5).grow(), gap=9))

    def _tile(self, tile: Tile, text: Text, lines: int = 1) -> Node:
        picture = pieces.tile(self._players[tile.looker - 1].portrait, tile.claim).told(words.team(tile.claim))
        return Row(picture.sized(120, 40), Label(text, TEXT_S, face=BOLD, lines=lines).margin(right=6), gap=12)

    def _placed(self) -> Node:
        tiles = [
            self._tile(tile, words.card(self._table, self._players, tile.target, tile.position), lines=2)
            for tile in self._table.tiles
            if tile.looker == self._seat
        ]
        return _titled("placed", Grid(*tiles, columns=2, rows=2, gap=6) if tiles else None)

    def _votes(self) -> Node:
        tallies = self._table.tallies
        trials = ScrollList(
            "votes",
            self._scrolled,
            count=len(tallies),
            row=lambda index: self._trial(tallies[index]),
            row_height=74 if len(tallies) <= _USUAL_TRIALS else 50,
            gap=4,
        )
        return _sheet(_titled("votes", trials if tallies else None).margin(4, 0))

    def _trial(self, tally: Tallied) -> Node:
        vote = dict(tally.votes).get(self._seat)
        sign = pieces.token(vote).margin(6, 0) if vote else Art("mayday/skirmish")
        title = Phrase(f"mayday.seat.{vote or 'tried'}", name=words.name(self._players, tally.holder))
        told = Column(Label(title, TEXT_M, face=BOLD), Label(log.outcome_of(tally), TEXT_XS, UMBER), justify=CENTRE)
        row = Row(Stack(sign).sized(70), told.grow(), gap=9)
        return Panel(row.margin(7, 1), fill=pieces.SLOT, radius=ROUND_S)


def _sheet(inside: Node) -> Node:
    return Panel(inside.margin(12, 10), fill=PAPER, radius=ROUND_L, edge=SAND)


def _titled(key: str, content: Child) -> Node:
    none = Label(Phrase("mayday.seat.none"), TEXT_S, UMBER).margin(0, 14)
    return Column(heading(Phrase(f"mayday.seat.{key}"), CABIN).sized(h=38), content.grow() if content else none, gap=6)
