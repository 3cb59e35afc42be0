"""The frame round every private screen."""

from dataclasses import dataclass
from typing import Any

from assets.phrases import Phrase
from game.core.model import Seat
from game.session.game_text import AnyGameText
from scenes.app.parts.faces import portrait
from scenes.app.parts.toolbar import help_button, hint_button
from scenes.app.screen_context import Screen
from scenes.ui.geometry import STAGE, Box
from scenes.ui.layout import CENTRE, END, Art, Column, Label, Node, Panel, Row, Stack, Surround, Title
from scenes.ui.sizes import TEXT_L, TEXT_S, TITLE_L, TITLE_S
from scenes.ui.theme import CREAM, PLUM, SAND, Shadow
from scenes.ui.widgets import PLUM as PLUM_BUTTON
from scenes.ui.widgets import Button

_PAGE = STAGE.inset(20)
_CORNER = 22
_GLOW = "#561E39"
_HEAD = Box(52, 38, 1816, 80)
_BANNER = Box(520, 0, 880, 100)


@dataclass
class PrivateFrame:
    screen: Screen[Any]
    seat: Seat
    text: AnyGameText

    def build(self) -> Node:
        context = self.screen.context
        player = context.player(self.seat)
        role = self.text.role(self.seat)
        lone = context.snapshot.lone
        words = Phrase("curtain.lone_banner") if lone else Phrase("curtain.banner", name=player.name)
        banner = Row(
            Art("icon/lock", PLUM).square(62),
            Title(words, TITLE_L, PLUM, align="centre").grow(),
            Art("icon/eye", PLUM).square(64),
            gap=10,
        )
        name = Column(Title(player.name, TITLE_S, CREAM), Label(role, TEXT_S, SAND) if role else None, justify=CENTRE)
        who = Row(portrait(player, costume=self.text.costume(self.seat)), name, gap=14)
        hide = Button(
            "hide",
            Phrase("curtain.table" if lone else "curtain.hide"),
            context.commands.hide,
            style=PLUM_BUTTON,
            icon="icon/arrow-left" if lone else "icon/eye-closed",
            size=TEXT_L,
        )
        tools = Row(
            hint_button(context, PLUM_BUTTON),
            help_button(context.commands, PLUM_BUTTON),
            hide.sized(318, 62),
            gap=14,
            justify=END,
        )
        return Stack(
            # No backdrop, so that the curtain's is still unpacked when it falls again.
            Surround("app/hazard-tape").at(_PAGE.inset(_CORNER)),
            Panel(fill=_GLOW, fade_to=PLUM, radius=_CORNER).at(_PAGE),
            Stack(Art("app/banner").shadowed(Shadow.CARD), banner.margin(70, 12)).at(_BANNER),
            who.at(_HEAD._replace(w=_BANNER.x - _HEAD.x)),
            self.screen.build(),
            tools.at(_HEAD.trimmed(left=_BANNER.right - _HEAD.x)),
        )
