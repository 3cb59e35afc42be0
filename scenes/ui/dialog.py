"""Dialogs: a card over the dimmed scene."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from assets.phrases import Phrase
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Action
from scenes.ui.geometry import STAGE, Box
from scenes.ui.scene import Scene
from scenes.ui.scene_stack import SceneStack
from scenes.ui.sizes import EDGE_S, ROUND_XL, TEXT_L, TEXT_XL, TITLE_M
from scenes.ui.theme import AMBER, BRASS, CREAM, HEAD, INK, PLUM, Shadow
from scenes.ui.typeset import Text
from scenes.ui.widgets import MAIN, Style, button, caption, icon_button
from scenes.ui.widgets import PLUM as PLUM_BUTTON

_ANSWER, _GAP = 440, 28  # The width of an answer's button, and the room between two.


def card(
    ui: Canvas, box: Box, title: Text, icon: str | None = None, close: Action | None = None, to_read: bool = False
) -> Box:
    """Draw a dialog's frame and title. Returns the room inside. If it is only `to_read`, Enter closes it."""
    ui.rect(box, CREAM, ROUND_XL, shadow=Shadow.DEEP)
    band = box._replace(h=96)
    ui.rect(band, PLUM, (27, 27, 0, 0))
    ui.rect(Box(box.x, band.bottom, box.w, 6), AMBER)
    ui.rect(box, None, ROUND_XL, edge=BRASS, width=EDGE_S)
    caption(ui, title, band.trimmed(left=40, right=104), TITLE_M, CREAM, icon, "left", HEAD)
    if close:
        corner = Box(box.right - 82, box.y + 21, 54, 54)
        icon_button(ui, "close", corner, "icon/cross", Phrase("table.close"), close, PLUM_BUTTON, default=to_read)
    return box.trimmed(40, 130, 40, 34)


class Overlay(Scene):
    """A scene over the dimmed one beneath, which Esc closes."""

    opaque = False

    def __init__(self, stack: SceneStack) -> None:
        self.stack = stack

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


class Dialog(Overlay):
    """A message or a question. The first answer is the harmless one: it has the focus, and Esc gives it."""

    def __init__(
        self, stack: SceneStack, title: Phrase, text: Text, answers: Sequence[Answer] = (), icon: str = "icon/warning"
    ) -> None:
        super().__init__(stack)
        self.title, self.text, self.icon = title, text, icon
        self.answers = answers or (Answer("ok", Phrase("table.ok")),)

    def back(self) -> None:
        self.close_then(self.answers[0].action)

    def draw(self, ui: Canvas) -> None:
        growth = ui.text_size(TEXT_L) / 28
        lines = min(14, int(ui.measure(self.text, TEXT_L) / (860 * growth)) + 2)
        width = max(1040 * growth, len(self.answers) * (_ANSWER + _GAP) + 52)
        inside = card(ui, Box.around(STAGE.centre, width, 270 + 38 * lines * growth), self.title, self.icon)
        ui.text(self.text, inside.trimmed(bottom=100), TEXT_L, INK, lines=lines + 3)
        row = Box(inside.x, inside.bottom - 76, inside.w, 76)
        for answer, box in zip(self.answers, row.spread(len(self.answers), _ANSWER, _GAP), strict=True):
            press = partial(self.close_then, answer.action)
            button(
                ui, answer.id, box, answer.text, press, answer.style, default=answer is self.answers[0], size=TEXT_XL
            )
