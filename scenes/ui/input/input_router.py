"""Routes intents (point, press, move focus, confirm, back) to widgets, and decides which presses are deliberate.

Every device goes through here, so each gets the same guards.
"""

import math
from collections.abc import Collection
from dataclasses import dataclass, replace

from scenes.ui.geometry import Point
from scenes.ui.input.controls import FINGER, Device, Direction, Widget, snapped, widget_at
from scenes.ui.input.editing import Edit
from scenes.ui.input.focus import FocusWalk
from scenes.ui.input.scrolling import ScrollDrag
from scenes.ui.scene_stack import FRESH, SceneStack
from scenes.ui.widgets.screen_keyboard import ScreenKeyboard

# Stage pixels that a mouse may drift between two clicks which are still in the same place. A finger may drift FINGER.
DRIFT = 16
# Seconds for which a guarded widget refuses presses if it appeared under the resting pointer, or took the focus.
AMBUSH_GUARD = 1.5
FOCUS_GUARD = 1.0
# The same for any other widget: a press that comes sooner was on its way before the widget could be seen.
REACTION = 0.25
# The longest usual delay, in seconds, before a held key repeats. A key held while the window gains the focus is first
# heard of at its next repeat, which looks like any other press.
REPEAT_DELAY = 1.0
# Seconds after which a resting finger asks for a widget's hint, and no longer presses it.
LONG_PRESS = 0.6


@dataclass
class _Press:
    """The latest press, and whether the player has aimed elsewhere since."""

    time: float = -math.inf
    target: tuple[int, str | None] | None = None  # The screen's number and the widget's id.
    point: Point | None = None  # Where the pointer lay. None once it has left that place.
    focus_moved: bool = False
    shortcut: Collection[str] = ()


