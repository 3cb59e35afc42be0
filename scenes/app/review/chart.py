"""A game's own chart: a curve for each player beside the truth, and the moment that mattered most."""

from collections.abc import Callable
from functools import partial
from itertools import accumulate

from assets.phrases import Phrase
from game.core.model import HINDSIGHT, TABLE, View, Viewer
from game.session.coaching import percent
from game.session.game_review import Curve, Moment
from game.session.replay_timeline import ReplayTimeline
from scenes.app.game_ui import AnyGameUI
from scenes.app.parts.faces import portrait
from scenes.app.review.parts import graph_dot
from scenes.ui.layout import (
    PILL,
    Art,
    Column,
    Graph,
    Grid,
    Label,
    Node,
    Panel,
    Paragraph,
    Row,
    Stack,
    Title,
    heading,
    two_lines,
)
from scenes.ui.sizes import TEXT_L, TEXT_S, TEXT_XL, TEXT_XS
from scenes.ui.theme import BOLD, CRIMSON, SAND, SLATE, TEAL, UMBER
from scenes.ui.widgets import ChoiceCard, paper, sheet

_PLAYER_WIDTH = 300
_MOMENT_WIDTH = 670


class ChartPage:
    def __init__(self, game_ui: AnyGameUI, timeline: ReplayTimeline, show: Callable[[int, Viewer], None]) -> None:
        self._game_ui = game_ui
        self._timeline = timeline
        self._show = show
        match = timeline.match
        extras = game_ui.review()
        assert extras.chart
        self._caption = extras.chart[1]
        _, *views = accumulate((event for _, event in match.events(TABLE)), View.after, initial=match.blank_view(TABLE))
        self._curves = extras.curves(timeline.hindsight, views, match.setup.players)

    def build(self) -> Node:
        mattered = heading(Phrase("review.mattered"), UMBER, TEXT_XS).sized(_MOMENT_WIDTH).margin(right=14)
        head = Row(Paragraph(self._caption, TEXT_S, SLATE).grow(), mattered, gap=20).at_least(h=68)
        return sheet(Column(head, Grid(*map(self._row, self._curves), columns=1, gap=8).grow(), gap=8))

    def _row(self, curve: Curve) -> Node:
        match = self._timeline.match
        seat, values, truth, moment = curve
        player = match.setup.players[seat - 1]
        colour = CRIMSON if truth else TEAL
        side = Label(self._game_ui.side(match.sides()[seat]), TEXT_XS, colour, face=BOLD)
        who = Row(portrait(player).square(76), two_lines(Title(player.name, TEXT_XL), side).grow(), gap=14)
        plot = Stack(
            *(Panel(fill=SAND).sized(h=2).part(0, y, 1, 0).margin(0, -1, right=-26) for y in (0, 1)),
            Graph(values, colour),
            Panel(fill=colour, radius=PILL).square(20).pinned(1, 1 - truth).moved(26, 0),
            graph_dot(values, moment.point) if moment else None,
        )
        last = Title(Phrase("review.percent", share=percent(values[-1])), TEXT_L, colour, align="right")
        row = Row(
            who.sized(_PLAYER_WIDTH),
            plot.margin(0, 12, right=28).grow(),
            last.sized(90),
            _moment(moment).sized(_MOMENT_WIDTH),
            gap=16,
        ).margin(14, 4)
        if not moment:
            return paper(row)
        text = Phrase("review.moment", name=player.name, deed=moment.text, effect=moment.effect)
        show = partial(self._show, self._timeline.stop_of(moment.event), HINDSIGHT)
        return ChoiceCard(f"review.moment.{seat}", text, show, look=row, default=seat == 1)


def _moment(moment: Moment | None) -> Node:
    if not moment:
        return Label(Phrase("review.no_moment"), TEXT_S, UMBER)
    words = two_lines(Label(moment.text, TEXT_S, face=BOLD), Label(moment.effect, TEXT_S, SLATE))
    return Row(words.grow(), Art("icon/arrow-right", SLATE).square(30), gap=14)
