"""The review's screen: its tabs, its row of players, and the wait for the analyst."""

from collections.abc import Callable
from functools import cached_property, partial

from assets.phrases import Phrase
from game.core.model import Seat, Viewer
from game.core.review import Judgement, review
from game.session import coaching
from game.session.job import Job
from game.session.replay_timeline import ReplayTimeline
from scenes.app.game_ui import AnyGameUI
from scenes.app.navigator import Navigator
from scenes.app.parts.faces import portrait, with_trophy
from scenes.app.parts.menu import Menu, tabs
from scenes.app.review.chart import ChartPage
from scenes.app.review.decisions import DecisionsPage
from scenes.app.review.detail import MoveDetail
from scenes.app.review.habits import HabitsPage
from scenes.app.review.moments import MomentsPage
from scenes.app.review.parts import GAP, progress
from scenes.ui.layout import START, Column, Grid, Label, Node, Row, TellingApart, Title, two_lines
from scenes.ui.sizes import TEXT_L, TEXT_XS
from scenes.ui.theme import BOLD, SLATE
from scenes.ui.widgets import ChoiceCard, Segment

_WIDEST_PLAYER = 440
_MOMENTS = "moments"
_DECISIONS = "decisions"
_CHART = "chart"
_HABITS = "habits"


class Review(Menu):
    """`show` goes back to the debrief's table, at a stop and through a viewer's eyes."""

    def __init__(
        self, app: Navigator, game_ui: AnyGameUI, timeline: ReplayTimeline, show: Callable[[int, Viewer], None]
    ) -> None:
        super().__init__(app)
        self._game_ui = game_ui
        self._timeline = timeline
        self._show = show
        self._match = match = timeline.match
        self._job = Job(review(match, coaching.analyst_of(game_ui)), app.background)
        self._tab = _MOMENTS
        self._detail = MoveDetail(app.stack, game_ui, match.setup.players, show=self._show_move, retry=self._retry)
        self._seat = next((seat for seat in match.seats if not match.setup.players[seat - 1].bot), 1)
        self._decisions: dict[Seat, DecisionsPage] = {}
        self._habits: HabitsPage | None = None

    def update(self) -> None:
        if self._job.poll() or (self._habits and self._habits.job.poll()):
            self.stack.refresh()

    def build(self) -> Node:
        names = self._tabs().sized(1240) if self._job.done else None
        screen = self.screen(Phrase("review.title"), self._page(), beside_title=names)
        return TellingApart((player.name for player in self._match.setup.players), screen)

    def _page(self) -> Node:
        if not self._job.done:
            return progress(len(self._job.results), len(self._match.moves))
        if self._tab == _MOMENTS:
            return self._moments.build()
        if self._tab == _CHART:
            return self._chart.build()
        seats = self._match.seats
        players = Grid(*map(self._player, seats), columns=len(seats), gap=8).sized(len(seats) * _WIDEST_PLAYER, 96)
        page = (self._habits or self._decisions_of(self._seat)).build()
        return Column(players.aligned(START), page.grow(), gap=GAP)

    def _choose(self, seat: Seat, tab: str) -> None:
        self._seat = seat
        self._tab = tab
        player = self._match.setup.players[seat - 1]
        self._habits = HabitsPage(self.app, self._game_ui, player) if tab == _HABITS else None

    @cached_property
    def _moments(self) -> MomentsPage:
        return MomentsPage(self._game_ui, self._match, self._job.results, self._detail)

    @cached_property
    def _chart(self) -> ChartPage:
        return ChartPage(self._game_ui, self._timeline, self._show)

    def _decisions_of(self, seat: Seat) -> DecisionsPage:
        if seat not in self._decisions:
            own = [each for each in self._job.results if each.choosing.seat == seat]
            self._decisions[seat] = DecisionsPage(self._game_ui, self._match, seat, own, self._detail)
        return self._decisions[seat]

    def _show_move(self, judgement: Judgement) -> None:
        self._show(self._timeline.stop_before(judgement.choosing.number), judgement.choosing.seat)

    def _retry(self, judgement: Judgement) -> None:
        self.app.practise(self._match, judgement.choosing.number)

    def _tabs(self) -> Node:
        segments = [
            Segment(_MOMENTS, Phrase("review.tab.moments"), "icon/star"),
            Segment(_DECISIONS, Phrase("review.tab.decisions"), "icon/chart"),
            *([Segment(_CHART, chart[0], "icon/mask")] if (chart := self._game_ui.review().chart) else []),
            Segment(_HABITS, Phrase("review.tab.habits"), "icon/person"),
        ]
        return tabs("review.tab", segments, self._tab, partial(self._choose, self._seat))

    def _player(self, seat: Seat) -> Node:
        player = self._match.setup.players[seat - 1]
        side = self._match.sides()[seat]
        outcome = self._match.outcome
        won = outcome is not None and outcome.winner == side
        face = with_trophy(portrait(player, costume=self._game_ui.costume(seat)), won).square(64)
        words = two_lines(Title(player.name, TEXT_L), Label(self._game_ui.side(side), TEXT_XS, SLATE, face=BOLD))
        look = Row(face, words.grow(), gap=8).margin(11, 8)
        press = partial(self._choose, seat, self._tab)
        return ChoiceCard(f"review.seat.{seat}", player.name, press, look=look, chosen=seat == self._seat)
