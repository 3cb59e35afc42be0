"""A dry run of a tree, which makes no sprite."""

from collections.abc import Callable, Iterable
from operator import methodcaller
from typing import Any

from scenes.ui.canvas import Canvas

Stroke = Callable[[Canvas], object]


def _noted(name: str) -> Any:
    def note(self: "Survey", *args: Any, **keywords: Any) -> None:
        self.strokes.append(methodcaller(name, *args, **keywords))

    return note


class Survey(Canvas):
    """Notes where a tree's keyed pictures lie, and the strokes that would draw it on a real canvas."""

    def __init__(self, like: Canvas) -> None:
        super().__init__(like.sprite_cache, like.language, like.attention, like.viewport, like.large_text)
        self.rivals = like.rivals
        self.strokes: list[Stroke] = []

    backdrop = _noted("backdrop")
    surround = _noted("surround")
    rect = _noted("rect")
    curve = _noted("curve")
    art = _noted("art")
    piece = _noted("piece")
    text = _noted("text")

    def tell_apart(self, names: Iterable[str]) -> None:
        names = list(names)
        super().tell_apart(names)
        self.strokes.append(methodcaller("tell_apart", names))
