"""The coach's ideas: the page that lists them, and the dialog that shows one with the game's pieces."""

from collections.abc import Callable
from functools import cache, partial

from assets.phrases import Phrase
from game.core.ideas import examples
from game.core.setup import PORTRAITS
from game.session import coaching
from game.session.coaching import Teaching
from scenes.app.game_ui import AnyGameUI, Page
from scenes.app.parts.faces import stand_in
from scenes.app.review.parts import GAP, plate
from scenes.ui.layout import Column, FirstFit, Grid, Node, Paragraph, Row, Space, heading
from scenes.ui.scene_stack import SceneStack
from scenes.ui.sizes import ROUND_M, TEXT_M, TEXT_XL, TEXT_XS
from scenes.ui.theme import BOLD, BRASS, UMBER
from scenes.ui.widgets import PLAIN, Button, paper
from scenes.ui.widgets.dialog import Overlay, dialog_card


def ideas_page(stack: SceneStack, game_ui: AnyGameUI) -> Page:
    """Make the page of How to play that leads to each idea."""

    def button(idea: str) -> Node:
        def show() -> None:
            stack.push(IdeaDialog(stack, game_ui, partial(_example, game_ui, idea)))

        return Button(f"idea.{idea}", game_ui.review().idea(idea).title, show, style=PLAIN, size=TEXT_M, radius=ROUND_M)

    def index() -> Node:
        return Grid(*map(button, examples(game_ui.game.rules)), columns=2, gap=GAP).margin(4, GAP)

    return Page(Phrase("review.ideas.title"), (Phrase("review.ideas.found"), Phrase("review.ideas.used")), index)


def teaching_button(id: str, stack: SceneStack, game_ui: AnyGameUI, teaching: Teaching) -> Node:
    """Make a button that names the idea behind a move, and shows it with cards."""

    def show() -> None:
        stack.push(IdeaDialog(stack, game_ui, lambda language: teaching))

    if not teaching.idea:
        return Button(id, Phrase("review.with_cards"), show, style=PLAIN, icon="icon/eye", size=TEXT_M)
    return Button(id, teaching.idea.title, show, style=PLAIN, icon="icon/bulb", hint=Phrase("review.ideas.open"))


class IdeaDialog(Overlay):
    """`teach` is given the language, in which an example's players are named."""

    def __init__(self, stack: SceneStack, game_ui: AnyGameUI, teach: Callable[[str], Teaching]) -> None:
        super().__init__(stack)
        self._game_ui = game_ui
        self._teach = cache(teach)

    def build(self) -> Node:
        teaching = self._teach(self.stack.language)
        words = FirstFit(*(_words(teaching, size) for size in range(TEXT_XL, TEXT_XS - 1, -2)), wraps=True)
        body = Row(plate(self._game_ui, teaching.exhibit).sized(1130), words.grow(), gap=32)
        title = teaching.idea.title if teaching.idea else Phrase("review.with_cards")
        return dialog_card(title, body, icon="icon/bulb", close=self.back, to_read=True).sized(1840, 880)


def _example(game_ui: AnyGameUI, idea: str, language: str) -> Teaching:
    players = tuple(stand_in(face, language) for face in PORTRAITS)
    return coaching.example_teaching(game_ui, players, idea)


def _words(teaching: Teaching, size: float) -> Node:
    here = Column(
        heading(Phrase("review.ideas.here"), UMBER, TEXT_XS),
        Paragraph(teaching.why, size, face=BOLD, grows=False),
        gap=6,
    )
    paragraphs = (Paragraph(text, size, grows=False) for text in (teaching.idea.paragraphs if teaching.idea else ()))
    return Column(*paragraphs, Space(), paper(here.margin(20, 14), BRASS), gap=GAP)
