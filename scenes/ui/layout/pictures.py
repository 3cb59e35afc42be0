"""Art, cached pieces, and what lies behind or over a whole screen."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Self, TypeVarTuple

from scenes.ui.art.rasterising import natural_size, shifted
from scenes.ui.canvas import FLAT, Canvas, Pose
from scenes.ui.geometry import Box, Point
from scenes.ui.layout.node import Extent, Node
from scenes.ui.theme import NIGHT, Colour, Shadow

Args = TypeVarTuple("Args")


class Picture(Node):
    """One sprite, which is cheap to move, turn, flip and fade."""

    shadow: Shadow | None = None
    pose: Pose = FLAT

    def posed(self, pose: Pose) -> Self:
        self.pose = pose
        return self

    def shadowed(self, shadow: Shadow | None) -> Self:
        self.shadow = shadow
        return self

    def draw(self, ui: Canvas, box: Box) -> None:
        if not (self.key and ui.departs(self.key, box, self.pose, self.paint)):
            self.paint(ui, box, self.pose)

    def paint(self, ui: Canvas, box: Box, pose: Pose) -> None:
        raise NotImplementedError


@dataclass(eq=False)
class Art(Picture):
    """assets/art/NAME.svg, as large as fits in its box. `tint` colours a white icon."""

    name: str
    tint: Colour | None = None

    def measure(self, ui: Canvas, room: Extent) -> Extent:
        w, h = natural_size(self.name)
        zoom = min(room.w / w, room.h / h)
        if self.width is None and self.height is None:
            zoom = min(zoom, 1)
        return Extent(w * zoom, h * zoom)

    def paint(self, ui: Canvas, box: Box, pose: Pose) -> None:
        ui.art(self.name, box, self.tint, shadow=self.shadow, pose=pose)


class Piece(Picture):
    """The tree `build(*args)` as one sprite, which is built only if it is not in the cache. It asks for no room.

    `build` must be a plain function of its hashable arguments. Its tree stays inside its box, whose corner is at
    (0, 0), and has no controls. To animate its size, keep the box's and change the pose's zoom.
    """

    def __init__(self, build: Callable[[*Args], Node], *args: *Args) -> None:
        self._build: Callable[..., Node] = build
        self._args: tuple[Any, ...] = args

    def paint(self, ui: Canvas, box: Box, pose: Pose) -> None:
        ui.piece(_build_and_place, box, self._build, self._args, shadow=self.shadow, pose=pose)


class StandIn(Picture):
    """The place from which the picture of that key sets off, in a tree that does not show it."""

    def __init__(self, key: str) -> None:
        self.key = key

    def paint(self, ui: Canvas, box: Box, pose: Pose) -> None:
        pass


def _build_and_place(ui: Canvas, box: Box, build: Callable[..., Node], args: tuple[Any, ...]) -> None:
    build(*args).place(ui, box)


@dataclass(eq=False)
class Backdrop(Node):
    """Art that fills the whole window, whatever its shape. A `shift` keeps it in line with a board that has moved.

    One that is `passing` is soon followed by the backdrop that came before it, which is made ready meanwhile.
    """

    name: str
    shift: Point = (0, 0)
    passing: bool = False

    def draw(self, ui: Canvas, box: Box) -> None:
        ui.backdrop(shifted(self.name, self.shift))
        ui.passing = self.passing


@dataclass(eq=False)
class Surround(Node):
    """Opaque art that is repeated over all of the window but its own box, which something else must fill."""

    name: str

    def draw(self, ui: Canvas, box: Box) -> None:
        ui.surround(self.name, box)


@dataclass(eq=False)
class Cover(Node):
    """A shade that puts all before it out of reach."""

    opacity: float = 0.72
    colour: Colour = NIGHT

    def draw(self, ui: Canvas, box: Box) -> None:
        ui.cover(self.opacity, self.colour)


@dataclass(eq=False)
class Graph(Node):
    """A line through evenly spaced values, from 0 at its foot to 1 at its top."""

    values: tuple[float, ...]
    colour: Colour

    def draw(self, ui: Canvas, box: Box) -> None:
        ui.curve(box, self.values, self.colour)
