"""The notebook: who can still be the infiltrators, and which tiles contradict each other."""

from itertools import combinations

from assets.phrases import Phrase
from game.core.model import TABLE, Seat
from game.core.setup import Player
from game.mayday.notebook import Clash, notebook
from game.mayday.view import MaydayView
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Widget
from scenes.kit.geometry import STAGE, Box
from scenes.kit.theme import BOLD, CREAM, CREW, MIST, NAVY, NIGHT, SLATE, Colour, Shadow, mixed
from scenes.kit.widgets import Scroller, heading
from scenes.mayday import pieces, words
from scenes.shell.client import Players
from scenes.shell.dialog import Overlay, card
from scenes.shell.people import emblem
from scenes.shell.sitting import Sitting

_COLUMNS = 8
_ROW = 44
_CLASH = 72


def _grey(crew: str) -> Colour:
    """As bright as that player's sign."""
    red, green, blue = bytes.fromhex(mixed(*CREW[crew], 0.25)[1:])
    return "#" + f"{round(0.3 * red + 0.55 * green + 0.15 * blue):02X}" * 3


def _team(ui: Canvas, box: Box, members: tuple[Player, ...], possible: bool, even: bool) -> None:
    ui.pill(box, NIGHT)
    for player, cell in zip(members, box.inset(4).spread(len(members), box.h - 8, 3), strict=True):
        if possible:
            emblem(ui, player, cell, ring=False)
        else:
            ui.pill(cell, _grey(player.portrait) if even else NAVY)
    if not possible:
        ui.rect(Box(box.x + 4, box.cy - 1, box.w - 8, 2), NIGHT if even else SLATE)


class NotebookPage:
    """With `even`, a page sheds the same light however much it rules out, since an infiltrator's rules out all."""

    def __init__(self, view: MaydayView, players: Players, even: bool = False) -> None:
        self._view, self._players, self._even = view, players, even
        self._notes = notebook(view)
        self._scroller = Scroller()

    def draw(self, ui: Canvas, box: Box) -> None:
        ui.rect(box, NAVY, 22, edge=SLATE, shadow=Shadow.CARD)
        box, notes = box.inset(22, 12), self._notes
        heading(ui, Phrase("mayday.notebook.teams"), box.part(0, 0, 620, 38))
        count = Phrase("mayday.notebook.count", possible=len(notes.teams), total=notes.total)
        ui.text(count, box.trimmed(left=630)._replace(h=38), 26, CREAM, BOLD, "right")
        for player, cell in zip(self._players, box.part(0, 44, box.w, 32).columns(len(self._players)), strict=True):
            emblem(ui, player, cell._replace(w=32))
            ui.text(player.name, cell.trimmed(left=36, right=4), 22, CREAM)
        rest = box.trimmed(top=self._draw_teams(ui, box.trimmed(top=90)) - box.y + 10)
        heading(ui, Phrase("mayday.notebook.clashes"), rest._replace(h=38))
        rest = rest.trimmed(top=44)
        if not notes.clashes:
            ui.text(Phrase("mayday.notebook.no_clash"), rest._replace(h=40), 24, MIST)
        shown = self._scroller.window(ui, "clashes", rest, len(notes.clashes), int(rest.h // _CLASH))
        for row, index in enumerate(shown):
            self._draw_clash(ui, rest.part(0, row * _CLASH, rest.w - 60, _CLASH - 6), notes.clashes[index])

    def _draw_teams(self, ui: Canvas, box: Box) -> float:
        """Those still possible come first. Returns where they end."""
        table, possible = self._view.table, set(self._notes.teams)
        teams: list[tuple[Seat, ...]] = list(combinations(table.seats, table.counts.infiltrators))
        teams.sort(key=lambda team: frozenset(team) not in possible)
        across, h = (_COLUMNS, _ROW) if len(teams) > 15 else (5, 76)
        for index, team in enumerate(teams):
            cell = box.part(0, index // across * h, box.w, h - 5).columns(across, 6)[index % across]
            members, open_ = tuple(self._players[seat - 1] for seat in team), frozenset(team) in possible
            ui.piece(_team, cell, members, open_, self._even)
            if open_ and not self._even:
                names = Phrase("mayday.notebook.team", names=words.names(self._players, team))
                ui.add(Widget(f"team.{index}", cell, names, hint=names, radius=cell.h / 2))
        return cell.bottom

    def _draw_clash(self, ui: Canvas, box: Box, clash: Clash) -> None:
        for tile, cell in zip(clash.tiles, box.part(0, 17, 200, 32).spread(len(clash.tiles), 64, 4), strict=True):
            pieces.tile(ui, cell, self._players[tile.looker - 1].portrait, tile.claim)
        first, lookers = clash.tiles[0], words.names(self._players, (tile.looker for tile in clash.tiles))
        text = Phrase(
            f"mayday.notebook.{clash.kind}",
            names=lookers,
            owner=words.name(self._players, first.target),
            card=words.card(self._view.table, self._players, first.target, first.position),
        )
        ui.text(text, box.trimmed(left=216), 23, CREAM, lines=2)


class NotebookOverlay(Overlay):
    def __init__(self, sitting: Sitting[MaydayView]) -> None:
        super().__init__(sitting.stage)
        self._page = NotebookPage(sitting.view, sitting.players)
        self._title = Phrase("mayday.notebook.table" if sitting.view.viewer is TABLE else "mayday.notebook.own")

    def draw(self, ui: Canvas) -> None:
        inside = card(ui, Box.around(STAGE.centre, 1240, 980), self._title, "icon/notebook", self.back)
        self._page.draw(ui, inside)
