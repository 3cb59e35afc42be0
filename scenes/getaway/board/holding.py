"""A press that is held down to confirm its choice."""

from game.getaway.text.timing import HOLD
from game.getaway.text.words import phrase
from scenes.ui.geometry import STAGE, Box
from scenes.ui.input.controls import Widget
from scenes.ui.layout import END, START, Child, Moving, Panel, Title
from scenes.ui.motion import span
from scenes.ui.scene_stack import SceneStack
from scenes.ui.sizes import ROUND_S, TEXT_S
from scenes.ui.theme import AMBER, CREAM, INK, NIGHT, Shadow

_WIDTH = 300
_HEIGHT = 56
_GAP = 14
_STEPS = 16  # Of the meter, so that only a few widths are ever rendered.
_CLICK = 0.15  # Seconds. The meter stays away for this long, so that it does not flash on every click.


class Hold:
    def __init__(self, stack: SceneStack) -> None:
        self.ids: set[str] = set()  # Of the controls that can be held.
        self._stack = stack
        self._held: Widget | None = None
        self._since = 0.0
        self._long_enough = False

    def update(self) -> None:
        stack = self._stack
        pressed = stack.attention.pressed
        if pressed not in self.ids:
            self._held = None
        elif not self._held or self._held.id != pressed:
            self._held = next((widget for widget in stack.canvas.widgets if widget.id == pressed), None)
            self._since = stack.now
            stack.attention.hushed = True  # The control's hint would cover the meter.
            stack.refresh()
        # Only here, so that a click whose release waits behind a slow frame never counts as held.
        self._long_enough = bool(self._held) and stack.now - self._since >= HOLD

    def release(self) -> bool:
        """End the press. Returns whether it was held for long enough."""
        held = self._long_enough and not self._stack.attention.keyboard
        self._held = None
        self._long_enough = False
        return held

    def meter(self) -> Child:
        return Moving(self._meter) if self._held else None

    def _meter(self) -> Child:
        share = span(self._stack.now - self._since, _CLICK, HOLD)
        if not (self._held and share):
            return None
        control = self._held.box
        left = min(max(control.cx - _WIDTH / 2, _GAP), STAGE.w - _WIDTH - _GAP)
        above = Box(left, control.y - _HEIGHT - _GAP, _WIDTH, _HEIGHT)
        if self._long_enough:
            words = Title(phrase("bar.let_go"), TEXT_S, INK, align="centre")
            return Panel(words.margin(12, 0), fill=AMBER, radius=ROUND_S, edge=CREAM, shadow=Shadow.CARD).at(above)
        filled = (1 + int(share * (_STEPS - 1))) / _STEPS
        return Panel(
            Panel(fill=AMBER, radius=3).sized((_WIDTH - 2 * _GAP) * filled, 6).aligned(START, END).margin(_GAP, 8),
            Title(phrase("bar.keep_holding"), TEXT_S, CREAM, align="centre").margin(12, 0, bottom=10),
            fill=NIGHT,
            radius=ROUND_S,
            edge=CREAM,
            shadow=Shadow.CARD,
        ).at(above)
