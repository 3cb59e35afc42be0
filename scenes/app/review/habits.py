"""The review's page of one player's habits over their past games."""

from collections.abc import Iterator
from contextlib import suppress

from assets.phrases import Phrase
from game.core.setup import Player
from game.records import RecordError
from game.session.coaching import analyst_of, percent
from game.session.habits import FEWEST_GAMES, FEWEST_OCCASIONS, HabitCount, count_habits, games_of
from game.session.job import Job
from game.storage import Entry, Library
from scenes.app.game_ui import AnyGameUI
from scenes.app.navigator import Navigator
from scenes.app.review.parts import notice, progress
from scenes.ui.layout import Column, Grid, Label, Node, Row, Title, two_lines
from scenes.ui.sizes import TEXT_L, TEXT_S, TEXT_XS, TITLE_S
from scenes.ui.text.typeset import Text
from scenes.ui.theme import BOLD, BRASS, SLATE, UMBER, Colour
from scenes.ui.widgets import meter, paper, sheet

_FEWEST_ROWS = 5


class HabitsPage:
    def __init__(self, app: Navigator, game_ui: AnyGameUI, player: Player) -> None:
        self._game_ui = game_ui
        self._player = player
        self._games: list[Entry] = []
        # A library of its own, since the window's must stay on the window's thread.
        library = Library(app.home, app.game_uis.games)
        self.job = Job(() if player.bot else self._count(library), app.background)

    def _count(self, library: Library) -> Iterator[list[HabitCount]]:
        """Yield the running counts after each game."""
        game_ui = self._game_ui
        name = self._player.name
        self._games = games_of(name, game_ui.id, library.entries())
        counts = [HabitCount(habit) for habit in game_ui.review().habits]
        for entry in self._games if len(self._games) >= FEWEST_GAMES else ():
            with suppress(RecordError):  # Deleted or damaged since it was listed.
                counts = count_habits(name, library.open(entry.id)[0], counts, analyst_of(game_ui))
            yield counts

    def build(self) -> Node:
        return sheet(self._counted()) if self.job.done else progress(len(self.job.results), len(self._games))

    def _counted(self) -> Node:
        name = self._player.name
        games = len(self._games)
        counts = [each for last in self.job.results[-1:] for each in last if each.occasions >= FEWEST_OCCASIONS]
        if self._player.bot:
            return notice("icon/robot", Phrase("review.habits.bot"))
        if games < FEWEST_GAMES:
            return notice("icon/list", Phrase("review.habits.too_few", least=FEWEST_GAMES, name=name, count=games))
        if not counts:
            return notice("icon/list", Phrase("review.habits.no_occasions"))
        return Column(
            Title(Phrase("review.habits.title", name=name), TITLE_S),
            Label(Phrase("review.habits.games", count=games), TEXT_S, SLATE).margin(bottom=10),
            Grid(*map(self._habit, counts), columns=1, rows=_FEWEST_ROWS, gap=8).grow(),
            gap=8,
        )

    def _habit(self, count: HabitCount) -> Node:
        share = count.times / count.occasions
        good = count.good_times / count.occasions
        text = Phrase("review.habits.line", habit=count.habit.text, share=percent(share), good=percent(good))
        occasions = Label(Phrase("review.habits.occasions", count=count.occasions), TEXT_XS, UMBER)
        bars = two_lines(_bar(self._player.name, share, BRASS), _bar(Phrase("review.habits.good"), good, SLATE))
        row = Row(two_lines(Label(text, TEXT_L, face=BOLD), occasions).grow(), bars.sized(700), gap=20)
        return paper(row.margin(24, 4))


def _bar(legend: Text, share: float, colour: Colour) -> Node:
    name = Label(legend, TEXT_XS, face=BOLD, align="right").sized(156)
    return Row(name, meter(share, colour).sized(h=22).grow(), gap=14).at_least(h=40)
