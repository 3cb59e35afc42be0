"""The dialog that tells a lone player what good play would do."""

from concurrent.futures import Executor
from functools import partial

from assets.phrases import Phrase
from game.session import coaching
from game.session.snapshot import AnySnapshot
from scenes.app.game_ui import AnyGameUI
from scenes.app.review.analyst_dialog import AnalystDialog
from scenes.app.review.ideas import teaching_button
from scenes.ui.layout import Column, Label, Node, Paragraph, Row, two_lines
from scenes.ui.scene_stack import SceneStack
from scenes.ui.sizes import TEXT_L, TEXT_S
from scenes.ui.theme import BOLD, GREEN, SLATE
from scenes.ui.widgets import meter, paper
from scenes.ui.widgets.dialog import dialog_card

_SHARE_WIDTH = 270


class HintDialog(AnalystDialog[coaching.Hint]):
    def __init__(
        self, stack: SceneStack, game_ui: AnyGameUI, snapshot: AnySnapshot, background: Executor | None
    ) -> None:
        super().__init__(stack, partial(coaching.hint, game_ui, snapshot), background)
        self._game_ui = game_ui

    def build(self) -> Node:
        body = self.once_answered(self._advice)
        card = dialog_card(Phrase("review.hint.title"), body, icon="icon/bulb", close=self.back, to_read=True)
        return card.sized(1360).at_least(h=430)

    def _advice(self, hint: coaching.Hint) -> Node:
        chance = Label(Phrase("review.hint.chance", chance=coaching.percent(hint.chance)), TEXT_S, SLATE, face=BOLD)
        idea = teaching_button("hint.idea", self.stack, self._game_ui, hint.teaching)
        return Column(
            *(_move(label, share) for label, share in hint.moves),
            Paragraph(hint.teaching.why, TEXT_L).margin(0, 14).grow(),
            Row(chance.grow(), idea.sized(h=64), gap=18),
            gap=8,
        )


def _move(label: Phrase, share: float) -> Node:
    figure = Label(Phrase("review.hint.share", share=coaching.percent(share)), TEXT_S, GREEN, face=BOLD, align="right")
    often = two_lines(figure, meter(share, GREEN).sized(h=16).margin(top=6)).at_least(_SHARE_WIDTH)
    row = Row(Paragraph(label, TEXT_L, face=BOLD).grow(), often, gap=18)
    return paper(row.margin(22, 14))
