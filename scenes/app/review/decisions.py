"""The review of one player's decisions: the graph of their chance, the list, and the one chosen."""

from collections.abc import Sequence
from functools import partial

from assets.phrases import Phrase
from game.core.match import Match
from game.core.model import Seat
from game.core.review import Judgement, turning_points
from game.session import coaching
from game.session.coaching import percent
from scenes.app.game_ui import AnyGameUI
from scenes.app.review.detail import MoveDetail
from scenes.app.review.parts import GAP, grade_mark, graph_dot, notice
from scenes.ui.art import curves
from scenes.ui.geometry import Box
from scenes.ui.layout import PILL, Column, Graph, Label, Node, Panel, Responsive, Row, Space, Stack, Title
from scenes.ui.sizes import TEXT_L, TEXT_M, TEXT_S, TEXT_XS, TITLE_XS
from scenes.ui.theme import AMBER, BOLD, INK, PAPER, SAND, SLATE, UMBER, Shadow
from scenes.ui.widgets import PLUM as PLUM_BUTTON
from scenes.ui.widgets import ChoiceCard, Pressable, ScrollList, ScrollPosition, sheet

_MARK = 60


class DecisionsPage:
    def __init__(
        self, game_ui: AnyGameUI, match: Match, seat: Seat, judgements: Sequence[Judgement], detail: MoveDetail
    ) -> None:
        self._match = match
        self._seat = seat
        self._judgements = judgements
        self._detail = detail
        players = match.setup.players
        self._name = players[seat - 1].name
        self._played = [coaching.move_label(game_ui, players, j.choosing, j.choosing.played) for j in judgements]
        self._occasions = [coaching.occasion(game_ui, players, each) for each in judgements]
        self._turning_points = turning_points(judgements)
        self._position = ScrollPosition()
        self._reveal(max(range(len(judgements)), key=lambda at: judgements[at].loss, default=0))

    def build(self) -> Node:
        count = len(self._judgements)
        if not count:
            return sheet(notice("icon/chart", Phrase("review.no_moves", name=self._name)))
        moves = ScrollList(
            "review.moves", self._position, count=count, row=self._row, row_height=76, gap=6, style=PLUM_BUTTON
        )
        left = Column(sheet(self._graph()).sized(h=420), sheet(moves).grow(), gap=GAP)
        chosen, *later = self._judgements[self._at :]
        swung = later and chosen.choosing.number in self._turning_points
        return Row(left.grow(), self._detail.build(chosen, later[0].chance if swung else None), gap=GAP)

    def _choose(self, at: int) -> None:
        self._at = at

    def _reveal(self, at: int) -> None:
        self._at = at
        self._position.first = at - 1

    def _graph(self) -> Node:
        outcome = self._match.outcome
        values = tuple(each.chance for each in self._judgements)
        values += (float(outcome.winner == self._match.sides()[self._seat]) if outcome else values[-1],)
        tally = Label(coaching.tally(self._judgements), TEXT_S, SLATE, face=BOLD, align="right")
        plot = Stack(
            *map(_grid_line, (0, 0.5, 1)),
            Graph(values, SLATE),
            Panel(fill=AMBER, radius=2).part(self._at / (len(values) - 1), 0, 0, 1).margin(-2, 0),
            graph_dot(values, self._at),
            Responsive(partial(self._marks, values)),
        )
        head = Row(Title(Phrase("review.graph", name=self._name), TITLE_XS), Space(), tally, gap=GAP)
        return Column(head, plot.margin(left=110, top=40, right=_MARK / 2, bottom=_MARK / 2).grow())

    def _marks(self, values: tuple[float, ...], plot: Box) -> Node:
        """Mark the turning points, the costliest first. One that would cover another is left to the list."""
        placed = dict[int, Box]()
        for at, each in sorted(enumerate(self._judgements), key=lambda pair: -pair[1].loss):
            box = Box.around(curves.place(plot, values, at), _MARK)
            if each.choosing.number in self._turning_points and not any(map(box.overlaps, placed.values())):
                placed[at] = box
        return Stack(*(self._turning_point(at).at(box) for at, box in sorted(placed.items())))

    def _turning_point(self, at: int) -> Node:
        each = self._judgements[at]

        def look(lit: bool) -> Node:
            fill = AMBER if lit or at == self._at else PAPER
            return Panel(
                grade_mark(each.grade, "icon/star").margin(6), fill=fill, radius=PILL, edge=INK, shadow=Shadow.SMALL
            )

        number = each.choosing.number
        text = Phrase("review.turning_point", occasion=self._occasions[at], move=self._played[at])
        return Pressable(f"review.point.{number}", text, partial(self._reveal, at), look=look, hint=text, radius=PILL)

    def _row(self, at: int) -> Node:
        each = self._judgements[at]
        number = each.choosing.number
        chance = percent(each.chance)
        look = Row(
            grade_mark(each.grade, "icon/check").square(48),
            Label(self._occasions[at], TEXT_XS, UMBER, face=BOLD, lines=2).sized(270),
            Label(self._played[at], TEXT_M, face=BOLD, lines=2).grow(),
            Title(Phrase("review.percent", share=chance), TEXT_L, SLATE),
            gap=14,
        ).margin(18, 5)
        grade = coaching.grade_name(each)
        text = Phrase("review.row", occasion=self._occasions[at], move=self._played[at], grade=grade, chance=chance)
        on = at == self._at
        return ChoiceCard(f"review.move.{number}", text, partial(self._choose, at), look=look, default=on, chosen=on)


def _grid_line(share: float) -> Node:
    figure = Label(Phrase("review.percent", share=percent(share)), TEXT_XS, UMBER, face=BOLD, align="right")
    line = Row(figure.sized(86), Panel(fill=SAND).sized(h=2).grow(), gap=24)
    return line.part(0, 1 - share, 1, 0).margin(0, -20, left=-110)
