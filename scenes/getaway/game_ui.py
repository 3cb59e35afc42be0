"""What Money and a Car offers to the shell. Screens are imported on first use, to keep start-up short."""

from collections.abc import Mapping
from typing import Any

from assets.phrases import Phrase
from game.core.bots import Game
from game.core.model import Decision, Seat
from game.core.setup import Player
from game.getaway.bots import BOTS
from game.getaway.pieces import TENTHS, TURNS, Card
from game.getaway.rules import RULES
from game.getaway.view import GetawayView, Step
from scenes.app.game_ui import GameUI, Lesson, Lie, LogEntry, Page, Players, Verdict
from scenes.app.screen_context import Screen, TableScreen
from scenes.getaway.dialogs.house_rules import draw_house_rules
from scenes.getaway.table.moment import GetawayContext
from scenes.getaway.text import log
from scenes.getaway.text.words import phrase, role, told
from scenes.ui import theme, widgets
from scenes.ui.canvas import Canvas
from scenes.ui.geometry import Box


class GetawayUI(GameUI[GetawayView]):
    game = Game(RULES, BOTS)
    title = Phrase("box.getaway.title")
    minutes = Phrase("box.getaway.minutes")
    dark = theme.NAVY
    style = widgets.NAVY

    def draw_logo(self, ui: Canvas, box: Box) -> None:
        first = box.part(42, 40, 400, 120)
        widgets.lettering(ui, Phrase("box.getaway.logo_first"), first, 112, theme.AMBER, [(theme.NIGHT, 4, 5)])
        widgets.heading(ui, Phrase("box.getaway.logo_second"), box.part(44, 170, 400, 60), theme.CREAM, 52)

    def role(self, seat: Seat) -> Phrase:
        return role(seat)

    def side(self, side: str) -> Phrase:
        return phrase(f"side.{side}")

    def draw_house_rules(self, ui: Canvas, box: Box, options: dict[str, Any], seats: int) -> None:
        draw_house_rules(ui, box, options)

    def table(self, context: GetawayContext) -> TableScreen[GetawayView]:
        from scenes.getaway.table.screen import GetawayTable

        return GetawayTable(context)

    def private(self, context: GetawayContext, decision: Decision) -> Screen[GetawayView]:
        from scenes.getaway.private.boxing import Boxing
        from scenes.getaway.private.hiding import Hiding
        from scenes.getaway.private.offering import Offering

        screens: dict[str, type[Screen[GetawayView]]] = {Step.HIDE: Hiding, Step.BOX: Boxing, Step.OFFER: Offering}
        return screens[decision.kind](context)

    def secrets(self, context: GetawayContext) -> Screen[GetawayView]:
        from scenes.getaway.private.my_secrets import MySecrets

        return MySecrets(context)

    def errand(self, view: GetawayView, decision: Decision, players: Players) -> Phrase:
        return told(players, f"errand.{decision.kind}")

    def log(self, view: GetawayView, players: Players) -> list[LogEntry]:
        return log.log(view, players)

    def progress(self, view: GetawayView) -> Phrase:
        return phrase("progress", turn=view.table.turn, turns=TURNS)

    def verdict(self, view: GetawayView, players: Players) -> Verdict:
        return log.verdict(view, players)

    def draw_secrets(self, ui: Canvas, box: Box, view: GetawayView, players: Players) -> None:
        from scenes.getaway.dialogs.reveal import draw_reveal

        draw_reveal(ui, box, view, players)

    def lies(self, view: GetawayView, players: Players) -> list[Lie]:
        return log.lies(view, players)

    def rematch(self, players: tuple[Player, ...]) -> tuple[Player, ...]:
        return players[::-1]

    def pages(self, options: Mapping[str, Any], seats: int) -> list[Page]:
        from scenes.getaway.dialogs.help_pages import pages

        return pages(Card(options.get("tenth", TENTHS[0])))

    def lesson(self, you: str) -> tuple[Lesson, ...]:
        from scenes.getaway.text.lesson import lesson

        return lesson(you)
