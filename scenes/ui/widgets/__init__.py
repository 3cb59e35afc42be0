"""Buttons, choices and other controls. Each draws itself and adds its widget."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from typing import TypeVar

from assets.phrases import Phrase
from scenes.ui import theme
from scenes.ui.canvas import Align, Canvas
from scenes.ui.controls import Action, Widget
from scenes.ui.geometry import Box
from scenes.ui.sizes import EDGE_S
from scenes.ui.theme import AMBER, HEAD, INK, PAPER, SAND, UMBER, Colour, Face, Shadow, mixed
from scenes.ui.typeset import Text
from scenes.ui.widgets.selectors import Segment as Segment
from scenes.ui.widgets.styles import CORAL as CORAL
from scenes.ui.widgets.styles import DANGER as DANGER
from scenes.ui.widgets.styles import MAIN as MAIN
from scenes.ui.widgets.styles import NAVY as NAVY
from scenes.ui.widgets.styles import OUTLINE as OUTLINE
from scenes.ui.widgets.styles import PLAIN as PLAIN
from scenes.ui.widgets.styles import PLUM as PLUM
from scenes.ui.widgets.styles import TEAL as TEAL
from scenes.ui.widgets.styles import THUMB as THUMB
from scenes.ui.widgets.styles import TRACK as TRACK
from scenes.ui.widgets.styles import Style as Style

V = TypeVar("V")
# An icon and the gap after it, in ems.
_ICON_LEAD = 1.46


@contextmanager
def group(ui: Canvas, name: Text) -> Iterator[None]:
    """Name the group of the widgets added inside, since a label such as "On" means nothing when spoken alone."""
    first = len(ui.widgets)
    yield
    ui.widgets[first:] = [replace(widget, group=name) for widget in ui.widgets[first:]]


def caption(
    ui: Canvas,
    text: Text,
    box: Box,
    size: float,
    colour: Colour,
    icon: str | None = None,
    align: Align = "centre",
    face: Face = HEAD,
    spacing: float = 0,
    grows: bool = True,
) -> Box:
    """Draw a tinted icon and a line of text, aligned together. Returns the box that they fill."""
    if grows:
        size = _caption_size(ui, text, box, size, icon, face, spacing)
    lead = size * _ICON_LEAD if icon else 0
    w = min(box.w, lead + ui.measure(text, size, face, spacing, grows=False))
    both = Box(box.x + (box.w - w) * ("left", "centre", "right").index(align) / 2, box.y, w, box.h)
    if icon:
        ui.art(icon, Box.around((both.x + size * 0.52, box.cy), size * 1.04), colour)
    ui.text(text, both.trimmed(left=lead), size, colour, face, "left" if icon else align, spacing=spacing, grows=False)
    return both


def _caption_size(
    ui: Canvas, text: Text, box: Box, size: float, icon: str | None, face: Face = HEAD, spacing: float = 0
) -> float:
    lead = min(ui.text_size(size), box.h) * _ICON_LEAD if icon else 0
    return ui.grown(text, box.trimmed(left=lead), size, face, spacing)


def tag(
    ui: Canvas, text: Text, box: Box, fill: Colour, colour: Colour, icon: str | None = None, align: Align = "centre"
) -> Box:
    """Draw a pill just wide enough for its caption, within the box. Returns the pill's box."""
    size: float = max(20, round(box.h * 0.6))
    size = _caption_size(ui, text, box.inset(box.h * 0.4, box.h * 0.1), size, icon)
    w = min(box.w, ui.measure(text, size, HEAD, grows=False) + (size * _ICON_LEAD if icon else 0) + box.h * 0.8)
    pill = Box(box.x + (box.w - w) * ("left", "centre", "right").index(align) / 2, box.y, w, box.h)
    ui.pill(pill, fill, shadow=Shadow.SMALL)
    caption(ui, text, pill.inset(box.h * 0.3, 0), size, colour, icon, grows=False)
    return pill


def heading(ui: Canvas, text: Text, box: Box, colour: Colour = AMBER, size: float = 26, align: Align = "left") -> Box:
    """Draw a letter-spaced heading. Its text is written in capitals where the language has them."""
    return ui.text(text, box, size, colour, HEAD, align, spacing=size / 14)


def lettering(
    ui: Canvas,
    text: Text,
    box: Box,
    size: float,
    colour: Colour,
    shadows: Sequence[tuple[Colour, float, float]],
    face: Face = theme.LOGO,
    align: Align = "left",
) -> Box:
    """Draw a line of text over drop shadows, each given as (colour, dx, dy). Returns the box that it fills."""
    for shade, dx, dy in shadows:
        ui.text(text, box.moved(dx, dy), size, shade, face, align)
        ui.labels.pop()  # A shadow is not there to be read.
    return ui.text(text, box, size, colour, face, align)


def button_face(ui: Canvas, box: Box, style: Style, lit: bool = False, pressed: bool = False) -> Box:
    """Draw a button with nothing on it. Returns the box of its top."""
    fill = mixed(style.fill, PAPER if style.text == INK else INK, 0.3) if lit else style.fill
    if style.edge:
        ui.pill(box, PAPER if lit else fill, edge=style.edge, width=5 if lit else 3)
        return box
    ui.pill(box, mixed(style.fill, "#000000", 0.3), shadow=Shadow.CARD)
    depth = min(6, box.h * 0.07)
    top = box.trimmed(bottom=depth).moved(0, depth if pressed else -2 if lit else 0)
    ui.rect(top, mixed(fill, PAPER, 0.08), top.h / 2, fade_to=fill)
    return top


