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
from scenes.ui.sizes import EDGE_S, ROUND_L, ROUND_S, TEXT_L, TEXT_M, TEXT_XS
from scenes.ui.theme import CREAM, DEEP_PLUM, MAUVE, NAVY, SAND, SLATE, Shadow
from scenes.ui.widgets import PLUM, button, heading

PUBLIC = Box(52, 130, 1010, 796)
ROLE = Box(1082, 130, 786, 256)
TASK = Box(1082, 404, 786, 522)
BUTTON_WIDTH = 380
TURNING = 0.4  # Seconds.

_PUBLIC_TITLE = PUBLIC.part(22, 12, 300, 38)
_PUBLIC_KEY = PUBLIC.part(330, 12, 658, 38)
_PUBLIC_SEATS = PUBLIC.trimmed(14, 60, 14, 14)
_ROLE_CARD = pieces.card_box((ROLE.x + 100, ROLE.cy), 212)
_ROLE_WORDS = ROLE.trimmed(204, 22, 20, 22)


def panel(ui: Canvas, box: Box) -> None:
    ui.rect(box, DEEP_PLUM, ROUND_L, edge=MAUVE, shadow=Shadow.CARD)


def radio(ui: Canvas, box: Box, chosen: bool) -> None:
    if chosen:
        pieces.tick(ui, box)
    else:
        ui.pill(box, None, edge=MAUVE, width=EDGE_S)


def draw_public(ui: Canvas, context: ScreenContext[MaydayView]) -> None:
    ui.rect(PUBLIC, NAVY, ROUND_L, edge=SLATE, shadow=Shadow.CARD)
    heading(ui, Phrase("mayday.private.public"), _PUBLIC_TITLE)
    ui.text(Phrase("mayday.private.public_key"), _PUBLIC_KEY, TEXT_XS, CREAM, align="right")
    overview.draw_public(ui, _PUBLIC_SEATS, context.view.table, context.players)


class Private(Screen[MaydayView]):
    """The player's team lies face down until they ask, unless `role_shown`: a glance over a shoulder would catch it."""

    def __init__(self, context: ScreenContext[MaydayView], role_shown: bool) -> None:
        super().__init__(context)
        assert isinstance(context.view.viewer, int)
        self.seat: Seat = context.view.viewer
        self._role_shown = role_shown
        self._shown_at = context.stack.now
        self._turning = bool(context.stack.scenes) and context.settings.pace is not Pace.REDUCED

    def draw_task(self, ui: Canvas) -> None:
        """Fill TASK and draw the prompt bar."""
        raise NotImplementedError

    def draw_left(self, ui: Canvas) -> None:
        draw_public(ui, self.context)

    def draw(self, ui: Canvas) -> None:
        self.draw_left(ui)
        panel(ui, ROLE)
        self._draw_role(ui)
        panel(ui, TASK)
        self.draw_task(ui)

    def draw_card(self, ui: Canvas, id: str, box: Box, face: Team, hint: Phrase | None = None) -> None:
        """Draw a secret card. Its hint is the same for both faces, since a note's size would show."""
        ui.add(Widget(id, box, words.team(face), hint=hint or Phrase("mayday.explain.either"), radius=ROUND_S))
        stack, since = self.context.stack, self._shown_at
        if self._turning:
            ui.moving(lambda frame: pieces.turning(frame, box, face, span(stack.now, since, since + TURNING)))
        else:
            pieces.identity(ui, box, face)

    def update(self) -> None:
        if self._turning and self.context.stack.now >= self._shown_at + TURNING:
            self._turning = False
            self.context.stack.refresh()

    def _draw_role(self, ui: Canvas) -> None:
        view = self.context.view
        if self._role_shown and (team := view.known.team(self.seat)):
            self.draw_card(ui, "role", _ROLE_CARD, team, Phrase("mayday.role.hint"))
            role.draw_role(ui, _ROLE_WORDS, view, self.context.players, self.seat)
            ui.landmarks["role_panel"] = ROLE
            return
        pieces.identity(ui, _ROLE_CARD, None)
        above, below = _ROLE_WORDS.rows(2)
        ui.text(Phrase("mayday.role.hidden"), above, TEXT_M, SAND, lines=2)
        box = below.inset(0, 17)._replace(w=BUTTON_WIDTH)
        button(ui, "show_role", box, Phrase("mayday.role.show"), self._show_role, PLUM, "icon/eye", size=TEXT_L)

    def _show_role(self) -> None:
        self._role_shown = True
