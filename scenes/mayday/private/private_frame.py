"""What every private screen has: the public table on one side, and the secrets on the other."""

from assets.phrases import Phrase
from game.core.model import Seat
from game.core.settings import Pace
from game.mayday.pieces import Team
from game.mayday.view import MaydayView
from scenes.app.screen_context import Screen, ScreenContext
from scenes.mayday import pieces
from scenes.mayday.private import overview, role
from scenes.mayday.text import words
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Widget
from scenes.ui.geometry import Box
from scenes.ui.motion import span
from scenes.ui.theme import AMBER, CREAM, DEEP_PLUM, MAUVE, NAVY, PLUM, SLATE, Shadow
from scenes.ui.widgets import heading

PUBLIC = Box(52, 130, 1010, 796)
ROLE = Box(1082, 130, 786, 256)
TASK = Box(1082, 404, 786, 522)
TURNING = 0.4  # Seconds.


def panel(ui: Canvas, box: Box) -> None:
    ui.rect(box, DEEP_PLUM, 22, edge=MAUVE, shadow=Shadow.CARD)


def radio(ui: Canvas, box: Box, chosen: bool) -> None:
    ui.pill(box, AMBER if chosen else None, edge=AMBER if chosen else MAUVE, width=3)
    if chosen:
        ui.art("icon/check", box.inset(round(box.w * 0.175)), PLUM)


def draw_public(ui: Canvas, context: ScreenContext[MaydayView]) -> None:
    ui.rect(PUBLIC, NAVY, 22, edge=SLATE, shadow=Shadow.CARD)
    heading(ui, Phrase("mayday.private.public"), PUBLIC.part(22, 12, 300, 38))
    ui.text(Phrase("mayday.private.public_key"), PUBLIC.part(330, 12, 658, 38), 22, CREAM, align="right")
    overview.draw_public(ui, PUBLIC.trimmed(14, 60, 14, 14), context.view.table, context.players)


class Private(Screen[MaydayView]):
    def __init__(self, context: ScreenContext[MaydayView]) -> None:
        super().__init__(context)
        assert isinstance(context.view.viewer, int)
        self.seat: Seat = context.view.viewer
        self.shown_at = context.stack.now
        self._turning = bool(context.stack.scenes) and context.settings.pace is not Pace.REDUCED

    def draw_task(self, ui: Canvas) -> None:
        """In TASK and the prompt bar."""
        raise NotImplementedError

    def draw_left(self, ui: Canvas) -> None:
        draw_public(ui, self.context)

    def draw(self, ui: Canvas) -> None:
        self.draw_left(ui)
        view = self.context.view
        team = view.known.team(self.seat)
        assert team
        panel(ui, ROLE)
        self.draw_card(ui, "role", pieces.card_box((ROLE.x + 100, ROLE.cy), 212), team, Phrase("mayday.role.hint"))
        role.draw_role(ui, ROLE.trimmed(204, 22, 20, 22), view, self.context.players, self.seat)
        panel(ui, TASK)
        self.draw_task(ui)

    def draw_card(self, ui: Canvas, id: str, box: Box, face: Team, hint: Phrase | None = None) -> None:
        """Its hint is the same for both faces, since a note's size would show."""
        ui.add(Widget(id, box, words.team(face), hint=hint or Phrase("mayday.explain.either"), radius=12))
        stack, since = self.context.stack, self.shown_at
        if self._turning:
            ui.moving(lambda frame: pieces.turning(frame, box, face, span(stack.now, since, since + TURNING), True))
        else:
            pieces.identity(ui, box, face, private=True)

    def update(self) -> None:
        if self._turning and self.context.stack.now >= self.shown_at + TURNING:
            self._turning = False
            self.context.stack.refresh()
