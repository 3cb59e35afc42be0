"""The review's screen: its tabs, its row of players, and the wait for the analyst."""

from collections.abc import Callable, Iterable
from functools import cached_property, partial

from assets.phrases import Phrase
from game.core.model import Seat, Viewer
from game.core.review import Judgement, review
from scenes.app import menu_parts
from scenes.app.game_ui import AnyGameUI
from scenes.app.navigator import Navigator
from scenes.app.portraits import portrait
from scenes.app.review.chart import ChartPage
from scenes.app.review.decisions import DecisionsPage
from scenes.app.review.habits import HabitsPage
from scenes.app.review.parts import PAGE, PAGE_UNDER_PLAYERS, draw_progress
from scenes.flow import coaching
from scenes.flow.job import Job
from scenes.flow.replay_timeline import ReplayTimeline
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Widget
from scenes.ui.geometry import Box
from scenes.ui.scene import Scene
from scenes.ui.sizes import TEXT_L
from scenes.ui.theme import AMBER, BOLD, HEAD, INK, SLATE
from scenes.ui.widgets import MAIN, Segment, choice_card, segmented

_TABS = Box(980, 28, 900, 72)
_PLAYERS = PAGE._replace(h=96)
_WIDEST_PLAYER = 440
_DECISIONS, _CHART, _HABITS = "decisions", "chart", "habits"


class Review(Scene):
    """`show` goes back to the debrief's table, at a stop and through a viewer's eyes."""

    def __init__(
        self, app: Navigator, game_ui: AnyGameUI, timeline: ReplayTimeline, show: Callable[[int, Viewer], None]
    ) -> None:
        self._app, self._game_ui, self._timeline, self._show = app, game_ui, timeline, show
        self._match = match = timeline.match
        self._extras = game_ui.review()
        self._job = Job(review(match, coaching.analyst_of(game_ui)), app.background)
        self._tab = _DECISIONS
        self._seat = next((seat for seat in match.seats if not match.setup.players[seat - 1].bot), 1)
        self._decisions: dict[Seat, DecisionsPage] = {}
        self._habits: HabitsPage | None = None

    def art(self) -> Iterable[str]:
        return [menu_parts.BACKDROP, *menu_parts.art_beneath(self._app.stack, self)]

    def update(self) -> None:
        if self._job.poll() or (self._habits and self._habits.job.poll()):
            self._app.stack.refresh()

    def back(self) -> None:
        self._app.stack.pop()

    def draw(self, ui: Canvas) -> None:
        ui.tell_apart(player.name for player in self._match.setup.players)
        menu_parts.header(ui, Phrase("review.title"), self.back)
        if not self._job.done:
            draw_progress(ui, PAGE, len(self._job.results), len(self._match.moves))
            return
        self._draw_tabs(ui)
        if self._tab == _CHART:
            self._chart.draw(ui, PAGE)
            return
        self._draw_players(ui)
        (self._habits or self._decisions_of(self._seat)).draw(ui, PAGE_UNDER_PLAYERS)

    def _choose(self, seat: Seat, tab: str) -> None:
        self._seat, self._tab = seat, tab
        player = self._match.setup.players[seat - 1]
        self._habits = HabitsPage(self._app, self._game_ui, player) if tab == _HABITS else None

    @cached_property
    def _chart(self) -> ChartPage:
        return ChartPage(self._game_ui, self._timeline, self._show)

    def _decisions_of(self, seat: Seat) -> DecisionsPage:
        if seat not in self._decisions:
            own = [each for each in self._job.results if each.choosing.seat == seat]
            self._decisions[seat] = DecisionsPage(self._game_ui, self._match, seat, own, self._show_move, self._retry)
        return self._decisions[seat]

    def _show_move(self, judgement: Judgement) -> None:
        self._show(self._timeline.stop_before(judgement.choosing.number), judgement.choosing.seat)

    def _retry(self, judgement: Judgement) -> None:
        self._app.practise(self._match, judgement.choosing.number, judgement.choosing.seat)

    def _draw_tabs(self, ui: Canvas) -> None:
        tabs = [Segment(_DECISIONS, Phrase("review.tab.decisions"), "icon/chart")]
        tabs += [Segment(_CHART, self._extras.chart[0], "icon/mask")] if self._extras.chart else []
        tabs += [Segment(_HABITS, Phrase("review.tab.habits"), "icon/person")]
        options, choose = [(tab.id, tab) for tab in tabs], partial(self._choose, self._seat)
        segmented(ui, "review.tab", _TABS, options, self._tab, choose, menu_parts.ON_PLUM, MAIN)

    def _draw_players(self, ui: Canvas) -> None:
        players, sides, outcome = self._match.setup.players, self._match.sides(), self._match.outcome
        cells = _PLAYERS._replace(w=min(_PLAYERS.w, len(players) * _WIDEST_PLAYER)).columns(len(players), 8)
        for seat, (player, cell) in enumerate(zip(players, cells, strict=True), 1):
            press = partial(self._choose, seat, self._tab)
            choice_card(ui, Widget(f"review.seat.{seat}", cell, player.name, press, chosen=seat == self._seat))
            face = Box.around((cell.x + 44, cell.cy), 64)
            portrait(ui, player, face, costume=self._game_ui.costume(seat))
            name, side = cell.trimmed(84, 12, 10, 12).rows(2)
            ui.text(player.name, name, TEXT_L, INK, HEAD)
            ui.text(self._game_ui.side(sides[seat]), side, 20, SLATE, BOLD)
            if outcome and outcome.winner == sides[seat]:
                badge = Box.around((face.x + 8, face.y + 4), 32)
                ui.pill(badge, AMBER, edge=INK)
                ui.art("icon/trophy", badge.inset(7), INK)
