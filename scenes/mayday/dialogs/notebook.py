"""The notebook: who can still be the infiltrators, and which tiles contradict each other."""

from typing import NamedTuple

from assets.phrases import Phrase
from game.core.model import TABLE
from game.core.setup import Player
from game.mayday.notebook import Clash, notebook
from game.mayday.text import secrets, words
from game.mayday.view import MaydayView
from game.session.log import Players
from scenes.app.parts.faces import emblem
from scenes.app.screen_context import ScreenContext
from scenes.mayday import pieces
from scenes.ui.layout import (
    PILL,
    START,
    Column,
    Grid,
    Label,
    Node,
    Panel,
    Paragraph,
    Piece,
    Row,
    Space,
    Spread,
    heading,
)
from scenes.ui.sizes import ROUND_L, ROUND_M, ROUND_S, TEXT_M, TEXT_S, TEXT_XS, TITLE_M
from scenes.ui.theme import BOLD, CREAM, NAVY, NIGHT, PAPER, SAND, SLATE, Colour, Shadow, mixed
from scenes.ui.widgets import ScrollList, ScrollPosition
from scenes.ui.widgets.dialog import Overlay, dialog_card

_GRIDS = ((1, 3), (2, 5), (5, 5), (8, 7))  # Columns and rows of teams.
_NAMED_COLUMNS = 2  # With more, a team has no room for names.


class _Paper(NamedTuple):
    ground: Colour
    chip: Colour
    row: Colour


_OPEN = _Paper(CREAM, PAPER, SAND)
# As bright as the players' signs. An infiltrator's page rules out nearly every team, and the room must not see it dim.
_PRIVATE = _Paper("#7585AA", "#8B9ABF", "#7C8CB1")


def _names(members: tuple[Player, ...]) -> Phrase:
    return Phrase("mayday.notebook.names", names=tuple(player.name for player in members))


def _team(members: tuple[Player, ...], fill: Colour, columns: int) -> Node:
    """Make a possible team as its signs, with names if there is room."""
    row: Node = Spread(*(emblem(player, ring=False) for player in members), gap=3)
    if columns <= _NAMED_COLUMNS:
        names = Label(_names(members), TITLE_M if columns == 1 else TEXT_M, NIGHT, face=BOLD)
        row = Row(row, names.margin(right=15).grow(), gap=14)
    return Panel(row.margin(5), fill=fill, radius=PILL, edge=mixed(fill, SLATE, 0.5))


class NotebookPage:
    def __init__(self, view: MaydayView, players: Players, paper: _Paper = _PRIVATE) -> None:
        self._table = view.table
        self._players = players
        self._paper = paper
        self._notes = notebook(secrets.turned(view))
        self._scrolled = ScrollPosition()

    def build(self) -> Node:
        count = Phrase("mayday.notebook.count", possible=len(self._notes.teams), total=self._notes.total)
        head = Row(heading(Phrase("mayday.notebook.teams")), Space(), Label(count, TEXT_M, CREAM, face=BOLD), gap=8)
        key = (Row(emblem(player), Label(player.name, TEXT_XS, CREAM), gap=4) for player in self._players)
        page = Column(
            head.sized(h=38),
            Grid(*key, columns=len(self._players), gap=4).sized(h=32),
            self._sheet(self._teams()).sized(h=340),
            heading(Phrase("mayday.notebook.clashes")).sized(h=38),
            self._sheet(self._clashes()).grow(),
            gap=8,
        )
        return Panel(page.margin(22, 12, bottom=8), fill=NAVY, radius=ROUND_L, edge=SLATE, shadow=Shadow.CARD)

    def _sheet(self, inside: Node) -> Node:
        return Panel(inside.margin(10), fill=self._paper.ground, radius=ROUND_M)

    def _teams(self) -> Node:
        teams = [tuple(self._players[seat - 1] for seat in sorted(team)) for team in self._notes.teams]
        columns, rows = next(grid for grid in _GRIDS if grid[0] * grid[1] >= len(teams))
        chips = (Piece(_team, team, self._paper.chip, columns).told(_names(team)) for team in teams)
        return Grid(*chips, columns=columns, rows=rows, gap=6)

    def _clashes(self) -> Node:
        clashes = self._notes.clashes
        if not clashes:
            none = Paragraph(Phrase("mayday.notebook.no_clash"), TEXT_M, NIGHT, face=BOLD)
            return none.aligned(y=START).margin(14)
        return ScrollList(
            "clashes",
            self._scrolled,
            count=len(clashes),
            row=lambda index: self._clash(clashes[index]),
            row_height=62,
            gap=6,
        )

    def _clash(self, clash: Clash) -> Node:
        players = self._players
        first = clash.tiles[0]
        tiles = (pieces.tile(players[tile.looker - 1].portrait, tile.claim).sized(64, 32) for tile in clash.tiles)
        text = Phrase(
            f"mayday.notebook.{clash.kind}",
            names=words.names(players, (tile.looker for tile in clash.tiles)),
            owner=words.name(players, first.target),
            card=words.card(self._table, players, first.target, first.position),
        )
        row = Row(Spread(*tiles, gap=4).sized(200), Paragraph(text, TEXT_S, NIGHT).grow(), gap=10)
        return Panel(row.margin(8, 0), fill=self._paper.row, radius=ROUND_S)


class NotebookOverlay(Overlay):
    def __init__(self, context: ScreenContext[MaydayView]) -> None:
        super().__init__(context.stack)
        self._page = NotebookPage(context.view, context.players, _OPEN)
        self._title = Phrase("mayday.notebook.table" if context.view.viewer is TABLE else "mayday.notebook.own")

    def build(self) -> Node:
        card = dialog_card(self._title, self._page.build(), icon="icon/notebook", close=self.back, to_read=True)
        return card.sized(1240, 980)
