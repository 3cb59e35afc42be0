"""The options, as controls for set-up."""

from functools import partial
from typing import Any

from assets.phrases import Phrase
from game.mayday.pieces import TRIALS, Vote
from game.mayday.rules import RULES
from game.mayday.text import words
from scenes.mayday import pieces
from scenes.ui.layout import Column, Grid, Label, Node, Panel, Paragraph, Row, Title
from scenes.ui.sizes import ROUND_M, TEXT_M, TEXT_XS, TITLE_M
from scenes.ui.theme import BOLD, PAPER, SAND, UMBER
from scenes.ui.widgets import OUTLINE, TEAL, Button, IconButton, Segment, segmented


def house_rules(options: dict[str, Any], seats: int) -> Node:
    ties = [(str(vote), Segment(vote, words.vote(vote), pieces.VOTE_ICON[vote])) for vote in Vote]
    arrows = (_arrow(options, index, seats) for index in range(len(TRIALS)))
    defaults = RULES.default_options(seats)
    standard = options["tie"] == defaults["tie"] and list(options["arrows"]) == defaults["arrows"]
    restore = Button(
        "defaults",
        Phrase("mayday.house.restore"),
        partial(options.update, defaults),
        style=OUTLINE,
        icon="icon/undo",
        size=TEXT_M,
        why_not=Phrase("mayday.house.standard") if standard else None,
    )
    return Column(
        Label(Phrase("mayday.house.tie"), face=BOLD).sized(h=32),
        segmented("tie", ties, options["tie"], choose=lambda tie: options.update(tie=tie), size=TEXT_M).sized(h=56),
        Label(Phrase("mayday.house.arrows"), face=BOLD).sized(h=32),
        Paragraph(Phrase("mayday.house.arrows_how"), TEXT_XS, UMBER, top=True).grow(),
        Grid(*arrows, columns=len(TRIALS), gap=8).sized(h=100),
        restore.sized(h=54),
        gap=5,
    )


def _arrow(options: dict[str, Any], index: int, seats: int) -> Node:
    arrows = list(options["arrows"])

    def stepper(name: str, step: int) -> Node:
        changed = [arrow + step * (at == index) for at, arrow in enumerate(arrows)]
        return IconButton(
            f"arrow.{index + 1}.{name}",
            Phrase(f"mayday.house.{name}"),
            partial(options.update, arrows=changed),
            icon=f"icon/{name}",
            style=TEAL,
            why_not=None if 1 <= changed[index] < seats else Phrase("mayday.house.range", most=seats - 1),
        )

    value = Row(stepper("minus", -1), Title(str(arrows[index]), TITLE_M, align="centre").grow(), stepper("plus", 1))
    inside = Column(Title(words.phase(TRIALS[index]), align="centre").grow(), value.sized(h=54))
    return Panel(inside.margin(6), fill=PAPER, radius=ROUND_M, edge=SAND)
