"""The coach of a guided game, who speaks in place of the prompt bar and so hides none of the table."""

from collections.abc import Sequence

from assets.phrases import Phrase
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Action, Widget
from scenes.ui.dialog import Overlay
from scenes.ui.geometry import STAGE, Box
from scenes.ui.scene_stack import SceneStack
from scenes.ui.sizes import EDGE_L, EDGE_M, EDGE_S, EDGE_XL, ROUND_L, ROUND_M, TEXT_L, TEXT_XS
from scenes.ui.theme import AMBER, BOLD, CREAM, HEAD, INK, LAMPLIGHT, Shadow
from scenes.ui.widgets import button

_HAND = 64
SPEECH = Box(16, 942, 1888, 132)


class Coach(Overlay):
    dim = 0.0

    def __init__(self, stack: SceneStack, say: Phrase, then: Action | None = None) -> None:
        super().__init__(stack)
        self._say, self._then = say, then

    def back(self) -> None:
        self.close_then(self._then)

    def draw(self, ui: Canvas) -> None:
        box = SPEECH
        ui.rect(box, CREAM, ROUND_L, edge=AMBER, width=EDGE_L, shadow=Shadow.CARD)
        ui.art("app/chair", box.part(54, 10, 68, 84))
        ui.text(Phrase("tutorial.coach"), box.part(14, 94, 148, 28), TEXT_XS, INK, HEAD, "centre")
        ui.text(self._say, box.trimmed(178, 8, 280, 8), TEXT_L, INK, BOLD, lines=3)
        go = Box(box.right - 260, box.cy - 39, 236, 78)
        button(ui, "coach.next", go, Phrase("tutorial.next"), self.back, icon="icon/play", default=True)


def draw_task(ui: Canvas, box: Box, task: Phrase) -> None:
    """What the lesson asks for, where a prompt bar would give its own advice."""
    box = box._replace(w=min(box.w, ui.measure(task, TEXT_L, BOLD) + 92))
    ui.add(Widget("coach.task", box, task, radius=ROUND_M))
    ui.rect(box, INK, ROUND_M, edge=AMBER, width=EDGE_S)
    ui.art("icon/cap", Box.around((box.x + 36, box.cy), 36), AMBER)
    ui.text(task, box.trimmed(68, 3, 16, 3), TEXT_L, LAMPLIGHT, BOLD, lines=2)


def draw_pointer(ui: Canvas, things: Sequence[Box]) -> None:
    """Ring what the coach is talking about, with a hand that points at it from its lower corner."""
    if not things:
        return
    left, top = min(box.x for box in things), min(box.y for box in things)
    ring = Box(left, top, max(box.right for box in things) - left, max(box.bottom for box in things) - top).inset(-12)
    ui.rect(ring.inset(-3), None, 23, edge=INK, width=12)
    ui.rect(ring, None, ROUND_L, edge=AMBER, width=EDGE_XL)
    disc = Box.around((min(ring.right, STAGE.right - _HAND / 2), min(ring.bottom, SPEECH.y - _HAND / 2)), _HAND)
    ui.pill(disc, AMBER, edge=INK, width=EDGE_M, shadow=Shadow.CARD)
    ui.art("icon/pointer", disc.inset(12), INK)
