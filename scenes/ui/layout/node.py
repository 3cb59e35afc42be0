"""The base of everything on a screen, and how it takes its place in the cell that its parent gives it."""

from collections.abc import Callable
from typing import NamedTuple, Protocol, Self

from assets.phrases import Phrase
from scenes.ui.canvas import Canvas
from scenes.ui.geometry import STAGE, Box
from scenes.ui.text.typeset import Text

START = 0.0
CENTRE = 0.5
END = 1.0


class Extent(NamedTuple):
    w: float
    h: float


NOTHING = Extent(0, 0)
_NO_MARGIN = (0, 0, 0, 0)


class Fact(Protocol):
    """One thing in a screen's description."""

    @property
    def id(self) -> str: ...

    @property
    def text(self) -> Phrase: ...


class Node:
    """A part of a screen. It fills its cell, unless it is given a size, a ratio or an alignment.

    A tree is built afresh for each drawing, so the methods that adjust a node change it and return it.
    """

    width: float | None = None
    height: float | None = None
    ratio: float | None = None
    weight: float = 0
    key: str | None = None
    own_cell: Box | Callable[[Box], Box] | None = None  # With one, it adds nothing to its stack's size.
    _adjusted = False  # Whether it may take another box than its cell.
    _least = NOTHING
    _most: Extent | None = None
    _across: float | None = None
    _down: float | None = None
    _margin: tuple[float, float, float, float] = _NO_MARGIN
    _notes: tuple[Callable[[Canvas, Box], None], ...] = ()
    _measured: dict[Extent, Extent] | None = None

    # What each kind of node defines.

    def measure(self, ui: Canvas, room: Extent) -> Extent:
        """Give the size that the content needs within the room."""
        return NOTHING

    def draw(self, ui: Canvas, box: Box) -> None:
        """Put the content in its final box."""

    # Size.

    def sized(self, w: float | None = None, h: float | None = None) -> Self:
        self.width = self.width if w is None else w
        self.height = self.height if h is None else h
        self._adjusted = True
        return self

    def at_least(self, w: float = 0, h: float = 0) -> Self:
        """Ask for this much room, even if its content needs less."""
        self._least = Extent(w, h)
        return self

    def at_most(self, w: float = STAGE.w, h: float = STAGE.h) -> Self:
        """Ask for no more room than this. Its text wraps or shrinks instead."""
        self._most = Extent(w, h)
        return self

    def square(self, side: float | None = None) -> Self:
        """Make it as wide as it is high: of that side, or else as large as its cell allows."""
        self.width = self.height = side
        return self.shaped(1)

    def shaped(self, ratio: float) -> Self:
        """Keep its width at this many times its height."""
        self.ratio = ratio
        self._adjusted = True
        return self

    def grow(self, weight: float = 1) -> Self:
        """Take a share of what the other children of a row or a column leave."""
        self.weight = weight
        return self

    def margin(
        self,
        x: float = 0,
        y: float | None = None,
        *,
        left: float = 0,
        top: float = 0,
        right: float = 0,
        bottom: float = 0,
    ) -> Self:
        """Add room around it: `x` at the sides, and `y` or as much above and below. A negative margin overhangs."""
        y = x if y is None else y
        was = self._margin
        self._margin = (was[0] + x + left, was[1] + y + top, was[2] + x + right, was[3] + y + bottom)
        self._adjusted = True
        return self

    # Place.

    def aligned(self, x: float | None = None, y: float | None = None) -> Self:
        """Take only the size that it needs on those axes, and lie from START to END of its cell."""
        self._across = self._across if x is None else x
        self._down = self._down if y is None else y
        self._adjusted = True
        return self

    def centred(self) -> Self:
        return self.aligned(CENTRE, CENTRE)

    def moved(self, dx: float, dy: float) -> Self:
        """Shift it, and leave its neighbours where they are."""
        return self.margin(left=dx, top=dy, right=-dx, bottom=-dy)

    def at(self, anchor: Box) -> Self:
        """Hang it, in a stack, on one of a board's anchors."""
        self.own_cell = anchor
        return self

    def part(self, x: float, y: float, w: float, h: float) -> Self:
        """Lay it on a part of its stack, given in shares from 0 to 1, as for a card's band."""
        self.own_cell = lambda box: box.part(x * box.w, y * box.h, w * box.w, h * box.h)
        return self

    def pinned(self, x: float, y: float) -> Self:
        """Centre it on a point of its stack, given in shares from 0 to 1, as for a badge on a corner."""
        self.own_cell = lambda box: Box.around((box.x + x * box.w, box.y + y * box.h), STAGE.w, STAGE.h)
        return self.centred()

    # Meaning.

    def keyed(self, key: str) -> Self:
        """Name it, so that a coach can point at it and, within a `Travel`, a picture moves to its new place."""
        self.key = key
        return self

    def shows(self, fact: Fact | None) -> Self:
        """Make it the picture of a fact, if there is one, whose id becomes its key."""
        if not fact:
            return self
        self._notes += (lambda ui, _: ui.facts.append((fact.id, fact.text)),)
        return self.keyed(fact.id)

    def told(self, text: Text) -> Self:
        """Give a picture the words that stand for it when the screen is read aloud."""
        self._notes += (lambda ui, box: ui.tell(text, box),)
        return self

    def covering(self) -> Self:
        """Say that it is opaque, so that the text beneath it no longer counts as readable."""
        self._notes += (Canvas.conceal,)
        return self

    # The layout pass.

    def extent(self, ui: Canvas, room: Extent) -> Extent:
        """Give the size that it asks of its parent, margin included."""
        if self._measured is None:
            self._measured = {}
        elif known := self._measured.get(room):
            return known
        left, top, right, bottom = self._margin
        w, h = room
        w, h = self._own_size(ui, w - left - right, h - top - bottom)
        size = self._measured[room] = Extent(w + left + right, h + top + bottom)
        return size

    def length(self, ui: Canvas, room: Extent, axis: int) -> float:
        """Give its extent along one axis, without measuring its content if it has a size there."""
        given = self.height if axis else self.width
        if given is None or self.ratio or self._most or self._margin is not _NO_MARGIN:
            return self.extent(ui, room)[axis]
        return max(0, min(given, room[axis]))

    def place(self, ui: Canvas, box: Box) -> None:
        if cell := self.own_cell:
            box = cell(box) if callable(cell) else cell
        if self._adjusted:
            box = self._box_in(ui, box)
        if self.key:
            ui.landmarks[self.key] = box
        for note in self._notes:
            note(ui, box)
        self.draw(ui, box)

    def _box_in(self, ui: Canvas, cell: Box) -> Box:
        left, top, right, bottom = self._margin
        x, y, room_w, room_h = cell
        room_w = room_w - left - right
        room_h = room_h - top - bottom
        across = self._across
        down = self._down
        fills_across = across is None and self.width is None and self.ratio is None
        fills_down = down is None and self.height is None and self.ratio is None
        if fills_across and fills_down:
            return Box(x + left, y + top, room_w, room_h)
        w, h = self._own_size(ui, room_w, room_h, needs_width=not fills_across, needs_height=not fills_down)
        w = room_w if fills_across else w
        h = room_h if fills_down else h
        x = x + left + (room_w - w) * (CENTRE if across is None else across)
        y = y + top + (room_h - h) * (CENTRE if down is None else down)
        return Box(x, y, w, h)

    def _own_size(
        self, ui: Canvas, w: float, h: float, needs_width: bool = True, needs_height: bool = True
    ) -> tuple[float, float]:
        """Give its size, without the margin, in a room of `w` by `h`. A side that nobody needs is not measured."""
        width = self.width
        height = self.height
        if width is not None and width < w:
            w = width
        if height is not None and height < h:
            h = height
        if w < 0 or h < 0:
            w = max(0, w)
            h = max(0, h)
        if ratio := self.ratio:
            return min(w, h * ratio), min(h, w / ratio)
        if self._most and (width is None or height is None):
            w = min(w, self._most.w)
            h = min(h, self._most.h)
        if not ((needs_width and width is None) or (needs_height and height is None)):
            return w, h
        needed_w, needed_h = self.measure(ui, Extent(w, h))
        if self._least is not NOTHING:
            needed_w = max(needed_w, self._least.w)
            needed_h = max(needed_h, self._least.h)
        return (needed_w if width is None and needed_w < w else w, needed_h if height is None and needed_h < h else h)


# None is left out, so that a child can be written as `badge if due else None`.
Child = Node | None


class Space(Node):
    """Empty room: of that length in a row or a column, or else all that is left."""

    def __init__(self, length: float | None = None) -> None:
        self._length = length or 0
        self.weight = 1 if length is None else 0

    def length(self, ui: Canvas, room: Extent, axis: int) -> float:
        return self._length
