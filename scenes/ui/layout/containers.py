"""Nodes that arrange others."""

import math
from collections.abc import Callable, Sequence
from fnmatch import fnmatchcase
from functools import reduce

from scenes.ui.art.shapes import Corners, Look
from scenes.ui.canvas import Canvas
from scenes.ui.geometry import Box
from scenes.ui.layout.node import CENTRE, NOTHING, START, Child, Extent, Node
from scenes.ui.theme import Colour, Shadow

PILL = 9999.0  # The radius that makes a box's ends round, and a square a disc.
_UNBOUNDED = 6000.0  # More room than any line of text needs.
_SLACK = 0.5  # Stage pixels, for rounding.


class Stack(Node):
    """Children on top of each other, the first at the back."""

    def __init__(self, *children: Child) -> None:
        self.children = [*filter(None, children)]

    def measure(self, ui: Canvas, room: Extent) -> Extent:
        return _largest([child.extent(ui, room) for child in self.children if not child.own_cell])

    def draw(self, ui: Canvas, box: Box) -> None:
        for child in self.children:
            child.place(ui, box)


class Panel(Stack):
    """A stack on a rounded box. The edge lies inside the box, and `fade_to` is the fill at its foot."""

    def __init__(
        self,
        *children: Child,
        fill: Colour | None = None,
        radius: float | Corners = 0,
        edge: Colour | None = None,
        edge_width: float = 2,
        dashed: bool = False,
        fade_to: Colour | None = None,
        shadow: Shadow | None = None,
    ) -> None:
        self.children = [*filter(None, children)]
        self._look = Look(fill, radius, edge, edge_width, dashed, fade_to, shadow)

    def draw(self, ui: Canvas, box: Box) -> None:
        ui.rect(box, self._look)
        for child in self.children:
            child.place(ui, box)


class _Line(Stack):
    """Children one after another, each as long as it needs and as thick as the line.

    Those that `grow` share what is left. With none, `justify` places the rest of the room.
    """

    axis: int

    def __init__(self, *children: Child, gap: float = 0, justify: float = START) -> None:
        super().__init__(*children)
        self.gap = gap
        self.justify = justify

    def measure(self, ui: Canvas, room: Extent) -> Extent:
        fixed = self._gaps()
        weights = largest_share = thickest = 0.0
        for child in self.children:
            wanted = child.length(ui, room, self.axis)
            thickest = max(thickest, child.extent(ui, room)[1 - self.axis])
            if child.weight:
                weights += child.weight
                largest_share = max(largest_share, wanted / child.weight)
            else:
                fixed += wanted
        needed = fixed + largest_share * weights
        if needed <= room[self.axis]:
            return self._extent(needed, thickest)
        # Some get less than they want, and text that wraps is thicker.
        pairs = zip(self.children, self._lengths(ui, room), strict=True)
        sizes = [child.extent(ui, self._extent(length, room[1 - self.axis])) for child, length in pairs]
        return self._extent(room[self.axis], _largest(sizes)[1 - self.axis])

    def draw(self, ui: Canvas, box: Box) -> None:
        x, y, w, h = box
        room = Extent(w, h)
        axis = self.axis
        lengths = self._lengths(ui, room)
        offset = (room[axis] - sum(lengths) - self._gaps()) * self.justify if self.justify else 0
        for child, length in zip(self.children, lengths, strict=True):
            child.place(ui, Box(x, y + offset, w, length) if axis else Box(x + offset, y, length, h))
            offset += length + self.gap

    def _lengths(self, ui: Canvas, room: Extent) -> list[float]:
        axis = self.axis
        lengths: list[float] = []
        weights = 0.0
        for child in self.children:
            weights += child.weight
            lengths.append(0 if child.weight else child.length(ui, room, axis))
        free = max(0, room[axis] - self._gaps())
        spare = free - sum(lengths)
        if spare < -_SLACK:
            return self._squeezed(lengths, free)
        if not weights:
            return lengths
        share = max(0, spare) / weights
        return [length + share * child.weight for child, length in zip(self.children, lengths, strict=True)]

    def _squeezed(self, lengths: list[float], free: float) -> list[float]:
        """Take what is missing from the children that have no size of their own, or failing that from all."""
        gives = [not child.ratio and (child.width, child.height)[self.axis] is None for child in self.children]
        giving = [length for length, does in zip(lengths, gives, strict=True) if does]
        left = free - (sum(lengths) - sum(giving))
        if left <= 0:
            return [length * free / sum(lengths) for length in lengths]
        shorter = iter(self._share_out(giving, left))
        return [next(shorter) if does else length for length, does in zip(lengths, gives, strict=True)]

    def _share_out(self, lengths: list[float], room: float) -> list[float]:
        return [length * room / sum(lengths) for length in lengths]

    def _gaps(self) -> float:
        return self.gap * max(0, len(self.children) - 1)

    def _extent(self, length: float, thickness: float) -> Extent:
        return Extent(thickness, length) if self.axis else Extent(length, thickness)


class Column(_Line):
    axis = 1


class Row(_Line):
    axis = 0

    def _share_out(self, lengths: list[float], room: float) -> list[float]:
        """Shorten the longest first, so that a long sentence wraps before a short word shrinks."""
        longest = room
        for index, length in enumerate(sorted(lengths)):
            longest = room / (len(lengths) - index)
            if length > longest:
                break
            room -= length
        return [min(length, longest) for length in lengths]


