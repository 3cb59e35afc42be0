"""The review of one player's decisions: the graph of their chance, the list, and the one chosen."""

from collections.abc import Callable, Sequence
from functools import cache, partial

from assets.phrases import Phrase
from game.core.match import Match
from game.core.model import Seat
from game.core.review import Grade, Judgement, turning_points
from game.session import coaching
from game.session.coaching import percent
from scenes.app.game_ui import AnyGameUI
from scenes.app.review.parts import GAP, GRADE_COLOURS, grade_tag, graph_dot, notice, sheet
from scenes.ui.art import curves
from scenes.ui.geometry import Box
from scenes.ui.layout import (
    PILL,
    Column,
    Graph,
    Label,
    Node,
    Panel,
    Paragraph,
    Responsive,
    Row,
    Space,
    Stack,
    Title,
    heading,
)
from scenes.ui.sizes import EDGE_S, ROUND_M, TEXT_L, TEXT_M, TEXT_S, TEXT_XS, TITLE_XS
from scenes.ui.theme import (
    AMBER,
    BOLD,
    GREEN,
    INK,
    PAPER,
    SAND,
    SLATE,
    UMBER,
    Colour,
    Shadow,
)
from scenes.ui.widgets import OUTLINE, Button, ChoiceCard, Pressable, ScrollList, ScrollPosition, disc, meter
from scenes.ui.widgets import PLUM as PLUM_BUTTON

_MARK = 60


class DecisionsPage:
    def __init__(
        self,
        game_ui: AnyGameUI,
        match: Match,
        seat: Seat,
        judgements: Sequence[Judgement],
        show: Callable[[Judgement], None],
        retry: Callable[[Judgement], None],
    ) -> None:
        self._match, self._seat, self._judgements, self._show, self._retry = match, seat, judgements, show, retry
        players = match.setup.players
        self._name = players[seat - 1].name
        # Kept, since a page is drawn again at each move of the pointer, and an explanation takes the analyst time.
        self._played = [coaching.move_label(game_ui, players, j.choosing, j.choosing.played) for j in judgements]
        self._best = cache(
            lambda at: coaching.move_label(game_ui, players, judgements[at].choosing, judgements[at].best)
        )
        self._comment = cache(lambda at: coaching.comment(game_ui, players, judgements[at]))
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
        return Row(left.grow(), sheet(self._detail()).sized(640), gap=GAP)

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
                _mark(each.grade, "icon/star").margin(6), fill=fill, radius=PILL, edge=INK, shadow=Shadow.SMALL
            )

        number = each.choosing.number
        text = Phrase("review.turning_point", number=number, move=self._played[at])
        return Pressable(f"review.point.{number}", text, partial(self._reveal, at), look=look, hint=text, radius=PILL)

    def _row(self, at: int) -> Node:
        each = self._judgements[at]
        number = each.choosing.number
        chance = percent(each.chance)
        look = Row(
            _mark(each.grade, "icon/check").square(48),
            Label(Phrase("review.move", number=number), TEXT_XS, UMBER, face=BOLD).at_least(116),
            Label(self._played[at], TEXT_M, face=BOLD, lines=2).grow(),
            Title(Phrase("review.percent", share=chance), TEXT_L, SLATE),
            gap=14,
        ).margin(18, 5)
        text = Phrase(
            "review.row", number=number, move=self._played[at], grade=coaching.grade_name(each), chance=chance
        )
        on = at == self._at
        return ChoiceCard(f"review.move.{number}", text, partial(self._choose, at), look=look, default=on, chosen=on)

    def _detail(self) -> Node:
        each = self._judgements[self._at]
        chance = percent(each.chance)
        left = each.chance - each.loss
        if each.grade:
            figure = Phrase("review.chance_lost", chance=chance, left=chance - each.points)
            bar: Node = Stack(meter(each.chance, GRADE_COLOURS[each.grade][0]), meter(left, SLATE, track=None))
        else:
            figure = Phrase("review.chance", chance=chance)
            bar = meter(each.chance, SLATE)
        number = Title(Phrase("review.move", number=each.choosing.number), TITLE_XS, UMBER)
        words = Column(
            Row(number.grow(), grade_tag(each)),
            Title(self._played[self._at], TITLE_XS, lines=3),
            Label(figure, TEXT_S, SLATE, face=BOLD),
            bar.sized(h=20),
            Paragraph(self._comment(self._at), TEXT_M, top=True),
            Space(),
            self._note(),
            gap=10,
        )
        show = Button("review.show", Phrase("review.show"), partial(self._show, each), style=OUTLINE, icon="icon/eye")
        hint = Phrase("review.retry_hint")
        retry = Button("review.retry", Phrase("review.retry"), partial(self._retry, each), icon="icon/undo", hint=hint)
        return Column(words.grow(), show.sized(h=74), retry.sized(h=74), gap=12)

    def _note(self) -> Node:
        """Give the better move or, for a sound one with a star on the graph, say why it has one."""
        each = self._judgements[self._at]
        if each.grade:
            return _note(Phrase("review.better"), self._best(self._at), edge=GREEN, ink=GREEN)
        if each.choosing.number not in self._turning_points:
            return Paragraph(Phrase("review.estimates"), TEXT_XS, UMBER)
        before, after = (percent(each.chance) for each in self._judgements[self._at : self._at + 2])
        text = Phrase(f"review.swing.{'up' if after > before else 'down'}", before=before, after=after)
        return _note(Phrase("review.swing.title"), text, edge=AMBER, ink=UMBER)


def _grid_line(share: float) -> Node:
    figure = Label(Phrase("review.percent", share=percent(share)), TEXT_XS, UMBER, face=BOLD, align="right")
    line = Row(figure.sized(86), Panel(fill=SAND).sized(h=2).grow(), gap=24)
    return line.part(0, 1 - share, 1, 0).margin(0, -20, left=-110)


def _note(title: Phrase, text: Phrase, *, edge: Colour, ink: Colour) -> Node:
    words = Column(heading(title, ink, TEXT_XS), Paragraph(text, TEXT_M, face=BOLD)).margin(18, 10)
    return Panel(words, fill=PAPER, radius=ROUND_M, edge=edge, edge_width=EDGE_S)


def _mark(grade: Grade | None, icon: str) -> Node:
    """Make a fault's sign, as in chess, or else the icon."""
    fill, ink = GRADE_COLOURS[grade]
    if not grade:
        return disc(icon, fill, ink)
    return Panel(Title(Phrase(f"review.mark.{grade}"), TEXT_L, ink, align="centre").margin(5), fill=fill, radius=PILL)
