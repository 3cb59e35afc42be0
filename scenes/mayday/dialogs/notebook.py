"""The notebook: who can still be the infiltrators, and which tiles contradict each other."""

from typing import NamedTuple

from assets.phrases import Phrase
from game.core.model import TABLE
from game.core.setup import Player
from game.mayday.notebook import Clash, notebook
from game.mayday.view import MaydayView
from scenes.app.portraits import emblem
from scenes.app.screen_context import ScreenContext
from scenes.flow.log import Players
from scenes.mayday import pieces
from scenes.mayday.text import secrets, words
from scenes.ui.canvas import Canvas
from scenes.ui.dialog import Overlay, card
from scenes.ui.geometry import STAGE, Box
from scenes.ui.sizes import ROUND_L, ROUND_M, ROUND_S, TEXT_M, TEXT_S, TEXT_XS, TITLE_M
from scenes.ui.theme import BOLD, CREAM, NAVY, NIGHT, PAPER, SAND, SLATE, Colour, Shadow
from scenes.ui.widgets import Scroller, heading

_CARD = Box.around(STAGE.centre, 1240, 980)
_HEADING, _KEY, _TEAMS, _CLASH = 38, 32, 340, 68  # Heights.
_TITLE_WIDTH, _TILES_WIDTH = 620, 200
_GRIDS = ((1, 3), (2, 5), (5, 5), (8, 7))


class _Paper(NamedTuple):
    ground: Colour
    chip: Colour
    row: Colour


_OPEN = _Paper(CREAM, PAPER, SAND)
# As bright as the players' signs. An infiltrator's page rules out nearly every team, and the room must not see it dim.
_PRIVATE = _Paper("#7585AA", "#8B9ABF", "#7C8CB1")


def _names(members: tuple[Player, ...]) -> Phrase:
    return Phrase("mayday.notebook.names", names=tuple(player.name for player in members))


def _team(ui: Canvas, box: Box, members: tuple[Player, ...], fill: Colour) -> None:
    """Draw a possible team as its signs, with names if the box is wide enough."""
    ui.pill(box, fill, edge=SLATE)
    size = box.h - 10
    signs = box.inset(5)._replace(w=len(members) * (size + 3)) if box.w > 300 else box.inset(5)
    for player, cell in zip(members, signs.spread(len(members), size, 3), strict=True):
        emblem(ui, player, cell, ring=False)
    if box.w > 300:
        ui.text(
            _names(members), box.trimmed(left=signs.w + 16, right=20), TITLE_M if size > 60 else TEXT_M, NIGHT, BOLD
        )


class NotebookPage:
    def __init__(self, view: MaydayView, players: Players, paper: _Paper = _PRIVATE) -> None:
        self._view, self._players, self._paper = view, players, paper
        self._notes = notebook(secrets.turned(view))
        self._scroller = Scroller()

    def draw(self, ui: Canvas, box: Box) -> None:
        ui.rect(box, NAVY, ROUND_L, edge=SLATE, shadow=Shadow.CARD)
        box, notes = box.inset(22, 12), self._notes
        heading(ui, Phrase("mayday.notebook.teams"), box.part(0, 0, _TITLE_WIDTH, _HEADING))
        count = Phrase("mayday.notebook.count", possible=len(notes.teams), total=notes.total)
        ui.text(count, box.trimmed(left=_TITLE_WIDTH + 10)._replace(h=_HEADING), TEXT_M, CREAM, BOLD, "right")
        key = box.part(0, _HEADING + 6, box.w, _KEY)
        for player, cell in zip(self._players, key.columns(len(self._players)), strict=True):
            emblem(ui, player, cell._replace(w=_KEY))
            ui.text(player.name, cell.trimmed(left=_KEY + 4, right=4), TEXT_XS, CREAM)
        teams = Box(box.x, key.bottom + 12, box.w, _TEAMS)
        self._draw_teams(ui, teams)
        rest = box.trimmed(top=teams.bottom + 12 - box.y)
        heading(ui, Phrase("mayday.notebook.clashes"), rest._replace(h=_HEADING))
        ui.rect(rest.trimmed(top=_HEADING + 4, bottom=8), self._paper.ground, ROUND_M)
        rest = rest.trimmed(10, _HEADING + 14, 10, 14)
        if not notes.clashes:
            ui.text(Phrase("mayday.notebook.no_clash"), rest.trimmed(left=14)._replace(h=60), TEXT_M, NIGHT, BOLD)
        shown = self._scroller.window(ui, "clashes", rest, len(notes.clashes), int(rest.h // _CLASH))
        for row, index in enumerate(shown):
            self._draw_clash(ui, rest.part(0, row * _CLASH, rest.w - 60, _CLASH - 6), notes.clashes[index])

    def _draw_teams(self, ui: Canvas, box: Box) -> None:
        ui.rect(box, self._paper.ground, ROUND_M)
        teams = self._notes.teams
        across, down = next(grid for grid in _GRIDS if grid[0] * grid[1] >= len(teams))
        cells = (cell for row in box.inset(10).rows(down, 6) for cell in row.columns(across, 8))
        for team, cell in zip(teams, cells, strict=False):
            members = tuple(self._players[seat - 1] for seat in sorted(team))
            ui.piece(_team, cell, members, self._paper.chip)
            ui.tell(_names(members), cell)

    def _draw_clash(self, ui: Canvas, box: Box, clash: Clash) -> None:
        ui.rect(box, self._paper.row, ROUND_S)
        for tile, cell in zip(
            clash.tiles, box.part(6, 15, _TILES_WIDTH, 32).spread(len(clash.tiles), 64, 4), strict=True
        ):
            pieces.tile(ui, cell, self._players[tile.looker - 1].portrait, tile.claim)
        first, lookers = clash.tiles[0], words.names(self._players, (tile.looker for tile in clash.tiles))
        text = Phrase(
            f"mayday.notebook.{clash.kind}",
            names=lookers,
            owner=words.name(self._players, first.target),
            card=words.card(self._view.table, self._players, first.target, first.position),
        )
        ui.text(text, box.trimmed(left=_TILES_WIDTH + 16, right=10), TEXT_S, NIGHT, lines=2)


class NotebookOverlay(Overlay):
    def __init__(self, context: ScreenContext[MaydayView]) -> None:
        super().__init__(context.stack)
        self._page = NotebookPage(context.view, context.players, _OPEN)
        self._title = Phrase("mayday.notebook.table" if context.view.viewer is TABLE else "mayday.notebook.own")

    def draw(self, ui: Canvas) -> None:
        inside = card(ui, _CARD, self._title, "icon/notebook", self.back, to_read=True)
        self._page.draw(ui, inside)
