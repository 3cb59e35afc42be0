"""Controls that set a value: a few choices side by side, and a slider."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple, TypeVar

from scenes.ui.canvas import Canvas
from scenes.ui.geometry import Box
from scenes.ui.input.controls import Widget
from scenes.ui.layout.containers import PILL, ByNeed, FirstFit, Panel, Row, Stack
from scenes.ui.layout.node import Extent, Node
from scenes.ui.layout.text import Caption
from scenes.ui.sizes import EDGE_S, TEXT_L
from scenes.ui.text.typeset import Text
from scenes.ui.theme import AMBER, INK, SAND, UMBER, Shadow, mixed
from scenes.ui.widgets.meter import meter
from scenes.ui.widgets.pressable import Control, Pressable
from scenes.ui.widgets.styles import THUMB, TRACK, Style

V = TypeVar("V")

_RIM = 5  # Of the track round the segments.
_KNOB = 34
_LIT_KNOB = 40
_RAIL = 12
_REACH = 16  # Of a slider beyond the ends of its rail.


class Segment(NamedTuple):
    id: str
    text: Text
    icon: str | None = None
    hint: Text | None = None


def segmented(
    id: str,
    options: Sequence[tuple[V, Segment]],
    chosen: V | None,
    *,
    choose: Callable[[V], object],
    track: Style = TRACK,
    thumb: Style = THUMB,
    size: float = TEXT_L,
    default: bool = False,
) -> Node:
    """Make a choice of a few values, side by side. The controls are called `id.option`."""

    def look(option: Segment, on: bool, lit: bool) -> Node:
        caption = Caption(option.text, size, (thumb if on else track).text, icon=option.icon).margin(10, 8)
        if on:
            return Panel(caption, fill=thumb.fill, radius=PILL)
        return Panel(caption, radius=PILL, edge=track.text) if lit else caption

    def cells() -> list[Node]:
        return [
            Pressable(
                f"{id}.{option.id}",
                option.text,
                partial(choose, value),
                look=partial(look, option, value == chosen),
                hint=option.hint,
                default=default and (value == chosen or (chosen is None and not index)),
                chosen=value == chosen,
                radius=PILL,
            )
            for index, (value, option) in enumerate(options)
        ]

    equal = Row(*(cell.grow() for cell in cells()))
    row = FirstFit(equal, ByNeed(*cells()), across_only=True)
    return Panel(row.margin(_RIM), fill=track.fill, radius=PILL, edge=track.edge)


@dataclass(eq=False, kw_only=True)
class Slider(Control):
    """A slider that runs from 0 to `most`."""

    level: int
    most: int
    change: Callable[[int], object]
    step: int = 1
    marks: Sequence[Node] = ()  # Pinned along its rail, under the knob.
    radius: float = PILL

    def measure(self, ui: Canvas, room: Extent) -> Extent:
        return Extent(room.w, _LIT_KNOB + _REACH)

    def widget(self, box: Box) -> Widget:
        def drag(share: float) -> None:
            along = (share * box.w - _REACH) / (box.w - 2 * _REACH)
            wanted = self._within(round(along * self.most / self.step) * self.step)
            if wanted != self.level:
                self.change(wanted)

        def nudge(way: int) -> None:
            self.change(self._within(self.level + way * self.step))

        return replace(super().widget(box), drag=drag, nudge=nudge, value=str(self.level))

    def appearance(self, lit: bool, pressed: bool) -> Node:
        share = self.level / max(self.most, 1)
        knob = Panel(fill=AMBER, radius=PILL, edge=INK, edge_width=EDGE_S, shadow=Shadow.SMALL)
        return Stack(
            meter(share, INK, mixed(SAND, UMBER, 0.3)).sized(h=_RAIL),
            *self.marks,
            knob.square(_LIT_KNOB if lit else _KNOB).pinned(share, 0.5),
        ).margin(_REACH, 0)

    def _within(self, level: int) -> int:
        return min(self.most, max(0, level))
