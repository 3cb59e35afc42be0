"""The sign that a table is a replay, and not a game in progress."""

from assets.phrases import Phrase
from scenes.ui.layout import Node
from scenes.ui.sizes import TEXT_SOFA
from scenes.ui.theme import CRIMSON, PAPER
from scenes.ui.widgets import tag


def replay_mark() -> Node:
    return tag(Phrase("debrief.mark"), CRIMSON, PAPER, icon="icon/play", size=TEXT_SOFA).at_most(240, 60)
