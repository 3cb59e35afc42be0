"""The frame round every private screen."""

from dataclasses import dataclass
from typing import Any

from assets.phrases import Phrase
from game.core.model import Seat
from scenes.app.game_art import PRIVATE_BACKDROP
from scenes.app.match.table_controls import hint_button
from scenes.app.portraits import portrait
from scenes.app.screen_context import Screen
from scenes.flow.game_text import AnyGameText
from scenes.ui.canvas import Canvas
from scenes.ui.geometry import Box
from scenes.ui.sizes import TEXT_L, TEXT_S, TITLE_L, TITLE_S
from scenes.ui.theme import CREAM, HEAD, PLUM, SAND, Shadow
from scenes.ui.widgets import PLUM as PLUM_BUTTON
from scenes.ui.widgets import button, icon_button


@dataclass
class PrivateFrame:
    screen: Screen[Any]
    seat: Seat
    text: AnyGameText

    def draw(self, ui: Canvas) -> None:
        context = self.screen.context
        player, role = context.player(self.seat), self.text.role(self.seat)
        ui.backdrop(PRIVATE_BACKDROP)
        ui.art("app/banner", Box(520, 0, 880, 100), shadow=Shadow.CARD)
        banner = Phrase("curtain.lone_banner") if context.snapshot.lone else Phrase("curtain.banner", name=player.name)
        ui.text(banner, Box(664, 18, 592, 68), TITLE_L, PLUM, HEAD, "centre")
        ui.art("icon/lock", Box.around((622, 50), 62), PLUM)
        ui.art("icon/eye", Box.around((1298, 52), 64), PLUM)
        portrait(ui, player, Box(52, 38, 80, 80), costume=self.text.costume(self.seat))
        ui.text(player.name, Box(146, 42, 370, 44 if role else 72), TITLE_S, CREAM, HEAD)
        if role:
            ui.text(role, Box(146, 84, 370, 32), TEXT_S, SAND)
        self.screen.draw(ui)
        commands = context.commands
        hint_button(ui, context, Box(1410, 49, 56, 56), PLUM_BUTTON)
        icon_button(
            ui, "help", Box(1478, 49, 56, 56), "icon/book", Phrase("table.help"), commands.open_help, PLUM_BUTTON
        )
        text, icon = ("table", "arrow-left") if context.snapshot.lone else ("hide", "eye-closed")
        hide = Phrase(f"curtain.{text}")
        button(ui, "hide", Box(1550, 46, 318, 62), hide, commands.hide, PLUM_BUTTON, f"icon/{icon}", size=TEXT_L)
