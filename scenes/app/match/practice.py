"""What a practice game adds to a match: a sign that says so, and the new move graded against the old."""

from concurrent.futures import Executor
from functools import partial

from assets.phrases import Phrase
from game.core.match import Match
from game.core.practice import Tries, compare_tries
from game.core.review import Judgement
from game.session import coaching
from scenes.app.game_ui import AnyGameUI
from scenes.app.review.analyst_dialog import AnalystDialog
from scenes.app.review.parts import GAP, GRADE_COLOURS, grade_tag
from scenes.ui.geometry import Box
from scenes.ui.layout import END, Column, Grid, Label, Node, Paragraph, Row, Space, Title, heading
from scenes.ui.scene_stack import SceneStack
from scenes.ui.sizes import EDGE_S, TEXT_L, TEXT_S, TEXT_XS, TITLE_S
from scenes.ui.theme import AQUA, BOLD, INK, SLATE, UMBER
from scenes.ui.widgets import Button, meter, paper, tag
from scenes.ui.widgets.dialog import dialog_card

_SIGN = Box(1690, 76, 222, 36)  # Under the tools, where no screen has words.


def practice_sign() -> Node:
    return tag(Phrase("review.practice.sign"), AQUA, INK, icon="icon/undo").aligned(END).at(_SIGN)


class TriesDialog(AnalystDialog[Tries | None]):
    def __init__(self, stack: SceneStack, game_ui: AnyGameUI, match: Match, background: Executor | None) -> None:
        super().__init__(stack, partial(compare_tries, match, coaching.analyst_of(game_ui)), background)
        self._game_ui = game_ui
        self._players = match.setup.players

    def build(self) -> Node:
        onward = Button("practice.on", Phrase("review.practice.play_on"), self.back, icon="icon/play", default=True)
        column = Column(self.once_answered(self._compared).grow(), onward.sized(420, 74), gap=GAP)
        return dialog_card(Phrase("review.practice.title"), column, icon="icon/undo").sized(1400).at_least(h=430)

    def _compared(self, tries: Tries | None) -> Node:
        if not tries:
            return Paragraph(Phrase("review.practice.unreadable"), TITLE_S, UMBER, align="centre")
        first = self._try(Phrase("review.practice.first"), tries.first)
        second = self._try(Phrase("review.practice.second"), tries.second)
        return Column(
            Title(coaching.progress_made(tries), TITLE_S, lines=2),
            Grid(first, second, columns=2, gap=GAP),
            Paragraph(coaching.comment_on_tries(self._game_ui, self._players, tries), TEXT_L),
            Paragraph(Phrase("review.practice.rules"), TEXT_XS, UMBER),
            gap=GAP,
        )

    def _try(self, title: Phrase, judgement: Judgement) -> Node:
        choosing = judgement.choosing
        colour = GRADE_COLOURS[judgement.grade][0]
        chance = Phrase("review.practice.chance", chance=coaching.percent(judgement.chance - judgement.loss))
        column = Column(
            Row(heading(title, UMBER, TEXT_S).grow(), grade_tag(judgement)),
            Paragraph(coaching.move_label(self._game_ui, self._players, choosing, choosing.played), TEXT_L, face=BOLD),
            Space(),
            Label(chance, TEXT_S, SLATE, face=BOLD),
            meter(judgement.chance - judgement.loss, colour).sized(h=20),
            gap=10,
        )
        return paper(column.margin(22, 16), colour, edge_width=EDGE_S)
