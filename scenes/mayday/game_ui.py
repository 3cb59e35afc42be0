"""Mayday! Mayday! as the shell sees it. Screens are imported on first use, to keep start-up short."""

from collections.abc import Mapping
from typing import Any

from assets.phrases import Phrase
from game.core.bots import Game
from game.core.model import Decision
from game.mayday.bots import BOTS
from game.mayday.pieces import TILES, Phase
from game.mayday.rules import RULES
from game.mayday.view import MaydayView, Step
from scenes.app.game_ui import GameUI, Lesson, Lie, LogEntry, Page, Players, Verdict
from scenes.app.screen_context import Screen, ScreenContext, TableScreen
from scenes.mayday.dialogs import house_rules
from scenes.mayday.table import cabin
from scenes.mayday.text import words
from scenes.ui.canvas import Canvas
from scenes.ui.geometry import Box
from scenes.ui.theme import CABIN
from scenes.ui.widgets import TEAL


class MaydayUI(GameUI[MaydayView]):
    game = Game(RULES, BOTS)
    title = Phrase("box.mayday.title")
    minutes = Phrase("box.mayday.minutes")
    dark = CABIN
    style = TEAL
    votes = True

    def draw_logo(self, ui: Canvas, box: Box) -> None:
        cabin.draw_box_logo(ui, box)

    def side(self, side: str) -> Phrase:
        return Phrase(f"mayday.side.{side}")

    def draw_house_rules(self, ui: Canvas, box: Box, options: dict[str, Any], seats: int) -> None:
        house_rules.draw_house_rules(ui, box, options, seats)

    def table(self, context: ScreenContext[MaydayView]) -> TableScreen[MaydayView]:
        from scenes.mayday.table.screen import MaydayTable

        return MaydayTable(context)

    def private(self, context: ScreenContext[MaydayView], decision: Decision) -> Screen[MaydayView]:
        from scenes.mayday.private.ballot import Ballot
        from scenes.mayday.private.look import LookScreen

        return Ballot(context) if decision.kind == Step.VOTE else LookScreen(context)

    def secrets(self, context: ScreenContext[MaydayView]) -> Screen[MaydayView]:
        from scenes.mayday.private.my_secrets import MySecrets

        return MySecrets(context)

    def errand(self, view: MaydayView, decision: Decision, players: Players) -> Phrase:
        table = view.table
        if decision.kind == Step.VOTE and table.holder:
            return Phrase("mayday.errand.vote", name=words.name(players, table.holder))
        if table.phase is Phase.NEIGHBOURS and table.tiles_left(decision.seat) == TILES:
            return Phrase("mayday.errand.neighbours")
        assert table.look and table.look.position
        return Phrase("mayday.errand.look", card=words.card(table, players, table.look.target, table.look.position))

    def log(self, view: MaydayView, players: Players) -> list[LogEntry]:
        from scenes.mayday.text import log

        return log.log(view, players)

    def progress(self, view: MaydayView) -> Phrase:
        table = view.table
        return Phrase(f"mayday.progress.{table.phase}", inside=len(table.cockpit), places=table.counts.honest)

    def verdict(self, view: MaydayView, players: Players) -> Verdict:
        from scenes.mayday.text import log

        return log.verdict(view.table, players)

    def draw_secrets(self, ui: Canvas, box: Box, view: MaydayView, players: Players) -> None:
        from scenes.mayday.private import overview

        overview.draw_hindsight(ui, box, view, players)

    def lies(self, view: MaydayView, players: Players) -> list[Lie]:
        from scenes.mayday.text import log

        return log.lies(view, players)

    def pages(self, options: Mapping[str, Any], seats: int) -> list[Page]:
        from scenes.mayday.dialogs import help_pages

        return help_pages.pages(options, seats)

    def lesson(self, you: str) -> tuple[Lesson, ...]:
        from scenes.mayday.text import lesson

        return (lesson.first_flight(you),)
