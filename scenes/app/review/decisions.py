"""The review of one player's decisions: the graph of their chance, the list, and the one chosen."""

from collections.abc import Callable, Sequence
from functools import cache, partial

from assets.phrases import Phrase
from game.core.match import Match
from game.core.model import Seat
from game.core.review import Grade, Judgement, turning_points
from scenes.app.game_ui import AnyGameUI
from scenes.app.review.parts import GAP, draw_notice, meter, sheet
from scenes.flow import coaching
from scenes.flow.coaching import percent
from scenes.ui import curves
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Widget
from scenes.ui.geometry import Box
from scenes.ui.sizes import EDGE_S, ROUND_M, TEXT_L, TEXT_M, TEXT_S, TEXT_XL, TEXT_XS, TITLE_XS
from scenes.ui.theme import (
    AMBER,
    BODY,
    BOLD,
    CORAL,
    CRIMSON,
    GREEN,
    HEAD,
    INK,
    PAPER,
    SAND,
    SLATE,
    UMBER,
    Colour,
    Shadow,
)
from scenes.ui.widgets import OUTLINE, Scroller, button, choice_card, heading, tag
from scenes.ui.widgets import PLUM as PLUM_BUTTON

# Each grade's colour, and that of text on it.
_COLOURS = {
    None: (GREEN, PAPER),
    Grade.INACCURACY: (AMBER, INK),
    Grade.MISTAKE: (CORAL, INK),
    Grade.BLUNDER: (CRIMSON, PAPER),
}
_DETAIL_WIDTH, _GRAPH_HEIGHT = 640, 420
_MARK = 60
_ROWS = 4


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
        self._scroller = Scroller()
        self._reveal(max(range(len(judgements)), key=lambda at: judgements[at].loss, default=0))

    def draw(self, ui: Canvas, box: Box) -> None:
        if not self._judgements:
            draw_notice(ui, sheet(ui, box), "icon/chart", Phrase("review.no_moves", name=self._name))
            return
        left = box.trimmed(right=_DETAIL_WIDTH + GAP)
        self._draw_graph(ui, sheet(ui, left._replace(h=_GRAPH_HEIGHT)))
        self._draw_list(ui, sheet(ui, left.trimmed(top=_GRAPH_HEIGHT + GAP)))
        self._draw_detail(ui, sheet(ui, box.trimmed(left=box.w - _DETAIL_WIDTH)))

    def _choose(self, at: int) -> None:
        self._at = at

    def _reveal(self, at: int) -> None:
        self._at, self._scroller.first = at, at - 1

    def _draw_graph(self, ui: Canvas, box: Box) -> None:
        title, tally = box._replace(h=44).columns(2)
        ui.text(Phrase("review.graph", name=self._name), title, TITLE_XS, INK, HEAD)
        ui.text(coaching.tally(self._judgements), tally, TEXT_S, SLATE, BOLD, "right")
        plot = box.trimmed(110, 84, _MARK / 2, _MARK / 2)
        for share in (0, 0.5, 1):
            y = plot.bottom - plot.h * share
            ui.rect(Box(plot.x, y - 1, plot.w, 2), SAND)
            ui.text(
                Phrase("review.percent", share=percent(share)),
                Box(box.x, y - 16, 72, 32),
                TEXT_XS,
                UMBER,
                BOLD,
                "right",
            )
        values, outcome = tuple(each.chance for each in self._judgements), self._match.outcome
        values += (float(outcome.winner == self._match.sides()[self._seat]) if outcome else values[-1],)
        ui.curve(plot, values, SLATE)
        x, y = curves.place(plot, values, self._at)
        ui.rect(Box(x - 2, plot.y, 4, plot.h), AMBER, 2)
        ui.pill(Box.around((x, y), 22), AMBER, edge=INK, width=EDGE_S)
        self._draw_turning_points(ui, plot, values)

    def _draw_turning_points(self, ui: Canvas, plot: Box, values: tuple[float, ...]) -> None:
        """Mark them, the costliest first. One that would cover another is left to the list."""
        placed = dict[int, Box]()
        for at, each in sorted(enumerate(self._judgements), key=lambda pair: -pair[1].loss):
            disc = Box.around(curves.place(plot, values, at), _MARK)
            if each.choosing.number in self._turning_points and not any(map(disc.overlaps, placed.values())):
                placed[at] = disc
        for at, disc in sorted(placed.items()):
            number, chosen = self._judgements[at].choosing.number, at == self._at
            text = Phrase("review.turning_point", number=number, move=self._played[at])
            widget = Widget(f"review.point.{number}", disc, text, partial(self._reveal, at), text, radius=_MARK / 2)
            ui.pill(disc, AMBER if ui.add(widget) or chosen else PAPER, edge=INK, shadow=Shadow.SMALL)
            _draw_mark(ui, disc.inset(6), self._judgements[at].grade, "icon/star")

    def _draw_list(self, ui: Canvas, box: Box) -> None:
        count = len(self._judgements)
        shown = self._scroller.window(ui, "review.moves", box, count, _ROWS, PLUM_BUTTON)
        for at, row in zip(shown, box.trimmed(right=76 if count > _ROWS else 0).rows(_ROWS, 6), strict=False):
            each, played = self._judgements[at], self._played[at]
            number, chance, chosen = each.choosing.number, percent(each.chance), at == self._at
            text = Phrase("review.row", number=number, move=played, grade=_grade(each), chance=chance)
            press = partial(self._choose, at)
            choice_card(ui, Widget(f"review.move.{number}", row, text, press, default=chosen, chosen=chosen))
            _draw_mark(ui, Box.around((row.x + 42, row.cy), 48), each.grade, "icon/check")
            ui.text(Phrase("review.move", number=number), row.part(80, 0, 124, row.h), TEXT_XS, UMBER, BOLD)
            ui.text(played, row.trimmed(210, 8, 120, 8), TEXT_M, INK, BOLD, lines=2)
            ui.text(
                Phrase("review.percent", share=chance), row.trimmed(row.w - 110, right=20), TEXT_L, SLATE, HEAD, "right"
            )

    def _draw_detail(self, ui: Canvas, box: Box) -> None:
        each, width = self._judgements[self._at], box.w
        number, grade = box.part(0, 6, width, 48).columns(2)
        ui.text(Phrase("review.move", number=each.choosing.number), number, TITLE_XS, UMBER, HEAD)
        tag(ui, _grade(each), grade, *_COLOURS[each.grade], align="right")
        ui.text(self._played[self._at], box.part(0, 66, width, 110), TITLE_XS, INK, HEAD, lines=3)
        chance, left = percent(each.chance), each.chance - each.loss
        text = Phrase("review.chance_lost", chance=chance, left=chance - each.points)
        ui.text(
            text if each.grade else Phrase("review.chance", chance=chance),
            box.part(0, 182, width, 36),
            TEXT_S,
            SLATE,
            BOLD,
        )
        bar = box.part(0, 224, width, 20)
        meter(ui, bar, each.chance, _COLOURS[each.grade][0] if each.grade else SLATE)
        if each.grade and left:
            ui.pill(bar._replace(w=max(bar.h, bar.w * left)), SLATE)
        ui.text(self._comment(self._at), box.part(0, 266, width, 180), TEXT_M, INK, BODY, lines=5, top=True)
        note = box.part(0, 452, width, 124)
        if each.grade:
            _draw_note(ui, note, Phrase("review.better"), self._best(self._at), GREEN, GREEN)
        elif each.choosing.number in self._turning_points:
            self._draw_swing(ui, note)
        else:
            ui.text(Phrase("review.estimates"), box.part(0, 496, width, 80), TEXT_XS, UMBER, lines=2)
        show, retry = box.trimmed(top=box.h - 172).rows(2, 12)
        button(
            ui, "review.show", show, Phrase("review.show"), partial(self._show, each), OUTLINE, "icon/eye", size=TEXT_XL
        )
        text, hint = Phrase("review.retry"), Phrase("review.retry_hint")
        button(ui, "review.retry", retry, text, partial(self._retry, each), icon="icon/undo", hint=hint, size=TEXT_XL)

    def _draw_swing(self, ui: Canvas, box: Box) -> None:
        """Say why a sound move has a star on the graph."""
        before, after = (percent(each.chance) for each in self._judgements[self._at : self._at + 2])
        text = Phrase(f"review.swing.{'up' if after > before else 'down'}", before=before, after=after)
        _draw_note(ui, box, Phrase("review.swing.title"), text, AMBER, UMBER)


def _draw_note(ui: Canvas, box: Box, title: Phrase, text: Phrase, edge: Colour, ink: Colour) -> None:
    ui.rect(box, PAPER, ROUND_M, edge=edge, width=EDGE_S)
    heading(ui, title, box.part(18, 8, 300, 30), ink, 21)
    ui.text(text, box.trimmed(18, 38, 18, 8), TEXT_M, INK, BOLD, lines=2)


def _grade(judgement: Judgement) -> Phrase:
    return Phrase(f"review.grade.{judgement.grade or 'none'}")


def _draw_mark(ui: Canvas, disc: Box, grade: Grade | None, icon: str) -> None:
    """Draw a fault's sign, as in chess, or else the icon."""
    fill, ink = _COLOURS[grade]
    ui.pill(disc, fill)
    if grade:
        ui.text(Phrase(f"review.mark.{grade}"), disc.inset(5), TEXT_L, ink, HEAD, "centre")
    else:
        ui.art(icon, disc.inset(11), ink)
