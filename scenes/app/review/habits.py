"""The review's page of one player's habits over their past games."""

from collections.abc import Iterator
from contextlib import suppress

from assets.phrases import Phrase
from game.core.records import RecordError
from game.core.setup import Player
from game.core.storage import Entry, Library
from scenes.app.game_ui import AnyGameUI
from scenes.app.navigator import Navigator
from scenes.app.review.parts import draw_notice, draw_progress, meter, sheet
from scenes.flow.coaching import analyst_of, percent
from scenes.flow.habits import FEWEST_GAMES, FEWEST_OCCASIONS, HabitCount, count_habits, games_of
from scenes.flow.job import Job
from scenes.ui.canvas import Canvas
from scenes.ui.geometry import Box
from scenes.ui.sizes import ROUND_M, TEXT_L, TEXT_S, TEXT_XS, TITLE_S
from scenes.ui.theme import BOLD, BRASS, HEAD, INK, PAPER, SAND, SLATE, UMBER, Colour
from scenes.ui.typeset import Text

_HEADING_HEIGHT = 110
_FEWEST_ROWS = 5
_BARS_WIDTH, _LEGEND_WIDTH = 700, 170


class HabitsPage:
    def __init__(self, app: Navigator, game_ui: AnyGameUI, player: Player) -> None:
        self._game_ui, self._player = game_ui, player
        self._games: list[Entry] = []
        # A library of its own, since the window's must stay on the window's thread.
        library = Library(app.home, app.game_uis.games)
        self.job = Job(() if player.bot else self._count(library), app.background)

    def _count(self, library: Library) -> Iterator[list[HabitCount]]:
        """Yield the running counts after each game."""
        game_ui, name = self._game_ui, self._player.name
        self._games = games_of(name, game_ui.id, library.entries())
        counts = [HabitCount(habit) for habit in game_ui.review().habits]
        for entry in self._games if len(self._games) >= FEWEST_GAMES else ():
            with suppress(RecordError):  # Deleted or damaged since it was listed.
                counts = count_habits(name, library.open(entry.id)[0], counts, analyst_of(game_ui))
            yield counts

    def draw(self, ui: Canvas, page: Box) -> None:
        if not self.job.done:
            draw_progress(ui, page, len(self.job.results), len(self._games))
            return
        box, name, games = sheet(ui, page), self._player.name, len(self._games)
        counts = [each for last in self.job.results[-1:] for each in last if each.occasions >= FEWEST_OCCASIONS]
        if self._player.bot:
            draw_notice(ui, box, "icon/robot", Phrase("review.habits.bot"))
        elif games < FEWEST_GAMES:
            text = Phrase("review.habits.too_few", least=FEWEST_GAMES, name=name, count=games)
            draw_notice(ui, box, "icon/list", text)
        elif not counts:
            draw_notice(ui, box, "icon/list", Phrase("review.habits.no_occasions"))
        else:
            title, note = box._replace(h=_HEADING_HEIGHT - 10).rows(2)
            ui.text(Phrase("review.habits.title", name=name), title, TITLE_S, INK, HEAD)
            ui.text(Phrase("review.habits.games", count=games), note, TEXT_S, SLATE)
            rows = box.trimmed(top=_HEADING_HEIGHT).rows(max(_FEWEST_ROWS, len(counts)), 8)
            for count, row in zip(counts, rows, strict=False):
                self._draw_habit(ui, row, count)

    def _draw_habit(self, ui: Canvas, row: Box, count: HabitCount) -> None:
        ui.rect(row, PAPER, ROUND_M, edge=SAND)
        share, good = count.times / count.occasions, count.good_times / count.occasions
        inside = Box.around(row.centre, row.w - 48, 80)
        line, occasions = inside.trimmed(right=_BARS_WIDTH + 20).rows(2)
        text = Phrase("review.habits.line", habit=count.habit.text, share=percent(share), good=percent(good))
        ui.text(text, line, TEXT_L, INK, BOLD)
        ui.text(Phrase("review.habits.occasions", count=count.occasions), occasions, TEXT_XS, UMBER)
        bars: list[tuple[Text, float, Colour]] = [
            (self._player.name, share, BRASS),
            (Phrase("review.habits.good"), good, SLATE),
        ]
        for (legend, value, colour), bar in zip(bars, inside.trimmed(left=inside.w - _BARS_WIDTH).rows(2), strict=True):
            ui.text(legend, bar._replace(w=_LEGEND_WIDTH - 14), TEXT_XS, INK, BOLD, "right")
            meter(ui, bar.trimmed(left=_LEGEND_WIDTH).inset(0, 9), value, colour)