class InputRouter:
    def __init__(self, stack: SceneStack) -> None:
        self.stack = stack
        # Seconds that the input now being routed may have been queued. A slow frame must not part a doubled press.
        self.lag = 0.0
        self._walk = FocusWalk(stack.rng)
        self._last = _Press()
        self._tried_at = -math.inf  # The latest press, counting refused ones.
        self._down_on: int | None = None  # The number of the screen on which a click has begun.
        self._down_on_widget = False
        self._down_at = -math.inf
        self._down_point: Point = (0, 0)
        self._drag: ScrollDrag | None = None
        self.activated_at = -math.inf
        self._may_be_held = False

    def use(self, device: Device) -> None:
        """Note which device the next input comes from."""
        attention = self.stack.attention
        if attention.device is not device:
            if attention.device.is_pad or device.is_pad:
                self.stack.refresh()
            attention.device = device

    def tick(self) -> None:
        """Turn a long touch into a look at the hint, which is what a finger has in place of hovering."""
        stack = self.stack
        attention = self.stack.attention
        if self._touching and attention.pressed and self.since(self._down_at) >= LONG_PRESS:
            widget = stack.focused
            if widget and not widget.drag and (widget.hint or widget.why_not):
                self._cancel_click()
                attention.hushed = False

    # The pointer.

    def point(self, point: Point | None) -> None:
        stack = self.stack
        stack.last_input = stack.now
        if point and self._drag and self._drag.screen == stack.screen_number and self._drag.follow(point):
            self._cancel_click()
            stack.point(None)
            return
        if point and self._last.point and math.dist(point, self._last.point) > (FINGER if self._touching else DRIFT):
            self._last.point = None
        if point and stack.attention.held and (widget := stack.focused) and widget.drag and not widget.entry:
            widget.drag(min(1, max(0, _share(widget, point))))
            stack.refresh()
        stack.point(self._on_target(point) if point else None)
        if point and stack.attention.held:
            self._carry(point)

    def pointer_down(self, point: Point, modified: bool = False) -> None:
        """Begin a click or a drag. Sliders and text fields act at once, and all else waits for `pointer_up`."""
        stack = self.stack
        attention = self.stack.attention
        attention.held = attention.dragged_to = self._down_on = self._drag = None
        self._down_point = point
        canvas = stack.canvas
        widget = widget_at(canvas.widgets, self._on_target(point))
        self.point(point)
        attention.hushed |= self._touching
        if not (widget and widget.drag):
            regions = (each for each in reversed(canvas.scrollers) if each.row or each.paged)
            region = next((each for each in regions if each.box.holds(point)), None)
            self._drag = ScrollDrag(region, point, stack.screen_number) if region else None
        if not self._deliberate(widget, aimed=self._last.point is None, guard=AMBUSH_GUARD):
            return
        if modified and widget and widget.guarded:
            return
        entering = widget is not None and widget.id != attention.focused
        stack.focus(widget.id if widget else None)
        attention.held = attention.focused
        self._down_at = stack.now
        if not widget or not widget.drag or self._needs_keyboard(widget):
            self._down_on = stack.screen_number
            self._down_on_widget = widget is not None
        elif not self._press(widget):
            attention.held = None
        elif widget.entry and entering:
            self._enter(widget)
        else:
            widget.drag(_share(widget, point))

    def pointer_up(self, point: Point) -> None:
        """Finish a drag or a click, unless the pointer has left its widget or the widget has gone."""
        stack = self.stack
        drops = stack.focused.drops if stack.attention.dragged and stack.focused else None
        stack.attention.dragged_to = None
        begun = self._down_on == stack.screen_number
        self._down_on = None
        self._drag = None
        widget = widget_at(stack.canvas.widgets, self._on_target(point)) if begun and self._down_on_widget else None
        held = stack.attention.held
        stack.attention.held = None
        stack.last_input = stack.now
        stack.refresh()
        if drops and widget and widget.id in drops:
            self._press(replace(widget, press=drops[widget.id], why_not=None))
        elif begun and (not self._down_on_widget or (widget and widget.id == held)):
            self._press(widget)
            if self._touching and stack.attention.hushed:
                stack.attention.hovered = None  # The finger has gone. Only a note that it asked for stays.
                stack.refresh()

    def scroll(self, rows: int, at: Point | None = None) -> None:
        """Scroll what is under the wheel or, with no point, whatever scrolls."""
        self.stack.last_input = self.stack.now
        for region in reversed(self.stack.canvas.scrollers):
            if at is None or (region.box.holds(at) and not region.paged):
                region.scroll(rows)
                self.stack.refresh()
                return

    @property
    def _touching(self) -> bool:
        return self.stack.attention.device is Device.TOUCH

    def _on_target(self, point: Point) -> Point:
        return snapped(self.stack.canvas.widgets, point) if self._touching else point

    def _carry(self, point: Point) -> None:
        """Let a held widget that can be dropped somewhere follow the pointer, once that has clearly moved."""
        stack = self.stack
        attention = stack.attention
        if not attention.dragged:
            widget = stack.focused
            if not (widget and widget.drops and not widget.why_not) or math.dist(point, self._down_point) <= DRIFT:
                return
            stack.refresh()
        attention.dragged_to = point
        attention.hushed = True

    def _cancel_click(self) -> None:
        self.stack.attention.held = self._down_on = None
        self.stack.refresh()

    # Keys and buttons.

    def is_new_press(self) -> bool:
        """Note that a key or button went down. Returns False if it may have been held since before the focus came.

        Only the last key to go down repeats, so only the first one heard is in doubt.
        """
        doubtful = self._may_be_held
        self._may_be_held = False
        return not (doubtful and self.since(self.activated_at) < REPEAT_DELAY)

    def confirm(self, modified: bool = False) -> None:
        if modified:
            return
        stack = self.stack
        shown = self._show_focus()
        widget = stack.focused
        # A focus that was not yet visible may press only a screen's one obvious button.
        if not shown and [other for other in stack.canvas.widgets if other.default] != [widget]:
            widget = None
        if widget and widget.entry and not self._needs_keyboard(widget):
            self.move_focus(Direction.NEXT)
            self._remember(widget)
        elif self._deliberate(widget, aimed=self._last.focus_moved, guard=FOCUS_GUARD):
            self._press(widget)

    def shortcut(self, ids: Collection[str]) -> None:
        """Press whichever of these widgets is on the screen, without moving the focus."""
        self._show_focus()
        widget = next((widget for widget in self.stack.canvas.widgets if widget.id in ids), None)
        if widget and self._deliberate(widget, aimed=self._last.shortcut != ids, guard=FOCUS_GUARD):
            self._press(widget, may_skip=False)
            self._last.shortcut = ids

    def move_focus(self, direction: Direction) -> None:
        stack = self.stack
        shown = self._show_focus()
        widgets = stack.canvas.widgets
        widget = stack.focused
        stack.attention.hushed = False
        self._last.focus_moved = True
        if widget and widget.nudge and direction in (Direction.LEFT, Direction.RIGHT):
            widget.nudge(direction.value[0])
        elif widgets and (shown or not widget):
            widget = self._walk.step(widgets, widget, direction) if widget else widgets[0]
            stack.focus(widget.id)
            self._enter(widget)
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
        self.activated_at = self.stack.now
        self._may_be_held = True

    # Deciding.

    def since(self, time: float) -> float:
        """Give the seconds from then until the input now being routed."""
        return self.stack.now - self.lag - time

    def _deliberate(self, widget: Widget | None, aimed: bool, guard: float) -> bool:
        """Judge a press. `aimed` means that its device has moved since the press before."""
        stack = self.stack
        hurried = not aimed and self.since(self._tried_at) < FRESH
        arrived = stack.arrival(widget) if widget else -math.inf
        ambush = not aimed and arrived >= self._last.time
        too_soon = None
        if widget and widget.guarded:
            settled = self.since(arrived) >= (guard if ambush else FRESH)
            deliberate = settled and not hurried and self.since(self.activated_at) >= FRESH
            too_soon = None if deliberate or hurried else widget.id
            if not deliberate and aimed:
                self._last = _Press(point=stack.pointer)  # The aim is spent, so hammering never gets through.
        else:
            unseen = ambush and self._last.target is not None and self.since(arrived) < REACTION
            deliberate = not (hurried or unseen) or self._target(widget) == self._last.target
        if widget and not deliberate:
            self._tried_at = stack.now
        if too_soon != stack.attention.too_soon and not hurried:
            stack.attention.too_soon = too_soon
            stack.refresh()
        return deliberate

    def _target(self, widget: Widget | None) -> tuple[int, str | None]:
        return self.stack.screen_number, widget.id if widget else None

    def _remember(self, widget: Widget | None) -> None:
        self._last = _Press(self.stack.now, self._target(widget), self.stack.pointer)
        self._tried_at = self.stack.now

    def _show_focus(self) -> bool:
        """Switch from the pointer to the focus. Returns whether the focus was in sight already."""
        stack = self.stack
        attention = self.stack.attention
        stack.last_input = stack.now
        attention.held = None
        widget = stack.focused
        shown = attention.keyboard or bool(widget and widget.entry)
        if not attention.keyboard:
            attention.keyboard = True
            stack.focus(attention.focused if shown else None)
        return shown

    def _enter(self, widget: Widget) -> None:
        """Select a field's text, so that typing replaces it."""
        if widget.entry and not isinstance(self.stack.top, ScreenKeyboard):
            widget.entry.edit(Edit.SELECT_ALL)

    def _needs_keyboard(self, widget: Widget) -> bool:
        keyless = self._touching or self.stack.attention.device.is_pad
        return bool(widget.entry) and keyless and not isinstance(self.stack.top, ScreenKeyboard)

    def _press(self, widget: Widget | None, may_skip: bool = True) -> bool:
        """Deliver a deliberate press. Returns whether an enabled widget took it."""
        stack = self.stack
        self._remember(widget)
        stack.refresh()
        stack.attention.too_soon = None
        if (may_skip and stack.top.intercept()) or not widget:
            return False
        if widget.entry and self._needs_keyboard(widget):
            ScreenKeyboard(stack, widget, widget.entry).open()
            return True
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
