"""Buttons, and the tags and discs that share their shape."""

from dataclasses import dataclass

from scenes.ui.art.shapes import Look
from scenes.ui.canvas import Canvas
from scenes.ui.geometry import Box
from scenes.ui.input.controls import Widget
from scenes.ui.layout.containers import PILL, Panel
from scenes.ui.layout.kept import Kept
from scenes.ui.layout.node import Child, Extent, Node
from scenes.ui.layout.pictures import Art
from scenes.ui.layout.text import Caption
from scenes.ui.sizes import EDGE_L, EDGE_S, TEXT_XL, TEXT_XS
from scenes.ui.text.typeset import LEADING, Text
from scenes.ui.theme import INK, PAPER, SAND, UMBER, Colour, Shadow, faded, mixed
from scenes.ui.widgets.pressable import Control
from scenes.ui.widgets.styles import MAIN, NAVY, Style

ICON_BUTTON = 54  # Across.
_DEPTH = 5  # Of the rim under a button's top.
_LIFT = 2  # Of a lit button's top.
_BUTTON_HEIGHT = 2.45  # In ems of ordinary text.
_BUTTON_END = 0.75  # The least room at each end, in ems.
_BUTTON_AIR = 0.55  # More room at each end, where there is any, in ems.


def button_face(content: Child, style: Style, *, lit: bool = False, pressed: bool = False) -> Node:
    """Make the shape of a button, with something on it."""
    fill = mixed(style.fill, PAPER if style.text == INK else INK, 0.3) if lit else style.fill
    if style.edge:
        edge_width = EDGE_L if lit else EDGE_S
        return Panel(content, fill=PAPER if lit else fill, radius=PILL, edge=style.edge, edge_width=edge_width)
    top = Panel(content, fill=mixed(fill, PAPER, 0.08), radius=PILL, fade_to=fill)
    top.margin(bottom=_DEPTH).moved(0, _DEPTH if pressed else -_LIFT if lit else 0)
    return Panel(top, fill=mixed(style.fill, "#000000", 0.3), radius=PILL, shadow=Shadow.CARD)


@dataclass(eq=False, kw_only=True)
class Button(Control):
    """A button that asks for the width of its words, and a height that suits their `size`."""

    style: Style = MAIN
    icon: str | None = None
    size: float = TEXT_XL
    radius: float = PILL

    def measure(self, ui: Canvas, room: Extent) -> Extent:
        words = _caption(self.text, self.size, INK, "icon/lock" if self.why_not else self.icon).extent(ui, room)
        air = self.size * (_BUTTON_HEIGHT - LEADING)
        return Extent(words.w + 2 * self.size * _BUTTON_AIR, words.h + air)

    def appearance(self, lit: bool, pressed: bool) -> Node:
        if self.why_not:
            return Kept(_locked, self.text, self.size)
        return Kept(_unlocked, self.text, self.size, self.icon, self.style, lit, pressed)


def _locked(text: Text, size: float) -> Node:
    return Panel(_caption(text, size, UMBER, "icon/lock"), fill=SAND, radius=PILL)


def _unlocked(text: Text, size: float, icon: str | None, style: Style, lit: bool, pressed: bool) -> Node:
    return button_face(_caption(text, size, style.text, icon), style, lit=lit, pressed=pressed)


def _caption(text: Text, size: float, colour: Colour, icon: str | None) -> Node:
    return Caption(text, size, colour, icon=icon).margin(size * _BUTTON_END, 0)


@dataclass(eq=False, kw_only=True)
class IconButton(Control):
    """A round button with only an icon. Its text shows as its hint."""

    icon: str
    style: Style = NAVY
    radius: float = PILL

    def __post_init__(self) -> None:
        self.square(ICON_BUTTON)

    def widget(self, box: Box) -> Widget:
        self.hint = self.hint or self.text
        return super().widget(box)

    def appearance(self, lit: bool, pressed: bool) -> Node:
        if self.why_not:
            return disc(self.icon, faded(self.style.fill, 0.45), faded(self.style.text, 0.45))
        style = MAIN if lit else self.style
        return disc(self.icon, style.fill, style.text, edge=style.edge, shadow=Shadow.SMALL)


def disc(
    icon: str,
    fill: Colour,
    colour: Colour,
    *,
    edge: Colour | None = None,
    edge_width: float = 2,
    shadow: Shadow | None = None,
) -> Node:
    """Make an icon on a disc, as large as its cell allows."""
    return Kept(_disc, icon, colour, Look(fill, PILL, edge, edge_width, shadow=shadow)).square()


def _disc(icon: str, colour: Colour, look: Look) -> Node:
    sign = Art(icon, colour).part(0.2, 0.2, 0.6, 0.6)
    return Panel(sign, fill=look.fill, radius=PILL, edge=look.edge, edge_width=look.width, shadow=look.shadow)


def tag(text: Text, fill: Colour, colour: Colour, *, icon: str | None = None, size: float = TEXT_XS) -> Node:
    """Make a pill just large enough for its caption, in the middle of its cell."""
    return Kept(_tag, text, fill, colour, icon, size).centred()


def _tag(text: Text, fill: Colour, colour: Colour, icon: str | None, size: float) -> Node:
    caption = Caption(text, size, colour, icon=icon).margin(size * 0.62, size * 0.12)
    return Panel(caption, fill=fill, radius=PILL, shadow=Shadow.SMALL)
