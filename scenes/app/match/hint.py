"""The dialog that tells a lone player what good play would do."""

from concurrent.futures import Executor

from assets.phrases import Phrase
from scenes.app.review.parts import meter
from scenes.flow import coaching
from scenes.flow.game_text import AnyGameText
from scenes.flow.job import Job
from scenes.flow.snapshot import AnySnapshot
from scenes.ui.canvas import Canvas
from scenes.ui.dialog import Overlay, card
from scenes.ui.geometry import STAGE, Box
from scenes.ui.scene_stack import SceneStack
from scenes.ui.sizes import ROUND_M, TEXT_L, TEXT_S, TITLE_S
from scenes.ui.theme import BOLD, GREEN, HEAD, INK, PAPER, SAND, SLATE, UMBER

_WIDTH, _ROW, _WORDS_HEIGHT, _SHARE_WIDTH = 1360, 92, 170, 270


class HintDialog(Overlay):
    def __init__(
        self, stack: SceneStack, text: AnyGameText, snapshot: AnySnapshot, background: Executor | None
    ) -> None:
        super().__init__(stack)
        self._job = Job((coaching.hint(text, each) for each in [snapshot]), background)

    def update(self) -> None:
        if self._job.poll():
            self.stack.refresh()

    def draw(self, ui: Canvas) -> None:
        hint = next(iter(self._job.results), None)
        rows = len(hint.moves) if hint else 1
        box = Box.around(STAGE.centre, _WIDTH, 170 + rows * _ROW + _WORDS_HEIGHT)
        inside = card(ui, box, Phrase("review.hint.title"), "icon/bulb", self.back, to_read=True)
        if not hint:
            ui.text(Phrase("review.hint.thinking"), inside, TITLE_S, UMBER, HEAD, "centre")
            return
        for (label, share), row in zip(hint.moves, inside._replace(h=rows * _ROW).rows(rows, 8), strict=True):
            ui.rect(row, PAPER, ROUND_M, edge=SAND)
            ui.text(label, row.trimmed(22, 6, _SHARE_WIDTH + 40, 6), TEXT_L, INK, BOLD, lines=2)
            figure = Box(row.right - _SHARE_WIDTH - 22, row.cy - 32, _SHARE_WIDTH, 36)
            ui.text(Phrase("review.hint.share", share=coaching.percent(share)), figure, TEXT_S, GREEN, BOLD, "right")
            meter(ui, figure.part(0, 44, figure.w, 16), share, GREEN)
        words = inside.trimmed(top=rows * _ROW + 14)
        ui.text(hint.why, words.trimmed(bottom=44), TEXT_L, INK, lines=3)
        chance = Phrase("review.hint.chance", chance=coaching.percent(hint.chance))
        ui.text(chance, words.trimmed(top=words.h - 40), TEXT_S, SLATE, BOLD)
