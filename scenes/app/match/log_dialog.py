"""The public log."""

from collections.abc import Sequence

from assets.phrases import Phrase
from game.session.log import LogEntry, Players
from scenes.app.parts.log_mark import log_mark
from scenes.ui.layout import Label, Node, Row, two_lines
from scenes.ui.scene_stack import SceneStack
from scenes.ui.sizes import ROUND_S, TEXT_M, TEXT_S, TEXT_XL
from scenes.ui.theme import BOLD, SLATE, UMBER
from scenes.ui.widgets import PLUM as PLUM_BUTTON
from scenes.ui.widgets import ScrollList, ScrollPosition, paper
from scenes.ui.widgets.dialog import Overlay, dialog_card

_ROW_HEIGHT = 74


class Log(Overlay):
    def __init__(self, stack: SceneStack, lines: Sequence[LogEntry], players: Players) -> None:
        super().__init__(stack)
        self._lines = lines
        self._players = players
        self._position = ScrollPosition(first=len(lines))

    def build(self) -> Node:
        count = len(self._lines)
        rows = ScrollList(
            "log", self._position, count=count, row=self._row, row_height=_ROW_HEIGHT, gap=6, style=PLUM_BUTTON
        )
        body = rows if count else Label(Phrase("table.log_empty"), TEXT_XL, UMBER, align="centre")
        return dialog_card(Phrase("table.log"), body, icon="icon/list", close=self.back, to_read=True).sized(1240, 980)

    def _row(self, index: int) -> Node:
        line = self._lines[index]
        text = Label(line.text, TEXT_M, face=BOLD, lines=1 if line.detail else 2)
        words = two_lines(text, Label(line.detail, TEXT_S, SLATE) if line.detail else None)
        row = Row(log_mark(line, self._players).square(60), words.grow(), gap=18)
        return paper(row.margin(12, 3), edge=None, radius=ROUND_S)
