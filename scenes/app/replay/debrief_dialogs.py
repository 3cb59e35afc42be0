"""The debrief's two dialogs: whose eyes to watch through, and who lied."""

from collections.abc import Callable
from functools import partial

from assets.phrases import Phrase
from game.core.match import Match
from game.core.model import HINDSIGHT, Seat, Viewer
from scenes.app.game_ui import AnyGameUI
from scenes.app.portraits import portrait
from scenes.flow import coaching
from scenes.flow.game_text import Lie
from scenes.flow.log import Players
from scenes.flow.replay_timeline import ReplayTimeline
from scenes.ui.canvas import Align, Canvas
from scenes.ui.controls import Widget
from scenes.ui.dialog import Overlay, card
from scenes.ui.geometry import STAGE, Box
from scenes.ui.scene_stack import SceneStack
from scenes.ui.sizes import ROUND_L, ROUND_M, TEXT_M, TEXT_S, TEXT_XL, TITLE_S
from scenes.ui.theme import AMBER, BOLD, CREAM, CRIMSON, HEAD, INK, PAPER, PLUM, SAND, SLATE, UMBER
from scenes.ui.typeset import Text
from scenes.ui.widgets import PLUM as PLUM_BUTTON
from scenes.ui.widgets import Scroller, caption, choice_card, tag

_LIES_IN_SIGHT = 8


class ViewerPicker(Overlay):
    def __init__(
        self, stack: SceneStack, game_ui: AnyGameUI, players: Players, viewer: Viewer, choose: Callable[[Viewer], None]
    ) -> None:
        super().__init__(stack)
        self._game_ui, self._players, self._viewer, self._choose = game_ui, players, viewer, choose

    def draw(self, ui: Canvas) -> None:
        count = len(self._players) + 1
        box = Box.around(STAGE.centre, max(1100, count * 200 + 70), 490)
        inside = card(ui, box, Phrase("debrief.viewer"), "icon/eye", self.back)
        ui.text(Phrase("debrief.viewer_note"), inside._replace(h=40), TEXT_M, SLATE)
        everything, *cells = inside.trimmed(top=60).spread(count, 190, 10)
        face = self._draw_choice(ui, "all", everything, Phrase("debrief.all_secrets"), HINDSIGHT)
        ui.pill(face, PLUM)
        ui.art("icon/eye", face.inset(28), CREAM)
        for seat, (player, cell) in enumerate(zip(self._players, cells, strict=True), 1):
            face = self._draw_choice(ui, str(seat), cell, player.name, seat)
            portrait(ui, player, face, costume=self._game_ui.costume(seat))

    def _draw_choice(self, ui: Canvas, id: str, cell: Box, text: Text, viewer: Viewer) -> Box:
        """Returns the place for its picture."""
        on, press = viewer == self._viewer, partial(self.close_then, partial(self._choose, viewer))
        choice_card(ui, Widget(f"viewer.{id}", cell, text, press, default=on, chosen=on, radius=ROUND_L))
        ui.text(text, cell.part(12, 192, cell.w - 24, 56), TEXT_XL, INK, HEAD, "centre")
        return cell.part(20, 24, 150, 150)


