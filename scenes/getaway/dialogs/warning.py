"""The question before a move that loses on the spot or names a room that is ruled out."""

from assets.phrases import Phrase
from scenes.getaway.table import layout
from scenes.getaway.text.words import phrase
from scenes.ui.controls import Action
from scenes.ui.dialog import dialog_card
from scenes.ui.layout.containers import Column, Grid, Stack
from scenes.ui.layout.node import START, Node
from scenes.ui.layout.pictures import Cover
from scenes.ui.layout.text import Paragraph
from scenes.ui.sizes import TEXT_XL
from scenes.ui.widgets.buttons import Button
from scenes.ui.widgets.styles import DANGER


def warning_card(move: Phrase, warning: Phrase, *, think_again: Action, play: Action) -> Node:
    """Make it as a part of the table, so that it goes with its prompt if a phone answers first."""
    answers = Grid(
        Button("warning.no", phrase("warning.think_again"), think_again, default=True),
        Button("warning.yes", move, play, style=DANGER, guarded=True),
        columns=2,
        gap=28,
    )
    body = Column(Paragraph(warning, TEXT_XL).at_least(h=90), answers.sized(h=76), gap=20)
    card = dialog_card(phrase("warning.title"), body, icon="icon/warning").sized(layout.WARNING.w)
    return Stack(Cover(), card.aligned(y=START).at(layout.WARNING))
