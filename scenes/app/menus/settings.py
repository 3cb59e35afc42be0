"""The settings, as a dialog over any scene."""

import math
from collections.abc import Callable

from assets.phrases import Phrase
from game.core.settings import Pace
from scenes.app.navigator import Navigator
from scenes.app.parts.menu import languages
from scenes.ui.layout import Column, Grid, Node, Paragraph, Row, Title
from scenes.ui.sizes import ROUND_L, TEXT_S, TEXT_XL, TITLE_S, TITLE_XS
from scenes.ui.theme import CREAM, PLUM, SLATE
from scenes.ui.widgets import Button, Group, Segment, Slider, disc, paper, segmented
from scenes.ui.widgets.dialog import Overlay, dialog_card

_ICONS = {
    "language": "globe",
    "fullscreen": "fullscreen",
    "large_text": "text-size",
    "volume": "speaker",
    "music": "music",
    "ambience": "wave",
    "pace": "clock",
    "memory_aids": "list",
    "notebook": "notebook",
    "read_aloud": "headphones",
}
_SAMPLE = "chip"
_CONTROL_WIDTH = 500


class SettingsScene(Overlay):
    def __init__(self, app: Navigator) -> None:
        super().__init__(app.stack)
        self._app = app

    def build(self) -> Node:
        done = Button("done", Phrase("settings.done"), self.back, icon="icon/check", size=TITLE_S, default=True)
        names = list(_ICONS)
        half = math.ceil(len(names) / 2)
        columns = (
            Grid(*map(self._setting, part), columns=1, rows=half, gap=10) for part in (names[:half], names[half:])
        )
        body = Column(Row(*(column.grow() for column in columns), gap=14).grow(), done.sized(360, 74), gap=12)
        card = dialog_card(Phrase("title.settings"), body.margin(-14, -12), icon="icon/gear", close=self.back)
        return card.sized(1880, 1050)

    def _setting(self, name: str) -> Node:
        title = Phrase(f"settings.{name}.title")
        head = Row(
            disc(f"icon/{_ICONS[name]}", PLUM, CREAM),
            Title(title, TITLE_XS).grow(),
            Group(title, self._control(name)).sized(_CONTROL_WIDTH),
            gap=14,
        )
        text = Paragraph(Phrase(f"settings.{name}.text"), TEXT_S, SLATE).margin(8, 0)
        return paper(Column(head.sized(h=64), text.grow()).margin(16, 0, top=10, bottom=2), edge=None, radius=ROUND_L)

    def _control(self, name: str) -> Node:
        settings = self._app.settings

        def change(value: object) -> None:
            self._app.change(**{name: value})

        if name == "language":
            return segmented(name, languages(), self.stack.language, choose=change)
        if name == "volume":
            return _volume(name, settings.volume, self._set_volume)
        if name == "music":
            return _volume(name, settings.music_volume, change)
        if name == "ambience":
            return _volume(name, settings.ambience_volume, self._set_ambience)
        if name == "pace":
            hints = {Pace.REDUCED: Phrase("settings.reduced_hint")}
            paces = [(pace, Segment(pace, Phrase(f"settings.paces.{pace}"), hint=hints.get(pace))) for pace in Pace]
            return segmented(name, paces, settings.pace, choose=change)
        switch = [(False, Segment("off", Phrase("settings.off"))), (True, Segment("on", Phrase("settings.on")))]
        return segmented(name, switch, getattr(settings, name), choose=change)

    def _set_volume(self, volume: int) -> None:
        self._app.change(volume=volume)
        self.stack.play(_SAMPLE)

    def _set_ambience(self, volume: int) -> None:
        self._app.change(ambience=volume)
        if not self._app.match_scene:  # A sample, until the settings close.
            self.ambience = next((each.ambience for each in self._app.game_uis.values() if each.ambience), None)


def _volume(name: str, volume: int, change: Callable[[int], None]) -> Node:
    slider = Slider(name, Phrase(f"settings.{name}.title"), level=volume, most=100, change=change, step=10)
    level = Phrase("settings.percent", volume=volume) if volume else Phrase("settings.muted")
    return Row(slider.grow(), Title(level, TEXT_XL, align="centre").sized(108), gap=12)
