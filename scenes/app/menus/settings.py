"""The settings, as a dialog over any scene."""

import math
from collections.abc import Callable

from assets.phrases import Phrase
from game.core.settings import Pace
from scenes.app import menu_parts
from scenes.app.navigator import Navigator
from scenes.ui.canvas import Canvas
from scenes.ui.dialog import Overlay, card
from scenes.ui.geometry import STAGE, Box
from scenes.ui.sizes import ROUND_L, TEXT_S, TEXT_XL, TITLE_XS
from scenes.ui.theme import CREAM, HEAD, INK, PAPER, PLUM, SLATE
from scenes.ui.widgets import Segment, button, group, segmented, slider

_ICONS = {
    "language": "globe",
    "fullscreen": "fullscreen",
    "large_text": "text-size",
    "volume": "speaker",
    "ambience": "wave",
    "pace": "clock",
    "memory_aids": "list",
    "notebook": "notebook",
    "read_aloud": "headphones",
}
_SAMPLE = "chip"
_CARD = Box.around(STAGE.centre, 1880, 1050)
_COLUMNS = 2
_CONTROL_WIDTH = 500


class SettingsScene(Overlay):
    def __init__(self, app: Navigator) -> None:
        super().__init__(app.stack)
        self._app = app

    def draw(self, ui: Canvas) -> None:
        inside = card(ui, _CARD, Phrase("title.settings"), "icon/gear", self.back).inset(-14, -10)
        rows = math.ceil(len(_ICONS) / _COLUMNS)
        cells = [row for column in inside.trimmed(bottom=86).columns(_COLUMNS, 14) for row in column.rows(rows, 10)]
        for (name, icon), cell in zip(_ICONS.items(), cells, strict=False):
            ui.rect(cell, PAPER, ROUND_L)
            head = cell.part(16, 12, cell.w - 32, 64)
            disc = head._replace(w=head.h)
            ui.pill(disc, PLUM)
            ui.art(f"icon/{icon}", disc.inset(13), CREAM)
            ui.text(
                Phrase(f"settings.{name}.title"), head.trimmed(78, 12, _CONTROL_WIDTH + 12, 12), TITLE_XS, INK, HEAD
            )
            ui.text(Phrase(f"settings.{name}.text"), cell.trimmed(24, 80, 16, 4), TEXT_S, SLATE, lines=2)
            with group(ui, Phrase(f"settings.{name}.title")):
                self._draw_control(ui, name, head.trimmed(left=head.w - _CONTROL_WIDTH))
        done = Box(inside.cx - 180, inside.bottom - 74, 360, 74)
        button(ui, "done", done, Phrase("settings.done"), self.back, icon="icon/check", default=True)

    def _draw_control(self, ui: Canvas, name: str, box: Box) -> None:
        settings = self._app.settings

        def change(value: object) -> None:
            self._app.change(**{name: value})

        if name == "language":
            segmented(ui, name, box, menu_parts.languages(), ui.language, change)
        elif name == "volume":
            _draw_volume(ui, name, box, settings.volume, self._set_volume)
        elif name == "ambience":
            _draw_volume(ui, name, box, settings.ambience_volume, self._set_ambience)
        elif name == "pace":
            hints = {Pace.REDUCED: Phrase("settings.reduced_hint")}
            paces = [(pace, Segment(pace, Phrase(f"settings.paces.{pace}"), hint=hints.get(pace))) for pace in Pace]
            segmented(ui, name, box, paces, settings.pace, change)
        else:
            off, on = Segment("off", Phrase("settings.off")), Segment("on", Phrase("settings.on"))
            segmented(ui, name, box, [(False, off), (True, on)], getattr(settings, name), change)

    def _set_volume(self, volume: int) -> None:
        self._app.change(volume=volume)
        self.stack.play(_SAMPLE)

    def _set_ambience(self, volume: int) -> None:
        self._app.change(ambience=volume)
        if not self._app.in_match:  # A sample, until the settings close.
            self.ambience = next((each.ambience for each in self._app.game_uis.values() if each.ambience), None)


def _draw_volume(ui: Canvas, name: str, box: Box, volume: int, change: Callable[[int], None]) -> None:
    slider(ui, name, box.trimmed(left=24, right=136), Phrase(f"settings.{name}.title"), volume, 100, change, step=10)
    level = Phrase("settings.percent", volume=volume) if volume else Phrase("settings.muted")
    ui.text(level, box.trimmed(left=box.w - 108), TEXT_XL, INK, HEAD, "centre")