class Summary(Overlay):
    """The players down one side, and the chosen one's lies down the other."""

    def __init__(
        self, stack: SceneStack, game_ui: AnyGameUI, match: Match, timeline: ReplayTimeline, jump: Callable[[int], None]
    ) -> None:
        super().__init__(stack)
        self._game_ui, self._match, self._jump = game_ui, match, jump
        self._sides = match.sides()
        self._lies = {seat: [(at, lie) for at, lie in timeline.lies if lie.seat == seat] for seat in match.seats}
        review, players = game_ui.review(), match.setup.players
        self._summaries = {seat: review.summary(timeline.hindsight, seat, players) for seat in match.seats}
        self._choose(max(match.seats, key=lambda seat: len(self._lies[seat])))

    def draw(self, ui: Canvas) -> None:
        seats = self._match.seats
        lies = self._lies[self._seat]
        rows = max(5, len(seats), min(_LIES_IN_SIGHT, max(map(len, self._lies.values()))))
        box = Box.around(STAGE.centre, 1720, 156 + rows * 104)
        inside = card(ui, box, Phrase("debrief.summary_title"), "icon/mask", self.back)
        people, told = inside._replace(w=660), inside.trimmed(left=690)
        for seat, row in zip(seats, people.rows(len(seats), 8), strict=True):
            self._draw_player(ui, row, seat)
        ui.rect(told, SAND, ROUND_L)
        told = told.inset(12)
        if hints := coaching.hints_taken(self._match, self._seat):
            tag(ui, hints, Box(box.right - 500, box.y + 25, 400, 46), AMBER, INK, "icon/bulb", "right")
        if summary := self._summaries[self._seat]:
            for line, row in zip(summary, told.rows(len(summary), 8), strict=True):
                ui.rect(row, PAPER, ROUND_M)
                ui.text(line, row.inset(32, 0), TITLE_S, INK, HEAD)
        elif not lies:
            name = self._match.setup.players[self._seat - 1].name
            ui.art("icon/shield", Box.around((told.cx, told.cy - 50), 120), UMBER)
            ui.text(
                Phrase("debrief.truthful", name=name),
                Box(told.x, told.cy + 30, told.w, 60),
                TITLE_S,
                INK,
                HEAD,
                "centre",
            )
        shown = self._scroller.window(ui, "lies", told, len(lies), rows, PLUM_BUTTON)
        for index, row in zip(shown, told.trimmed(right=60 if len(lies) > rows else 0).rows(rows, 8), strict=False):
            self._draw_lie(ui, f"lie.{index + 1}", row, *lies[index])

    def _choose(self, seat: Seat) -> None:
        self._seat, self._scroller = seat, Scroller()

    def _draw_player(self, ui: Canvas, row: Box, seat: Seat) -> None:
        player, side, outcome = self._match.setup.players[seat - 1], self._sides[seat], self._match.outcome
        on, lies = seat == self._seat, len(self._lies[seat])
        choice_card(ui, Widget(f"player.{seat}", row, player.name, partial(self._choose, seat), default=on, chosen=on))
        if row.h > 220:
            face = Box.around((row.x + 150, row.cy), min(row.h - 30, 250))
            words = Box(row.x + 304, row.cy - 92, row.w - 320, 110)
            count = Box(words.x, words.bottom + 16, words.w, 56)
        else:
            face = Box.around((row.x + 6 + row.h / 2, row.cy), row.h - 16)
            words = Box(face.right + 18, row.cy - 40, row.w - face.w - 250, 80)
            count = Box(row.right - 212, row.cy - 23, 196, 46)
        portrait(ui, player, face, costume=self._game_ui.costume(seat))
        name, role = words.rows(2)
        ui.text(player.name, name, words.h * 0.4, INK, HEAD)
        won = bool(outcome and outcome.winner == side)
        text = Phrase("debrief.won", side=self._game_ui.side(side)) if won else self._game_ui.side(side)
        caption(ui, text, role, words.h * 0.28, SLATE, "icon/trophy" if won else None, "left", BOLD)
        align: Align = "left" if count.x == words.x else "right"
        if lies:
            tag(ui, Phrase("debrief.lies", count=lies), count, CRIMSON, PAPER, "icon/mask", align)
        elif self._summaries[seat]:
            ui.text(self._summaries[seat][0], count, TEXT_S, SLATE, BOLD, align)
        else:
            tag(ui, Phrase("debrief.no_lie"), count, SAND, INK, "icon/check", align)

    def _draw_lie(self, ui: Canvas, id: str, row: Box, at: int, lie: Lie) -> None:
        choice_card(ui, Widget(id, row, lie.text, partial(self.close_then, partial(self._jump, at))))
        ui.art("icon/burst", Box.around((row.x + 40, row.cy), 48), CRIMSON)
        ui.text(lie.text, row.trimmed(80, 6, 200, 6), TEXT_S, INK, BOLD, lines=2)
        step = Phrase("debrief.go_to", step=at)
        caption(ui, step, row.trimmed(left=row.w - 192, right=16), TEXT_S, SLATE, "icon/arrow-right", "right")
