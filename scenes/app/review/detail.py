"""One graded move, in full: its cost, the idea behind it, and the ways to see it or try it again."""

from collections.abc import Callable
from functools import cache, partial

from assets.phrases import Phrase
from game.core.review import Judgement
from game.session import coaching
from game.session.coaching import Teaching, percent
from game.session.log import Players
from scenes.app.game_ui import AnyGameUI
from scenes.app.review.ideas import teaching_button
from scenes.app.review.parts import GRADE_COLOURS, grade_tag
from scenes.ui.layout import Column, Label, Node, Paragraph, Row, Space, Stack, Title, heading
from scenes.ui.scene_stack import SceneStack
from scenes.ui.sizes import EDGE_S, TEXT_L, TEXT_M, TEXT_S, TEXT_XL, TEXT_XS
from scenes.ui.theme import AMBER, BOLD, GREEN, SLATE, UMBER, Colour
from scenes.ui.widgets import OUTLINE, Button, meter, paper, sheet

_WIDTH = 720


class MoveDetail:
    def __init__(
        self,
        stack: SceneStack,
        game_ui: AnyGameUI,
        players: Players,
        show: Callable[[Judgement], None],
        retry: Callable[[Judgement], None],
    ) -> None:
        self._stack = stack
        self._game_ui = game_ui
        self._players = players
        self._show = show
        self._retry = retry
        # Kept, since a page is drawn again at each move of the pointer, and an explanation takes the analyst time.
        self.teaching: Callable[[Judgement], Teaching] = cache(partial(coaching.teaching, game_ui, players))

    def build(self, judgement: Judgement, swing_to: float | None, pictured: bool = False) -> Node:
        """`swing_to` is the chance that came next, where that is what makes a sound move worth showing.

        It is `pictured` if the page has its exhibit already.
        """
        teaching = self.teaching(judgement)
        chance = percent(judgement.chance)
        if judgement.grade:
            figure = Phrase("review.chance_lost", chance=chance, left=chance - judgement.points)
            left = meter(judgement.chance - judgement.loss, SLATE, track=None)
            bar: Node = Stack(meter(judgement.chance, GRADE_COLOURS[judgement.grade][0]), left)
        else:
            figure = Phrase("review.chance", chance=chance)
            bar = meter(judgement.chance, SLATE)
        occasion = Title(coaching.occasion(self._game_ui, self._players, judgement), TEXT_XL, UMBER)
        idea = teaching_button("review.idea", self._stack, self._game_ui, teaching)
        words = Column(
            Row(occasion.grow(), grade_tag(judgement), gap=10),
            Title(teaching.exhibit.moves[0].label, TEXT_L, lines=2),
            Label(figure, TEXT_S, SLATE, face=BOLD),
            bar.sized(h=16),
            idea.sized(h=60).margin(0, 6) if teaching.idea or (judgement.grade and not pictured) else None,
            Paragraph(teaching.why, TEXT_M, top=True),
            Space(),
            _note(judgement, teaching, swing_to),
            gap=8,
        )
        return sheet(Column(words.grow(), self._buttons(judgement).sized(h=70), gap=12)).sized(_WIDTH)

    def _buttons(self, judgement: Judgement) -> Node:
        show = Button("review.show", Phrase("review.show"), partial(self._show, judgement), style=OUTLINE, size=TEXT_M)
        hint = Phrase("review.retry_hint")
        retry = Button("review.retry", Phrase("review.retry"), partial(self._retry, judgement), size=TEXT_M, hint=hint)
        return Row(show.grow(), retry.grow(), gap=12)


def _note(judgement: Judgement, teaching: Teaching, swing_to: float | None) -> Node:
    """Give the better move or, for a sound one that is singled out, say why it is."""
    if judgement.grade:
        return _framed(Phrase("review.better"), teaching.exhibit.moves[-1].label, edge=GREEN, ink=GREEN)
    before = percent(judgement.chance)
    after = before if swing_to is None else percent(swing_to)
    if after == before:
        return Paragraph(Phrase("review.estimates"), TEXT_XS, UMBER)
    text = Phrase(f"review.swing.{'up' if after > before else 'down'}", before=before, after=after)
    return _framed(Phrase("review.swing.title"), text, edge=AMBER, ink=UMBER)


def _framed(title: Phrase, text: Phrase, *, edge: Colour, ink: Colour) -> Node:
    words = Column(heading(title, ink, TEXT_XS), Paragraph(text, TEXT_M, face=BOLD)).margin(18, 10)
    return paper(words, edge, edge_width=EDGE_S)
