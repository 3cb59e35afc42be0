"""A game's own chart: a curve for each player beside the truth, and the moment that mattered most."""

from collections.abc import Callable
from functools import partial
from itertools import accumulate

from assets.phrases import Phrase
from game.core.model import HINDSIGHT, TABLE, View, Viewer
from scenes.app.game_ui import AnyGameUI
from scenes.app.portraits import portrait
from scenes.app.review.parts import sheet
from scenes.flow.coaching import percent
from scenes.flow.game_review import Curve
from scenes.flow.replay_timeline import ReplayTimeline
from scenes.ui import curves
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Widget
from scenes.ui.geometry import Box
from scenes.ui.sizes import EDGE_S, ROUND_M, TEXT_L, TEXT_S, TEXT_XL, TEXT_XS
from scenes.ui.theme import AMBER, BOLD, CRIMSON, HEAD, INK, PAPER, SAND, SLATE, TEAL, UMBER
from scenes.ui.widgets import choice_card, heading

_CAPTION_HEIGHT = 76
_PLAYER_WIDTH, _MOMENT_WIDTH, _FIGURE_WIDTH = 330, 620, 150


class ChartPage:
    def __init__(self, game_ui: AnyGameUI, timeline: ReplayTimeline, show: Callable[[int, Viewer], None]) -> None:
        self._game_ui, self._timeline, self._show = game_ui, timeline, show
        match, extras = timeline.match, game_ui.review()
        assert extras.chart
        self._caption = extras.chart[1]
        _, *views = accumulate((event for _, event in match.events(TABLE)), View.after, initial=match.blank_view(TABLE))
        self._curves = extras.curves(timeline.hindsight, views, match.setup.players)

    def draw(self, ui: Canvas, page: Box) -> None:
        box = sheet(ui, page)
        top = box._replace(h=_CAPTION_HEIGHT - 8)
        ui.text(self._caption, top.trimmed(right=_MOMENT_WIDTH + 20), TEXT_S, SLATE, lines=2)
        heading(ui, Phrase("review.mattered"), top.trimmed(left=top.w - _MOMENT_WIDTH), UMBER, TEXT_XS)
        for curve, row in zip(self._curves, box.trimmed(top=_CAPTION_HEIGHT).rows(len(self._curves), 8), strict=True):
            self._draw_row(ui, row, curve)

    def _draw_row(self, ui: Canvas, row: Box, curve: Curve) -> None:
        match, (seat, values, truth, moment) = self._timeline.match, curve
        player, colour = match.setup.players[seat - 1], CRIMSON if truth else TEAL
        if moment:
            text = Phrase("review.moment", name=player.name, deed=moment.text, effect=moment.effect)
            show = partial(self._show, self._timeline.stop_of(moment.event), HINDSIGHT)
            choice_card(ui, Widget(f"review.moment.{seat}", row, text, show, default=seat == 1))
        else:
            ui.rect(row, PAPER, ROUND_M, edge=SAND)
        portrait(ui, player, Box.around((row.x + 52, row.cy), 76))
        name, side = Box(row.x + 104, row.cy - 36, _PLAYER_WIDTH - 120, 72).rows(2)
        ui.text(player.name, name, TEXT_XL, INK, HEAD)
        ui.text(self._game_ui.side(match.sides()[seat]), side, TEXT_XS, colour, BOLD)

        plot = row.trimmed(_PLAYER_WIDTH, 16, _MOMENT_WIDTH + _FIGURE_WIDTH, 16)
        for y in (plot.y, plot.bottom):
            ui.rect(Box(plot.x, y - 1, plot.w + 26, 2), SAND)
        ui.curve(plot, values, colour)
        ui.pill(Box.around((plot.right + 26, plot.bottom - plot.h * truth), 20), colour)
        last = Phrase("review.percent", share=percent(values[-1]))
        ui.text(last, Box(plot.right + 44, row.y, _FIGURE_WIDTH - 60, row.h), TEXT_L, colour, HEAD, "right")

        words = Box(row.right - _MOMENT_WIDTH, row.cy - 38, _MOMENT_WIDTH - 60, 76)
        if not moment:
            ui.text(Phrase("review.no_moment"), words, TEXT_S, UMBER)
            return
        ui.pill(Box.around(curves.place(plot, values, moment.point), 22), AMBER, edge=INK, width=EDGE_S)
        deed, effect = words.rows(2)
        ui.text(moment.text, deed, TEXT_S, INK, BOLD)
        ui.text(moment.effect, effect, TEXT_S, SLATE)
        ui.art("icon/arrow-right", Box.around((row.right - 32, row.cy), 30), SLATE)
