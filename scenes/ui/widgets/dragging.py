"""The picture that follows the pointer while a control with `drops` is dragged."""

from collections.abc import Callable
from dataclasses import dataclass

from scenes.ui.canvas import Canvas
from scenes.ui.geometry import STAGE, Box
from scenes.ui.layout.containers import Stack
from scenes.ui.layout.node import Child, Node


@dataclass(eq=False)
class Dragged(Node):
    """The `look` of whichever control is being dragged, by its id, centred on the pointer. Put it last in the tree."""

    look: Callable[[str], Child]

    def draw(self, ui: Canvas, box: Box) -> None:
        attention = ui.attention

        def follow(frame: Canvas) -> None:
            if attention.dragged and attention.dragged_to:
                Stack(self.look(attention.dragged)).draw(frame, Box.around(attention.dragged_to, STAGE.w, STAGE.h))

        if attention.dragged:
            ui.moving(follow)
