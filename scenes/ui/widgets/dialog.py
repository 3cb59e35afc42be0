"""Dialogs: a card over the dimmed scene."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from assets.phrases import Phrase
from scenes.ui.input.controls import Action
from scenes.ui.layout.containers import Column, Panel, Row
from scenes.ui.layout.node import CENTRE, Child, Node
from scenes.ui.layout.text import Caption, Paragraph
from scenes.ui.scene import Scene
from scenes.ui.scene_stack import SceneStack
from scenes.ui.sizes import EDGE_S, ROUND_XL, TEXT_L, TITLE_M
from scenes.ui.text.typeset import Text
from scenes.ui.theme import AMBER, BRASS, CREAM, PLUM, Shadow
from scenes.ui.widgets.buttons import Button, IconButton
from scenes.ui.widgets.styles import DANGER, MAIN, Style
from scenes.ui.widgets.styles import PLUM as PLUM_BUTTON

_WIDTH = 1040
_LARGE_WIDTH = 1.5  # As much wider with large text, so that a message takes as many lines.
_ANSWER = 440  # The least width of an answer's button.
_GAP = 28
_BAND = 96
_STAGE_MARGIN = 14


def dialog_card(
    title: Text,
    body: Node,
    *,
    icon: str | None = None,
    close: Action | None = None,
    to_read: bool = False,
    beside_title: Child = None,
) -> Node:
    """Make a dialog's frame, in the middle of the stage and as large as its `body` needs unless it is `sized`.

    If it is only `to_read`, Enter closes it.
    """
    cross = IconButton("close", Phrase("table.close"), close, icon="icon/cross", style=PLUM_BUTTON, default=to_read)
    head = Row(
        Caption(title, TITLE_M, CREAM, icon=icon, align="left").grow(), beside_title, cross if close else None, gap=22
    )
    inside = Column(
        Panel(head.margin(left=40, right=28), fill=PLUM, radius=(ROUND_XL, ROUND_XL, 0, 0)).sized(h=_BAND),
        Panel(fill=AMBER).sized(h=6),
        body.margin(40, 0, top=28, bottom=34).grow(),
    )
    frame = Panel(radius=ROUND_XL, edge=BRASS, edge_width=EDGE_S)
    return Panel(inside, frame, fill=CREAM, radius=ROUND_XL, shadow=Shadow.DEEP).centred().margin(_STAGE_MARGIN)


@dataclass(eq=False)
class Overlay(Scene):
    """A scene over the dimmed one beneath, which Esc closes."""

    stack: SceneStack
    opaque = False

    def back(self) -> None:
        self.stack.pop()

    def close_then(self, action: Action | None) -> None:
        self.stack.pop()
        if action:
            action()


class Answer(NamedTuple):
    id: str
    text: Phrase
    action: Action | None = None
    style: Style = MAIN


OK = Answer("ok", Phrase("table.ok"))


def no_or_yes(no: Phrase, yes: Phrase, action: Action) -> tuple[Answer, Answer]:
    """Give the answers to a question about something that cannot be undone."""
    return Answer("no", no), Answer("yes", yes, action, DANGER)


@dataclass(eq=False)
class Dialog(Overlay):
    """A message or a question. Esc gives the first answer, which is harmless, and Enter the highlighted one."""

    title: Phrase
    text: Text
    answers: Sequence[Answer] = (OK,)
    icon: str = "icon/warning"

    def back(self) -> None:
        self.close_then(self.answers[0].action)

    def build(self) -> Node:
        highlighted = next((answer for answer in self.answers if answer.style is MAIN), self.answers[0])
        buttons = (
            Button(
                answer.id,
                answer.text,
                partial(self.close_then, answer.action),
                style=answer.style,
                default=answer is highlighted,
            ).at_least(_ANSWER)
            for answer in self.answers
        )
        body = Column(Paragraph(self.text, TEXT_L).at_least(h=76), Row(*buttons, gap=_GAP, justify=CENTRE), gap=30)
        width = max(_WIDTH * (_LARGE_WIDTH if self.stack.large_text else 1), len(self.answers) * (_ANSWER + _GAP) + 52)
        return dialog_card(self.title, body, icon=self.icon).sized(width)
