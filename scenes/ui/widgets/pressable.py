"""What makes a part of a tree a control. Focus travels in the order of the tree."""

from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass, replace
from functools import cached_property

from scenes.ui.canvas import Canvas
from scenes.ui.geometry import Box
from scenes.ui.input.controls import Action, Widget
from scenes.ui.layout.containers import Panel, Stack
from scenes.ui.layout.node import Child, Extent, Node
from scenes.ui.sizes import EDGE_XL, ROUND_M
from scenes.ui.text.typeset import Text
from scenes.ui.theme import AMBER, PAPER, SAND, Shadow


@dataclass(eq=False)
class Control(Node):
    """Something that can be pointed at, focused and pressed. `Widget` says what each field means."""

    id: str
    text: Text
    press: Action | None = None
    _: KW_ONLY
    hint: Text | None = None
    why_not: Text | None = None
    default: bool = False
    guarded: bool = False
    chosen: bool = False
    radius: float = ROUND_M
    group: Text | None = None
    value: Text | None = None
    secret: bool = False
    drops: Mapping[str, Action] | None = None

    def appearance(self, lit: bool, pressed: bool) -> Node:
        """Build what is seen of it. It is `lit` while hovered or focused, and keeps its size either way."""
        raise NotImplementedError

    def measure(self, ui: Canvas, room: Extent) -> Extent:
        return self._at_rest.extent(ui, room)

    def draw(self, ui: Canvas, box: Box) -> None:
        lit = ui.add(self.widget(box))
        pressed = ui.attention.pressed == self.id
        (self.appearance(lit, pressed) if lit or pressed else self._at_rest).place(ui, box)

    @cached_property
    def _at_rest(self) -> Node:
        return self.appearance(lit=False, pressed=False)

    def widget(self, box: Box) -> Widget:
        return Widget(
            id=self.id,
            box=box,
            text=self.text,
            press=self.press,
            hint=self.hint,
            why_not=self.why_not,
            default=self.default,
            guarded=self.guarded,
            chosen=self.chosen,
            radius=min(self.radius, box.w / 2, box.h / 2),
            group=self.group,
            value=self.value,
            secret=self.secret,
            drops=self.drops,
        )


@dataclass(eq=False, kw_only=True)
class Pressable(Control):
    """A control of any `look`: a tree, or a function from whether it is lit to a tree. With no `press` it explains."""

    look: Child | Callable[[bool], Child] = None

    def appearance(self, lit: bool, pressed: bool) -> Node:
        return Stack(self.look(lit) if callable(self.look) else self.look)


@dataclass(eq=False, kw_only=True)
class ChoiceCard(Pressable):
    """A pressable sheet of paper, outlined while it is lit or chosen."""

    shadow: Shadow | None = None

    def appearance(self, lit: bool, pressed: bool) -> Node:
        marked = lit or self.chosen
        return Panel(
            super().appearance(lit, pressed),
            fill=PAPER,
            radius=self.radius,
            edge=AMBER if marked else SAND,
            edge_width=EDGE_XL if marked else 2,
            shadow=self.shadow,
        )


class Group(Stack):
    """Controls that are spoken under one name, since a label such as "On" means nothing alone.

    The focus enters at the control called `first`, if there is one, and comes to those before it last.
    """

    def __init__(self, name: Text, *children: Child, first: str | None = None) -> None:
        super().__init__(*children)
        self.name = name
        self.first = first

    def draw(self, ui: Canvas, box: Box) -> None:
        before = len(ui.widgets)
        super().draw(ui, box)
        own = [replace(widget, group=self.name) for widget in ui.widgets[before:]]
        entry = next((index for index, widget in enumerate(own) if widget.id == self.first), 0)
        ui.widgets[before:] = own[entry:] + own[:entry]
