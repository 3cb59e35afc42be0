"""My secrets: a player's team, allies and the cards they have seen, with their own notebook."""

from assets.phrases import Phrase
from game.mayday.pieces import TILES
from game.mayday.view import MaydayView
from scenes.app.match.table_controls import PRIVATE_BAR, prompt_bar
from scenes.app.screen_context import ScreenContext
from scenes.mayday import pieces
from scenes.mayday.dialogs.notebook import NotebookPage
from scenes.mayday.private.private_frame import PUBLIC, TASK, Private
from scenes.mayday.text import secrets, words
from scenes.ui.canvas import Canvas
from scenes.ui.sizes import EDGE_S, ROUND_S, TEXT_XS, TITLE_XS
from scenes.ui.theme import CREAM, HEAD, MAUVE, SAND
from scenes.ui.widgets import OUTLINE, button, heading

_TITLE = TASK.part(24, 16, 700, 40)
_LOOKS = TASK.trimmed(16, 70, 16, 20)
_NAME, _PLACE, _CARD, _TILE, _CAPTION = 44, 74, 220, 48, 28  # Heights, from the top of a look's column.
_BUTTON = 300


class MySecrets(Private):
    def __init__(self, context: ScreenContext[MaydayView]) -> None:
        super().__init__(context, role_shown=True)
        self._notebook: NotebookPage | None = None

    def draw_left(self, ui: Canvas) -> None:
        if self._notebook:
            self._notebook.draw(ui, PUBLIC)
        else:
            super().draw_left(ui)

    def draw_task(self, ui: Canvas) -> None:
        context, view = self.context, self.context.view
        heading(ui, Phrase("mayday.secrets.seen"), _TITLE)
        seen = secrets.seen(view)
        placed = {tile.target: tile.claim for tile in view.table.tiles if tile.looker == self.seat}
        for index, cell in enumerate(_LOOKS.columns(TILES, 8)):
            box = pieces.card_box((cell.cx, cell.y + _NAME + _PLACE + _CARD / 2), _CARD)
            if index >= len(seen):
                ui.rect(box, None, ROUND_S, edge=MAUVE, width=EDGE_S, dashed=True)
                ui.text(Phrase("mayday.secrets.unused"), box.inset(12), TEXT_XS, SAND, align="centre", lines=3)
                continue
            saw = seen[index]
            ui.text(context.name(saw.target), cell._replace(h=_NAME), TITLE_XS, CREAM, HEAD, "centre")
            place = words.place(view.table, context.players, saw.target, saw.position)
            ui.text(place, cell.part(0, _NAME, cell.w, _PLACE - 10), TEXT_XS, SAND, align="centre", lines=2, top=True)
            self.draw_card(ui, f"seen.{saw.target}", box, saw.face)
            if claim := placed.get(saw.target):
                pieces.tile(ui, box.part(0, box.h + 14, box.w, _TILE), context.player(self.seat).portrait, claim)
                ui.text(
                    Phrase("mayday.secrets.yours"), cell.trimmed(top=cell.h - _CAPTION), TEXT_XS, SAND, align="centre"
                )
        self._draw_bar(ui)

    def _draw_bar(self, ui: Canvas) -> None:
        context = self.context
        widths = (_BUTTON,) * (2 if context.settings.notebook else 1)
        lines = (Phrase("mayday.secrets.how"),)
        *others, done = prompt_bar(ui, PRIVATE_BAR, context.player(self.seat), Phrase("table.secrets"), lines, widths)
        for box in others:
            text, icon = (
                ("secrets.table", "mayday/icon-tiles") if self._notebook else ("tool.notebook", "icon/notebook")
            )
            button(ui, "notebook", box, Phrase(f"mayday.{text}"), self._turn_page, OUTLINE, icon)
        button(ui, "done", done, Phrase("mayday.secrets.done"), context.commands.hide, icon="icon/check", default=True)

    def _turn_page(self) -> None:
        self._notebook = None if self._notebook else NotebookPage(self.context.view, self.context.players)
