"""The question before a move that loses on the spot or names a room that is ruled out."""

from assets.phrases import Phrase
from game.getaway.text.words import phrase
from scenes.getaway.board import layout
from scenes.ui.input.controls import Action
from scenes.ui.layout import START, Column, Cover, Grid, Node, Paragraph, Stack
from scenes.ui.sizes import TEXT_SOFA
from scenes.ui.widgets import DANGER, Button
from scenes.ui.widgets.dialog import dialog_card


def warning_card(move: Phrase, warning: Phrase, *, think_again: Action, play: Action) -> Node:
    """Make it as a part of the table, so that it goes with its prompt if a phone answers first."""
    answers = Grid(
        Button("warning.no", phrase("warning.think_again"), think_again, size=TEXT_SOFA, default=True),
        Button("warning.yes", move, play, style=DANGER, size=TEXT_SOFA, guarded=True),
        columns=2,
        gap=28,
    )
    body = Column(Paragraph(warning, TEXT_SOFA).at_least(h=90), answers.sized(h=76), gap=20)
    card = dialog_card(phrase("warning.title"), body, icon="icon/warning").sized(layout.WARNING.w)
    return Stack(Cover(), card.aligned(y=START).at(layout.WARNING))
