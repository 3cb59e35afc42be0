"""A dialog that waits for the analyst's answer to one question."""

from collections.abc import Callable
from concurrent.futures import Executor
from typing import Generic, TypeVar

from assets.phrases import Phrase
from game.session.job import Job
from scenes.ui.layout import Node, Title
from scenes.ui.scene_stack import SceneStack
from scenes.ui.sizes import TITLE_S
from scenes.ui.theme import UMBER
from scenes.ui.widgets.dialog import Overlay

T = TypeVar("T")


class AnalystDialog(Overlay, Generic[T]):
    def __init__(self, stack: SceneStack, ask: Callable[[], T], background: Executor | None) -> None:
        super().__init__(stack)
        self._job = Job((each() for each in [ask]), background)

    def update(self) -> None:
        if self._job.poll():
            self.stack.refresh()

    def once_answered(self, show: Callable[[T], Node]) -> Node:
        """Show the answer or, until it has come, say that the analyst is thinking."""
        return show(self._job.results[0]) if self._job.results else thinking()


def thinking() -> Node:
    return Title(Phrase("review.hint.thinking"), TITLE_S, UMBER, align="centre")
