"""Routes intents (point, press, move focus, confirm, back) to widgets, and decides which presses are deliberate.

Every device goes through here, so each gets the same guards.
"""

import math
from dataclasses import dataclass

from scenes.ui.controls import Direction, Widget, neighbour, widget_at
from scenes.ui.editing import Edit
from scenes.ui.geometry import Point
from scenes.ui.scene_stack import FRESH, SceneStack

# Stage pixels that the pointer may drift between two clicks which are still in the same place.
DRIFT = 16
# Seconds for which a guarded widget refuses clicks if it appeared under a pointer that has not moved since its click.
AMBUSH_GUARD = 1.5
# The longest usual delay, in seconds, before a held key repeats. A key held while the window gains the focus is first
# heard of at its next repeat, which looks like any other press.
REPEAT_DELAY = 1.0


@dataclass
class _Press:
    """The latest press, and whether the player has aimed elsewhere since."""

    time: float = -math.inf
    target: tuple[int, str | None] | None = None  # The screen's number and the widget's id.
    point: Point | None = None  # Where the pointer lay. None once it has left that place.
    focus_moved: bool = False


class InputRouter:
    def __init__(self, stack: SceneStack) -> None:
        self.stack = stack
        # Seconds that the input now being routed may have been queued. A slow frame must not part a doubled press.
        self.lag = 0.0
        self._last = _Press()
        self._tried_at = -math.inf  # The latest press, counting refused ones.
        self._down_on: int | None = None  # The number of the screen on which a click has begun.
        self._down_on_widget = False
        self._activated_at = -math.inf
        self._may_be_held = False

    # The pointer.

    def point(self, point: Point | None) -> None:
        stack = self.stack
        stack.last_input = stack.now
        if point and self._last.point and math.dist(point, self._last.point) > DRIFT:
            self._last.point = None
        if point and stack.attention.held and (widget := stack.focused) and widget.drag and not widget.entry:
            widget.drag(min(1, max(0, _share(widget, point))))
            stack.refresh()
        stack.point(point)

    def pointer_down(self, point: Point, modified: bool = False) -> None:
        """Begin a click. Sliders and text fields act at once, and all else waits for `pointer_up`."""
        stack, attention = self.stack, self.stack.attention
        attention.held = self._down_on = None
        widget = widget_at(stack.canvas.widgets, point)
        self.point(point)
        if not self._deliberate(widget, aimed=self._last.point is None, clicked=True):
            return
        if modified and widget and widget.guarded:
            return
        entering = widget is not None and widget.id != attention.focused
        stack.focus(widget.id if widget else None)
        attention.held = attention.focused
        if not widget or not widget.drag:
            self._down_on, self._down_on_widget = stack.screen_number, widget is not None
        elif not self._press(widget):
            attention.held = None
        elif widget.entry and entering:
            widget.entry.edit(Edit.SELECT_ALL)
        else:
            widget.drag(_share(widget, point))

    def pointer_up(self, point: Point) -> None:
        """Finish a click, unless the pointer has left its widget or the widget has gone."""
        stack = self.stack
        begun, self._down_on = self._down_on == stack.screen_number, None
        widget = widget_at(stack.canvas.widgets, point) if begun and self._down_on_widget else None
        held, stack.attention.held = stack.attention.held, None
        stack.last_input = stack.now
        stack.refresh()
        if begun and (not self._down_on_widget or (widget and widget.id == held)):
            self._press(widget)

    def scroll(self, rows: int, at: Point | None = None) -> None:
        self.stack.last_input = self.stack.now
        for box, scroll in reversed(self.stack.canvas.scrollers):
            if at is None or box.holds(at):
                scroll(rows)
                self.stack.refresh()
                return

    # Keys and buttons.

    def is_new_press(self) -> bool:
        """Note that a key or button went down. Returns False if it may have been held since before the focus came.

        Only the last key to go down repeats, so only the first one heard is in doubt.
        """
        doubtful, self._may_be_held = self._may_be_held, False
        return not (doubtful and self._since(self._activated_at) < REPEAT_DELAY)

    def confirm(self, modified: bool = False) -> None:
        if modified:
            return
        stack = self.stack
        shown = self._show_focus()
        widget = stack.focused
        # A focus that was not yet visible may press only a screen's one obvious button.
        if not shown and [other for other in stack.canvas.widgets if other.default] != [widget]:
            widget = None
        if widget and widget.entry:
            self.move_focus(Direction.NEXT)
            self._remember(widget)
        elif self._deliberate(widget, aimed=self._last.focus_moved):
            self._press(widget)

    def move_focus(self, direction: Direction) -> None:
        stack = self.stack
        shown = self._show_focus()
        widgets, widget = stack.canvas.widgets, stack.focused
        stack.attention.hushed = False
        self._last.focus_moved = True
        if widget and widget.nudge and direction in (Direction.LEFT, Direction.RIGHT):
            widget.nudge(direction.value[0])
        elif widgets and (shown or not widget):
            widget = neighbour(widgets, widget, direction) if widget else widgets[0]
            stack.focus(widget.id)
            if widget.entry:
                widget.entry.edit(Edit.SELECT_ALL)
        stack.refresh()

    def back(self) -> None:
        stack = self.stack
        stack.last_input = stack.now
        stack.attention.held = None
        self._last.focus_moved = True
        stack.top.back()
        stack.refresh()

    # The window.

    def activate(self) -> None:
        """Note that the window has gained the focus: what comes next may be meant for the window that had it."""
        self._activated_at, self._may_be_held = self.stack.now, True

    # Deciding.

    def _deliberate(self, widget: Widget | None, aimed: bool, clicked: bool = False) -> bool:
        """Judge a press. `aimed` means that its device has moved since the press before."""
        hurried = not aimed and self._since(self._tried_at) < FRESH
        if widget and widget.guarded:
            arrived = self.stack.arrival(widget)
            ambush = clicked and not aimed and arrived >= self._last.time
            settled = self._since(arrived) >= (AMBUSH_GUARD if ambush else FRESH)
            deliberate = settled and not hurried and self._since(self._activated_at) >= FRESH
            if not deliberate and aimed:
                self._last = _Press(point=self.stack.pointer)  # The aim is spent, so hammering never gets through.
        else:
            deliberate = not hurried or self._target(widget) == self._last.target
        if widget and not deliberate:
            self._tried_at = self.stack.now
        return deliberate

    def _since(self, time: float) -> float:
        return self.stack.now - self.lag - time

    def _target(self, widget: Widget | None) -> tuple[int, str | None]:
        return self.stack.screen_number, widget.id if widget else None

    def _remember(self, widget: Widget | None) -> None:
        self._last = _Press(self.stack.now, self._target(widget), self.stack.pointer)
        self._tried_at = self.stack.now

    def _show_focus(self) -> bool:
        """Switch from the pointer to the focus. Returns whether the focus was in sight already."""
        stack, attention = self.stack, self.stack.attention
        stack.last_input = stack.now
        attention.held = None
        widget = stack.focused
        shown = attention.keyboard or bool(widget and widget.entry)
        if not attention.keyboard:
            attention.keyboard = True
            stack.focus(attention.focused if shown else None)
        return shown

    def _press(self, widget: Widget | None) -> bool:
        """Deliver a deliberate press. Returns whether an enabled widget took it."""
        stack = self.stack
        self._remember(widget)
        stack.refresh()
        if stack.top.intercept() or not widget:
            return False
        if widget.press or widget.why_not:
            # A refused press sounds like any other, or the room would hear which choices are open.
            stack.play("press")
        stack.attention.hushed = bool(widget.press) and not widget.why_not
        if widget.press and not widget.why_not:
            widget.press()
            stack.refresh()
        return not widget.why_not


def _share(widget: Widget, point: Point) -> float:
    return (point[0] - widget.box.x) / widget.box.w