def button(
    ui: Canvas,
    id: str,
    box: Box,
    text: Text,
    press: Action,
    style: Style = MAIN,
    icon: str | None = None,
    *,
    why_not: Text | None = None,
    hint: Text | None = None,
    default: bool = False,
    guarded: bool = False,
    size: float | None = None,
) -> None:
    lit = ui.add(Widget(id, box, text, press, hint, why_not, default, guarded, radius=box.h / 2))
    size = size or min(38, max(24, round(box.h * 0.46)))
    if why_not:
        ui.pill(box, SAND)
        caption(ui, text, box.inset(box.h * 0.3, 0), size, UMBER, "icon/lock")
    else:
        top = button_face(ui, box, style, lit, ui.attention.pressed == id)
        caption(ui, text, top.inset(box.h * 0.3, 0), size, style.text, icon)


def icon_button(
    ui: Canvas,
    id: str,
    box: Box,
    icon: str,
    text: Text,
    press: Action,
    style: Style = NAVY,
    *,
    why_not: Text | None = None,
    default: bool = False,
) -> None:
    """Draw a round button with only an icon. Its text shows as its hint."""
    lit = ui.add(Widget(id, box, text, press, text, why_not, default, radius=box.h / 2))
    if why_not:
        style = Style(theme.faded(style.fill, 0.45), theme.faded(style.text, 0.45))
    elif lit:
        style = MAIN
    ui.pill(box, style.fill, edge=style.edge, shadow=None if why_not else Shadow.SMALL)
    ui.art(icon, Box.around(box.centre, box.h * 0.6), style.text)


def segmented(
    ui: Canvas,
    id: str,
    box: Box,
    options: Sequence[tuple[V, Segment]],
    chosen: V | None,
    choose: Callable[[V], object],
    track: Style = TRACK,
    thumb: Style = THUMB,
    default: bool = False,
) -> None:
    """Draw a choice of a few values, side by side. The widgets are called `id.option`."""
    ui.pill(box, track.fill, edge=track.edge)
    size: float = min(28, max(22, round(box.h * 0.46)))
    cells = box.inset(5).columns(len(options))
    size = min(_caption_size(ui, option.text, cells[0].inset(10, 4), size, option.icon) for _, option in options)
    for index, ((value, option), cell) in enumerate(zip(options, cells, strict=True)):
        on = value == chosen
        starts = default and (on or (chosen is None and not index))
        press = partial(choose, value)
        widget = Widget(f"{id}.{option.id}", cell, option.text, press, option.hint, None, starts, False, on, cell.h / 2)
        if ui.add(widget) or on:
            ui.pill(cell, thumb.fill if on else None, edge=None if on else track.text)
        caption(ui, option.text, cell.inset(10, 0), size, (thumb if on else track).text, option.icon, grows=False)


def slider(
    ui: Canvas, id: str, box: Box, text: Text, value: int, most: int, change: Callable[[int], object], step: int = 1
) -> None:
    """Draw a slider that runs from 0 to `most`."""
    reach = box.inset(-16, 0)

    def drag(share: float) -> None:
        along = (share * reach.w - 16) / box.w
        wanted = min(most, max(0, round(along * most / step) * step))
        if wanted != value:
            change(wanted)

    def nudge(way: int) -> None:
        change(min(most, max(0, value + way * step)))

    lit = ui.add(Widget(id, reach, text, radius=box.h / 2, drag=drag, nudge=nudge, value=str(value)))
    track = Box(box.x, box.cy - 6, box.w, 12)
    at = box.w * value / max(most, 1)
    ui.pill(track, mixed(SAND, UMBER, 0.3))
    if at > track.h:
        ui.pill(track._replace(w=at), INK)
    ui.pill(Box.around((box.x + at, box.cy), 40 if lit else 34), AMBER, edge=INK, width=EDGE_S, shadow=Shadow.SMALL)


class Scroller:
    """The part of a long list that is in sight, a whole row at a time."""

    def __init__(self, first: int = 0) -> None:
        self.first = first

    def window(self, ui: Canvas, id: str, box: Box, total: int, shown: int, style: Style = NAVY) -> range:
        """Return the rows to draw. If there are more, a scroll bar takes the box's last 56 pixels."""
        last = max(0, total - shown)
        self.first = min(max(self.first, 0), last)

        def scroll(rows: int) -> None:
            self.first = min(max(self.first + rows, 0), last)

        if last:
            ui.scrolls(box, scroll, box.h / shown)
            bar = box.trimmed(left=box.w - 48)
            for name, way, y, at_end in (
                ("up", -1, bar.y, not self.first),
                ("down", 1, bar.bottom - 48, self.first == last),
            ):
                why_not = Phrase("ui.no_more") if at_end else None
                page, text = partial(scroll, way * shown), Phrase(f"ui.{name}")
                icon_button(
                    ui,
                    f"{id}.{name}",
                    Box(bar.x, y, 48, 48),
                    f"icon/chevron-{name}",
                    text,
                    page,
                    style,
                    why_not=why_not,
                )
            track = bar.inset(18, 58)
            length = max(24, track.h * shown / total)
            ui.scrolls(bar.inset(0, 48), scroll, min(-0.01, (length - track.h) / last))
            ui.pill(track, theme.faded(style.fill, 0.3))
            ui.pill(Box(track.x, track.y + (track.h - length) * self.first / last, track.w, length), style.fill)
        return range(self.first, min(total, self.first + shown))


def choice_card(ui: Canvas, widget: Widget, shadow: Shadow | None = None) -> None:
    """Draw a pressable card with nothing on it."""
    marked = ui.add(widget) or widget.chosen
    ui.rect(widget.box, PAPER, widget.radius, edge=AMBER if marked else SAND, width=6 if marked else 2, shadow=shadow)
