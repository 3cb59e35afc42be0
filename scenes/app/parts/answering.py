"""A move picker on a screen: it plays what is due, and leads the focus to Confirm."""

from collections.abc import Callable
from typing import Any

from assets.phrases import Phrase
from game.core.model import Move
from game.session.move_picker import MovePicker, Words
from scenes.app.parts.prompt_bar import BAR_BUTTON
from scenes.app.screen_context import ScreenContext
from scenes.ui.layout import Node
from scenes.ui.sizes import TEXT_SOFA
from scenes.ui.widgets import MAIN, Button, Style


class Answering:
    """The answer to the prompt that the screen has when this is made."""

    def __init__(
        self,
        context: ScreenContext[Any],
        at_once: Callable[[Move], bool] = lambda move: False,
        warning: Callable[[Move], Phrase | None] = lambda move: None,
    ) -> None:
        assert context.prompt
        self.context = context
        self.picker = MovePicker(context.prompt, at_once, warning)

    def pick(self, words: Words) -> None:
        if move := self.picker.pick(words):
            self.context.commands.play(move)
        else:
            self.context.stack.focus("confirm" if self.picker.move and not self.picker.warning else None)

    def confirm(self) -> None:
        if move := self.picker.confirm():
            self.context.stack.refresh()
            self.context.commands.play(move)

    def confirm_button(
        self,
        text: Phrase,
        need: Phrase,
        *,
        style: Style = MAIN,
        hint: Phrase | None = None,
        wait: Phrase | None = None,
        default: bool = False,
    ) -> Node:
        """Make the button that makes the pick final. Until there is one it says `need`, and after that any `wait`."""
        return Button(
            "confirm",
            text,
            self.confirm,
            style=style,
            icon="icon/check",
            size=TEXT_SOFA,
            hint=hint,
            why_not=wait if self.picker.move else need,
            default=default,
            guarded=True,
        ).at_least(BAR_BUTTON)