class ByNeed(Row):
    """A row that is shared out in proportion to what each child needs."""

    def draw(self, ui: Canvas, box: Box) -> None:
        for child in self.children:
            child.grow(child.extent(ui, Extent(box.w, box.h)).w)
        super().draw(ui, box)


class Grid(Stack):
    """Equal cells, filled row by row. It has at least `rows`, so that a few children need not fill it."""

    def __init__(self, *children: Child, columns: int, rows: int = 1, gap: float = 0) -> None:
        super().__init__(*children)
        self.columns = columns
        self.rows = max(rows, math.ceil(len(self.children) / columns))
        self.gap = gap

    def measure(self, ui: Canvas, room: Extent) -> Extent:
        gaps = Extent(self.gap * (self.columns - 1), self.gap * (self.rows - 1))
        cell = super().measure(ui, Extent((room.w - gaps.w) / self.columns, (room.h - gaps.h) / self.rows))
        return Extent(cell.w * self.columns + gaps.w, cell.h * self.rows + gaps.h)

    def draw(self, ui: Canvas, box: Box) -> None:
        cells = (cell for row in box.rows(self.rows, self.gap) for cell in row.columns(self.columns, self.gap))
        for child, cell in zip(self.children, cells, strict=False):
            child.place(ui, cell)


class Spread(Row):
    """A row of pieces that overlap if they must, in place of shrinking."""

    def __init__(self, *children: Child, gap: float = 0, justify: float = CENTRE) -> None:
        super().__init__(*children, gap=gap, justify=justify)

    def _squeezed(self, lengths: list[float], free: float) -> list[float]:
        self.gap -= (sum(lengths) - free) / max(1, len(lengths) - 1)
        return lengths

    def measure(self, ui: Canvas, room: Extent) -> Extent:
        sizes = [child.extent(ui, room) for child in self.children]
        return Extent(sum(size.w for size in sizes) + self._gaps(), _largest(sizes).h)


class Wrap(Stack):
    """Children in rows, with a new row whenever the next one does not fit."""

    def __init__(self, *children: Child, gap: float = 0, justify: float = START) -> None:
        super().__init__(*children)
        self.gap = gap
        self.justify = justify

    def measure(self, ui: Canvas, room: Extent) -> Extent:
        return self._rows(ui, room).extent(ui, room)

    def draw(self, ui: Canvas, box: Box) -> None:
        self._rows(ui, Extent(box.w, box.h)).place(ui, box)

    def _rows(self, ui: Canvas, room: Extent) -> Node:
        rows: list[list[Node]] = []
        left = 0.0
        for child in self.children:
            width = child.extent(ui, room).w
            if not rows or width > left + _SLACK:
                rows.append([])
                left = room.w
            rows[-1].append(child)
            left -= width + self.gap
        return Column(*(Row(*row, gap=self.gap, justify=self.justify) for row in rows), gap=self.gap)


class FirstFit(Stack):
    """The first of several arrangements that fits without shrinking, or else the last.

    One counts as too wide if it would have to wrap, unless it `wraps`. With `across_only`, height does not count.
    """

    def __init__(self, *children: Child, wraps: bool = False, across_only: bool = False) -> None:
        super().__init__(*children)
        self.wraps = wraps
        self.across_only = across_only

    def measure(self, ui: Canvas, room: Extent) -> Extent:
        return self._chosen(ui, room).extent(ui, room)

    def draw(self, ui: Canvas, box: Box) -> None:
        self._chosen(ui, Extent(box.w, box.h)).place(ui, box)

    def _chosen(self, ui: Canvas, room: Extent) -> Node:
        for child in self.children[:-1]:
            w, h = child.extent(ui, Extent(room.w if self.wraps else _UNBOUNDED, _UNBOUNDED))
            if w <= room.w + _SLACK and (self.across_only or h <= room.h + _SLACK):
                return child
        return self.children[-1]


class Responsive(Node):
    """A tree that is built once its box is known, as a card is whose corners follow its size. It asks for no room."""

    def __init__(self, build: Callable[[Box], Child]) -> None:
        self.build = build

    def draw(self, ui: Canvas, box: Box) -> None:
        Stack(self.build(box)).draw(ui, box)


class Measuring(Node):
    """A tree that is built with a way to measure nodes, as speech bubbles are that look for a free place."""

    def __init__(self, build: Callable[[Callable[[Node, Extent], Extent]], Child]) -> None:
        self.build = build

    def draw(self, ui: Canvas, box: Box) -> None:
        Stack(self.build(lambda node, room: node.extent(ui, room))).draw(ui, box)


class Around(Node):
    """A tree built round the pieces and controls before it whose keys match a pattern, where `*` is any text."""

    def __init__(self, pattern: str, build: Callable[[Box], Node]) -> None:
        self.pattern = pattern
        self.build = build

    def draw(self, ui: Canvas, box: Box) -> None:
        things = ui.landmarks | {widget.id: widget.box for widget in ui.widgets}
        if boxes := [each for key, each in things.items() if fnmatchcase(key, self.pattern)]:
            self.build(reduce(Box.joined, boxes)).place(ui, box)


def _largest(sizes: Sequence[Extent]) -> Extent:
    if len(sizes) <= 1:
        return sizes[0] if sizes else NOTHING
    return Extent(*map(max, *sizes))
