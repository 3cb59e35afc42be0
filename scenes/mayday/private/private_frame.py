"""What every private screen has: the public table on one side, and secrets that start face down on the other."""

from assets.phrases import Phrase
from game.core.model import Seat
from game.core.settings import Pace
from game.mayday.pieces import Team
from game.mayday.view import MaydayView
from scenes.app.match.table_controls import PRIVATE_BAR, prompt_bar
from scenes.app.portraits import portrait
from scenes.app.screen_context import Screen, ScreenContext
from scenes.mayday import pieces
from scenes.mayday.private import overview, role
from scenes.mayday.text import words
from scenes.ui.canvas import Canvas, Pose
from scenes.ui.controls import Widget
from scenes.ui.geometry import Box
from scenes.ui.motion import span
from scenes.ui.theme import AMBER, CREAM, DEEP_PLUM, HEAD, MAUVE, NAVY, PLUM, SAND, SLATE, Shadow
from scenes.ui.widgets import button, heading

PUBLIC = Box(52, 130, 1010, 796)
ROLE = Box(1082, 130, 786, 256)
TASK = Box(1082, 404, 786, 522)
TURNING = 0.4  # Seconds.

# Well clear of the curtain's button, so that a second click in the same place shows nothing.
_REVEAL = Box(1185, 660, 580, 92)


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
        self.shown_at = context.stack.now if context.face_up else None
        self._turning = False

    def draw_task(self, ui: Canvas) -> None:
        """In TASK and the prompt bar."""
        raise NotImplementedError

    def draw_left(self, ui: Canvas) -> None:
        draw_public(ui, self.context)

    def draw(self, ui: Canvas) -> None:
        self.draw_left(ui)
        if self.shown_at is None:
            self._draw_face_down(ui)
            return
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
        stack, since = self.context.stack, self.shown_at or 0
        if self._turning:
            ui.moving(lambda frame: pieces.turning(frame, box, face, span(stack.now, since, since + TURNING), True))
        else:
            pieces.identity(ui, box, face, private=True)

    def update(self) -> None:
        if self._turning and self.context.stack.now >= (self.shown_at or 0) + TURNING:
            self._turning = False
            self.context.stack.refresh()

    def _draw_face_down(self, ui: Canvas) -> None:
        player = self.context.player(self.seat)
        box = ROLE._replace(h=PUBLIC.h)
        panel(ui, box)
        portrait(ui, player, box.part(40, 30, 110, 110))
        ui.text(Phrase("mayday.private.owner", name=player.name), box.part(172, 30, 590, 110), 56, AMBER, HEAD)
        for lean in (1, -1, 0):
            card = pieces.card_box((box.cx - lean * 170, box.y + 330 + abs(lean) * 16), 300)
            pieces.identity(ui, card, None, Pose(lean * 9))
        text = Phrase("mayday.private.reveal")
        button(ui, "reveal", _REVEAL, text, self._reveal, icon="icon/eye", default=True, guarded=True)
        warning = Phrase("mayday.private.not_you", name=player.name)
        ui.text(warning, box.part(60, 660, box.w - 120, 90), 26, SAND, align="centre", lines=2)
        title = Phrase("mayday.private.face_down")
        prompt_bar(ui, PRIVATE_BAR, player, title, (Phrase("mayday.private.face_down_how"),))

    def _reveal(self) -> None:
        stack = self.context.stack
        self.shown_at, self._turning = stack.now, self.context.settings.pace is not Pace.REDUCED
        stack.play("flip")
        stack.new_screen()
