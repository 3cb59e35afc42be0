"""The public log."""

from collections.abc import Sequence

from assets.phrases import Phrase
from scenes.app.portraits import emblem
from scenes.flow.log import LogEntry, Players
from scenes.ui.canvas import Canvas
from scenes.ui.dialog import Overlay, card
from scenes.ui.geometry import Box
from scenes.ui.scene_stack import SceneStack
from scenes.ui.sizes import ROUND_S, TEXT_M, TEXT_S, TEXT_XL
from scenes.ui.theme import AMBER, BOLD, INK, PAPER, SLATE, UMBER
from scenes.ui.widgets import PLUM, Scroller

_ROWS, _LARGE_ROWS = 10, 7


def draw_mark(ui: Canvas, line: LogEntry, box: Box, players: Players) -> None:
    """The small picture beside a line."""
    if line.art:
        ui.art(line.art, box)
    elif line.seat:
        emblem(ui, players[line.seat - 1], box.inset(box.w * 0.1))
    else:
        ui.art("icon/play", box.inset(box.w * 0.25), AMBER)


class Log(Overlay):
    def __init__(self, stack: SceneStack, lines: Sequence[LogEntry], players: Players) -> None:
        super().__init__(stack)
        self._lines, self._players = lines, players
        self._scroller = Scroller(first=len(lines))

    def draw(self, ui: Canvas) -> None:
        inside = card(ui, Box(340, 50, 1240, 980), Phrase("table.log"), "icon/list", self.back, to_read=True)
        if not self._lines:
            ui.text(Phrase("table.log_empty"), inside, TEXT_XL, UMBER, align="centre")
        rows = _LARGE_ROWS if ui.large_text else _ROWS
        shown = self._scroller.window(ui, "log", inside, len(self._lines), rows, PLUM)
        for index, row in zip(shown, inside.trimmed(right=66).rows(rows, 6), strict=False):
            line = self._lines[index]
            ui.rect(row, PAPER, ROUND_S)
            draw_mark(ui, line, Box.around((row.x + 42, row.cy), 60), self._players)
            words = row.trimmed(90, 6, 16, 6)
            if line.detail:
                ui.text(line.text, words.rows(2)[0], TEXT_M, INK, BOLD)
                ui.text(line.detail, words.rows(2)[1], TEXT_S, SLATE)
            else:
                ui.text(line.text, words, TEXT_M, INK, BOLD, lines=2)
