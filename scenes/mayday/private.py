"""What every private screen has: the public table on one side, and secrets that start face down on the other."""

from assets.phrases import Phrase
from game.core.model import Seat
from game.core.settings import Pace
from game.mayday.pieces import Team
from game.mayday.view import MaydayView
from scenes.kit.canvas import Canvas, Pose
from scenes.kit.controls import Widget
from scenes.kit.geometry import Box
from scenes.kit.motion import span
from scenes.kit.theme import AMBER, CREAM, DEEP_PLUM, HEAD, MAUVE, NAVY, PLUM, SAND, SLATE, Shadow
from scenes.kit.widgets import button, heading
from scenes.mayday import overview, pieces, role, words
from scenes.shell.furniture import PRIVATE_BAR, prompt_bar
from scenes.shell.people import portrait
from scenes.shell.sitting import Screen, Sitting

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


def draw_public(ui: Canvas, sitting: Sitting[MaydayView]) -> None:
    ui.rect(PUBLIC, NAVY, 22, edge=SLATE, shadow=Shadow.CARD)
    heading(ui, Phrase("mayday.private.public"), PUBLIC.part(22, 12, 300, 38))
    ui.text(Phrase("mayday.private.public_key"), PUBLIC.part(330, 12, 658, 38), 22, CREAM, align="right")
    overview.draw_public(ui, PUBLIC.trimmed(14, 60, 14, 14), sitting.view.table, sitting.players)


class Private(Screen[MaydayView]):
    def __init__(self, sitting: Sitting[MaydayView]) -> None:
        super().__init__(sitting)
        assert isinstance(sitting.view.viewer, int)
        self.seat: Seat = sitting.view.viewer
        self.shown_at = sitting.stage.now if sitting.face_up else None
        self._turning = False

    def draw_task(self, ui: Canvas) -> None:
        """In TASK and the prompt bar."""
        raise NotImplementedError

    def draw_left(self, ui: Canvas) -> None:
        draw_public(ui, self.sitting)

    def draw(self, ui: Canvas) -> None:
        self.draw_left(ui)
        if self.shown_at is None:
            self._draw_face_down(ui)
            return
        view = self.sitting.view
        team = view.known.team(self.seat)
        assert team
        panel(ui, ROLE)
        self.draw_card(ui, "role", pieces.card_box((ROLE.x + 100, ROLE.cy), 212), team, Phrase("mayday.role.hint"))
        role.draw_role(ui, ROLE.trimmed(204, 22, 20, 22), view, self.sitting.players, self.seat)
        panel(ui, TASK)
        self.draw_task(ui)

    def draw_card(self, ui: Canvas, id: str, box: Box, face: Team, hint: Phrase | None = None) -> None:
        """Its hint is the same for both faces, since a note's size would show."""
        ui.add(Widget(id, box, words.team(face), hint=hint or Phrase("mayday.explain.either"), radius=12))
        stage, since = self.sitting.stage, self.shown_at or 0
        if self._turning:
            ui.moving(lambda frame: pieces.turning(frame, box, face, span(stage.now, since, since + TURNING), True))
        else:
            pieces.identity(ui, box, face, private=True)

    def update(self) -> None:
        if self._turning and self.sitting.stage.now >= (self.shown_at or 0) + TURNING:
            self._turning = False
            self.sitting.stage.refresh()

    def _draw_face_down(self, ui: Canvas) -> None:
        player = self.sitting.player(self.seat)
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
        stage = self.sitting.stage
        self.shown_at, self._turning = stage.now, self.sitting.settings.pace is not Pace.REDUCED
        stage.play("flip")
        stage.new_screen()
