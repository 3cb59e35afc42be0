"""The frame round every private screen."""

from dataclasses import dataclass
from typing import Any

from assets.phrases import Phrase
from game.core.model import Seat
from scenes.kit.canvas import Canvas
from scenes.kit.geometry import Box
from scenes.kit.theme import CREAM, HEAD, PLUM, SAND, Shadow
from scenes.kit.widgets import PLUM as PLUM_BUTTON
from scenes.kit.widgets import button, icon_button
from scenes.shell.people import portrait
from scenes.shell.sitting import Screen

BACKDROP = "shell/backdrop-private"


@dataclass
class Booth:
    screen: Screen[Any]
    seat: Seat
    role: Phrase | None

    def draw(self, ui: Canvas) -> None:
        sitting = self.screen.sitting
        player = sitting.player(self.seat)
        ui.backdrop(BACKDROP)
        ui.art("shell/banner", Box(520, 0, 880, 100), shadow=Shadow.CARD)
        banner = Phrase("curtain.lone_banner") if sitting.lone else Phrase("curtain.banner", name=player.name)
        ui.text(banner, Box(664, 18, 592, 68), 46, PLUM, HEAD, "centre")
        ui.art("icon/lock", Box.around((622, 50), 62), PLUM)
        ui.art("icon/eye", Box.around((1298, 52), 64), PLUM)
        portrait(ui, player, Box(52, 38, 80, 80))
        ui.text(player.name, Box(146, 42, 370, 44 if self.role else 72), 36, CREAM, HEAD)
        if self.role:
            ui.text(self.role, Box(146, 84, 370, 32), 24, SAND)
        self.screen.draw(ui)
        acts = sitting.acts
        icon_button(ui, "help", Box(1478, 49, 56, 56), "icon/book", Phrase("table.help"), acts.open_help, PLUM_BUTTON)
        text, icon = ("table", "arrow-left") if sitting.lone else ("hide", "eye-closed")
        hide = Phrase(f"curtain.{text}")
        button(ui, "hide", Box(1550, 46, 318, 62), hide, acts.hide, PLUM_BUTTON, f"icon/{icon}", size=27)
