"""Parts of a tree that mostly stay as they are from one screen to the next, and so need not be laid out again."""

from collections.abc import Callable, Hashable
from functools import cached_property
from typing import Any, TypeVarTuple

from scenes.ui.canvas import Canvas
from scenes.ui.geometry import Box
from scenes.ui.layout.containers import Stack
from scenes.ui.layout.node import Child, Extent, Node

Args = TypeVarTuple("Args")


class Kept(Node):
    """The same as `Stack(build(*args))`, but built only if it has not lately been drawn in this very box.

    `build` must be a plain function of its hashable arguments. Its tree may have controls and keyed pictures, but
    nothing that moves, and nothing that covers or looks at the rest of the screen.
    """

    def __init__(self, build: Callable[[*Args], Child], *args: *Args) -> None:
        self._build: Callable[..., Child] = build
        self._args: tuple[Any, ...] = args

    @cached_property
    def _tree(self) -> Node:
        return Stack(self._build(*self._args))

    def measure(self, ui: Canvas, room: Extent) -> Extent:
        key = self._key(ui, room)
        size: Extent | None = ui.sprite_cache.layouts.get(key)
        if size is None:
            size = self._tree.measure(ui, room)
            ui.sprite_cache.layouts.keep(key, size)
        return size

    def draw(self, ui: Canvas, box: Box) -> None:
        key = self._key(ui, box)
        part = ui.sprite_cache.layouts.get(key)
        if part and ui.replay(part):
            return
        if part := ui.record(lambda canvas: self._tree.draw(canvas, box)):
            ui.sprite_cache.layouts.keep(key, part, {blit[0] for blit in part.layers})

    def _key(self, ui: Canvas, place: Box | Extent) -> Hashable:
        return self._build, self._args, place, ui.viewport, ui.language, ui.large_text, ui.rivals
