"""Marks controls with the pad's buttons that press them, while a pad is the device in use."""

from typing import NamedTuple

import pygame

from scenes.ui.art.shapes import Look
from scenes.ui.canvas import Canvas
from scenes.ui.geometry import STAGE, Box
from scenes.ui.input.controls import Device, Widget
from scenes.ui.sizes import EDGE_S
from scenes.ui.theme import CREAM, HEAD, NIGHT, PAPER, Shadow

_BADGE = 40


class PadButton(NamedTuple):
    glyph: str
    playstation_glyph: str
    widgets: tuple[str, ...] = ()  # The ids of the widgets that it stands for, on any screen.

    def on(self, device: Device) -> str:
        return self.playstation_glyph if device is Device.PLAYSTATION_PAD else self.glyph


_CONFIRM = PadButton("A", "icon/cross")
SHORTCUTS = {
    pygame.CONTROLLER_BUTTON_B: PadButton("B", "○", ("back", "close", "hide")),
    pygame.CONTROLLER_BUTTON_X: PadButton("X", "□", ("erase",)),
    pygame.CONTROLLER_BUTTON_Y: PadButton("Y", "△", ("help",)),
    pygame.CONTROLLER_BUTTON_START: PadButton("icon/menu", "icon/menu", ("menu", "done")),
}


def glyphs(device: Device) -> dict[str, str]:
    """Name the main buttons, for a sentence about them."""
    back, help = (SHORTCUTS[button].on(device) for button in (pygame.CONTROLLER_BUTTON_B, pygame.CONTROLLER_BUTTON_Y))
    return {"confirm": "×" if device is Device.PLAYSTATION_PAD else _CONFIRM.glyph, "back": back, "help": help}


def prompts(ui: Canvas) -> dict[str, str]:
    """Give the glyph of each widget that one button presses, by its id."""
    device = ui.attention.device
    if not device.is_pad:
        return {}
    buttons = {id: button for button in SHORTCUTS.values() for id in button.widgets}
    buttons[ui.attention.current or ""] = _CONFIRM
    return {widget.id: buttons[widget.id].on(device) for widget in ui.widgets if widget.id in buttons and _acts(widget)}


def draw_prompts(ui: Canvas) -> None:
    shown = prompts(ui)
    for widget in ui.widgets:
        if glyph := shown.get(widget.id):
            # Where the rounded corner leaves room, so that it covers no label.
            inward = min(widget.radius * 0.3, 12) - 10
            x, y = min(widget.box.right - inward, STAGE.w - _BADGE / 2), max(widget.box.y + inward, _BADGE / 2)
            draw_glyph(ui, glyph, Box.around((x, y), _BADGE))


def draw_glyph(ui: Canvas, glyph: str, box: Box) -> None:
    ui.rect(box, Look(NIGHT, box.h / 2, edge=PAPER, width=EDGE_S, shadow=Shadow.SMALL))
    if glyph.startswith("icon/"):
        ui.art(glyph, Box.around(box.centre, box.h * 0.52), CREAM)
    else:
        ui.text(glyph, box.inset(4), box.h * 0.6, CREAM, HEAD, "centre", grows=False)


def _acts(widget: Widget) -> bool:
    return bool(widget.press or widget.entry) and not widget.why_not
