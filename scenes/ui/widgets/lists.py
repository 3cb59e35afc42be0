"""Lists that scroll, and pages that turn."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from functools import partial

from assets.phrases import Phrase
from scenes.ui.canvas import Canvas
from scenes.ui.geometry import Box
from scenes.ui.layout.containers import PILL, Column, Grid, Panel, Responsive, Row, Stack
from scenes.ui.layout.node import Child, Extent, Node
from scenes.ui.theme import faded
from scenes.ui.widgets.buttons import IconButton
from scenes.ui.widgets.styles import NAVY, Style

_BAR = 48
_BAR_GAP = 18
_RAIL = 12
_SHORTEST_THUMB = 24
_ROW_GROWTH = 1.4  # With large text.


@dataclass
class ScrollPosition:
    """The first row in sight, which a scene keeps from one tree to the next."""

    first: int = 0


@dataclass(eq=False)
class ScrollList(Node):
    """As many whole rows as fit, each at least `row_height` high, with a scroll bar if there are more."""

    id: str
    position: ScrollPosition
    _: KW_ONLY
    count: int
    row: Callable[[int], Node]
    row_height: float
    gap: float = 0
    style: Style = NAVY
    head: Child = None  # It stays above the rows, and is as wide as they are.

    def draw(self, ui: Canvas, box: Box) -> None:
        head_height = self.head.extent(ui, Extent(box.w, box.h)).h + self.gap if self.head else 0
        above = box._replace(h=head_height - self.gap)
        box = box.trimmed(top=head_height)
        pitch = self.row_height * (_ROW_GROWTH if ui.large_text else 1) + self.gap
        shown = max(1, int((box.h + self.gap) / pitch))
        last = max(0, self.count - shown)
        scroll = partial(self._scroll, last)
        scroll(0)
        in_sight = range(self.position.first, min(self.count, self.position.first + shown))
        rows = Grid(*map(self.row, in_sight), columns=1, rows=shown, gap=self.gap)
        Stack(self.head).draw(ui, above.trimmed(right=_BAR + _BAR_GAP if last else 0))
        if last:
            ui.scrolls(box, scroll, box.h / shown)
        Row(rows.grow(), self._bar(shown, last) if last else None, gap=_BAR_GAP).draw(ui, box)

    def _scroll(self, last: int, rows: int) -> None:
        self.position.first = min(max(self.position.first + rows, 0), last)

    def _bar(self, shown: int, last: int) -> Node:
        first = self.position.first

        def arrow(name: str, way: int, at_end: bool) -> Node:
            return IconButton(
                f"{self.id}.{name}",
                Phrase(f"ui.{name}"),
                partial(self._scroll, last, way * shown),
                icon=f"icon/chevron-{name}",
                style=self.style,
                why_not=Phrase("ui.no_more") if at_end else None,
            ).square(_BAR)

        def rail(box: Box) -> Node:
            length = max(_SHORTEST_THUMB, box.h * shown / self.count)
            thumb = Panel(fill=self.style.fill, radius=PILL).sized(h=length).aligned(y=first / last)
            track = Panel(thumb, fill=faded(self.style.fill, 0.3), radius=PILL).sized(_RAIL)
            return Scrolling(track, partial(self._scroll, last), row=min(-0.01, (length - box.h) / last))

        ends = arrow("up", -1, at_end=not first), arrow("down", 1, at_end=first == last)
        return Column(ends[0], Responsive(rail).grow(), ends[1], gap=10).sized(_BAR)


@dataclass(eq=False)
class Scrolling(Node):
    """A tree that scrolls by wheel, page keys and pad and, given the height of a `row`, by dragging.

    If it is `paged`, a drag turns one page.
    """

    child: Node
    scroll: Callable[[int], None]
    _: KW_ONLY
    row: float = 0
    paged: bool = False

    def draw(self, ui: Canvas, box: Box) -> None:
        self.child.place(ui, box)
        ui.scrolls(box, self.scroll, self.row, self.paged)
