"""The scene stack. It takes intents, not devices, and is handed its time, its sound and its chance."""

from random import Random

from pygame import Surface

from scenes.ui.canvas import Canvas
from scenes.ui.compositor import Compositor
from scenes.ui.controls import Attention, Direction, Widget, neighbour
from scenes.ui.editing import Edit
from scenes.ui.geometry import Point, Size, Viewport
from scenes.ui.hints import draw_attention
from scenes.ui.scene import Scene, wanted_art
from scenes.ui.sound import Speaker
from scenes.ui.sprite_cache import SpriteCache

# Seconds of quiet that make a press deliberate; also the longest double click.
FRESH = 0.5


class SceneStack:
    def __init__(self, size: Size, language: str, speaker: Speaker, rng: Random) -> None:
        self.language = language
        self.volume = 1.0
        self.rng = rng
        self.scenes: list[Scene] = []
        self.attention = Attention()
        self.sprite_cache = SpriteCache(Viewport.fitting(size))
        self.now = 0.0
        self.last_input = 0.0
        self.running = True
        self.wants_recentring = False
        self._speaker = speaker
        self._compositor = Compositor()
        self._canvas: Canvas | None = None
        self._unpainted = True
        self._wants_art = True
        self._resized = False
        self._pointer: Point | None = None
        self._dragging: str | None = None
        self._arrivals: dict[str, float] = {}
        self._focus_beneath: list[str | None] = []
        self._pressed_at = -FRESH
        self._last_click: tuple[Point, str | None] | None = None

    # Scenes.

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    def show(self, scene: Scene) -> None:
        """In place of the whole stack."""
        self.scenes.clear()
        self._focus_beneath.clear()
        self.push(scene)

    def push(self, scene: Scene) -> None:
        self._focus_beneath.append(self.attention.focused)
        self.scenes.append(scene)
        self.new_screen()

    def pop(self) -> None:
        self.scenes.pop()
        self.new_screen()
        self.attention.focused = self._focus_beneath.pop()

    def new_screen(self, forget_pointer: bool = False) -> None:
        """After a secret, where the pointer lies could give it away."""
        self._arrivals.clear()
        self.look_ahead()
        if forget_pointer:
            self._pointer, self.wants_recentring = None, True
        self.clear_attention()

    def clear_attention(self) -> None:
        """So that a picture does not depend on which frames were drawn on the way to it."""
        self.attention.hovered = self.attention.focused = self._dragging = None
        self.attention.hushed = True
        self.refresh()

    def focus(self, widget: str | None) -> None:
        """None sends the focus to the screen's default."""
        self.attention.focused = widget
        self.refresh()

    def look_ahead(self) -> None:
        """What comes next has changed, so ask again for the art."""
        self._wants_art = True

    def refresh(self) -> None:
        self._canvas = None

    def play(self, sound: str) -> None:
        self._speaker.play(sound, self.volume)

    # Frames.

    def tick(self, now: float) -> None:
        self.now = now
        self.top.update()

    def resize(self, size: Size) -> None:
        self._compositor.forget()
        self._unpainted = True
        if size != self.sprite_cache.viewport.size:
            self.sprite_cache.art.prepare(())
            self.sprite_cache, self._resized = SpriteCache(Viewport.fitting(size)), True
            self.look_ahead()
            self.refresh()

    def paint(self, surface: Surface) -> bool:
        """Returns whether the picture changed."""
        if surface.size != self.sprite_cache.viewport.size:
            self.resize(surface.size)
        canvas = self.canvas
        if not self._unpainted and all(isinstance(layer, tuple) for layer in canvas.layers):
            return False
        self._unpainted = False
        blits = canvas.blits()
        self.sprite_cache.art.wait(canvas.backdrops)
        changed = self._compositor.paint(surface, blits)
        if self._resized:
            # Other art waits until a size has lasted a frame: while an edge is dragged it would only be in the way.
            self._resized, self._unpainted = False, True
        elif self._wants_art:
            self._wants_art = False
            self.sprite_cache.art.prepare([*canvas.backdrops, *wanted_art(self.scenes)])
        return changed

    @property
    def canvas(self) -> Canvas:
        if self._canvas is None:
            canvas = self._drawn()
            if self._settle_attention(canvas.widgets):
                canvas = self._drawn()
            self._arrivals = {widget.id: self._arrivals.get(widget.id, self.now) for widget in canvas.widgets}
            draw_attention(canvas)
            self._canvas, self._unpainted = canvas, True
        return self._canvas

    @property
    def focused(self) -> Widget | None:
        return next((widget for widget in self.canvas.widgets if widget.id == self.attention.focused), None)

    def _drawn(self) -> Canvas:
        canvas = Canvas(self.sprite_cache, self.language, self.attention)
        first = max(index for index, scene in enumerate(self.scenes) if scene.opaque or not index)
        for scene in self.scenes[first:]:
            if not scene.opaque:
                canvas.cover(scene.dim)
            scene.draw(canvas)
        return canvas

    def _settle_attention(self, widgets: list[Widget]) -> bool:
        attention = self.attention
        before = attention.current
        # Only moving the pointer takes up a hover, so that a new screen is drawn once and not twice.
        under = _under(widgets, self._pointer)
        if not under or under.id != attention.hovered:
            attention.hovered = None
        if attention.keyboard and all(widget.id != attention.focused for widget in widgets):
            defaults = [widget.id for widget in widgets if widget.default]
            attention.focused = self.rng.choice(defaults) if len(defaults) > 1 else next(iter(defaults), None)
        return attention.current != before and any(widget.id in (before, attention.current) for widget in widgets)

    # Intents.

    def point(self, point: Point | None) -> None:
        self._pointer, self.last_input = point, self.now
        if point and self._dragging and (widget := self.focused) and widget.drag:
            widget.drag(min(1, max(0, (point[0] - widget.box.x) / widget.box.w)))
            self.refresh()
        under = _under(self.canvas.widgets, point)
        if (under.id if under else None) != self.attention.hovered or self.attention.keyboard:
            self.attention.hovered = under.id if under else None
            self.attention.keyboard = self.attention.hushed = False
            self.refresh()

    def click(self, point: Point) -> None:
        widget = _under(self.canvas.widgets, point)
        self.point(point)
        target = widget.id if widget else None
        last, self._last_click = self._last_click, (point, target)
        # The second half of a double click must not land on whatever took the first one's place.
        in_place = last is not None and abs(last[0][0] - point[0]) + abs(last[0][1] - point[1]) < 12
        if last and in_place and last[1] != target and self.now - self._pressed_at < FRESH * 0.7:
            self._last_click, self._pressed_at = last, self.now
            return
        entering = widget is not None and widget.id != self.attention.focused
        self.attention.focused = target
        if self._press(widget) and widget:
            if widget.entry and entering:
                widget.entry.edit(Edit.SELECT_ALL)
            elif widget.drag:
                widget.drag((point[0] - widget.box.x) / widget.box.w)
                self._dragging = None if widget.entry else widget.id

    def release(self) -> None:
        self._dragging = None

    def confirm(self) -> None:
        shown = self._use_keyboard()
        widget = self.focused
        if widget and widget.entry:
            self.move_focus(Direction.NEXT)
        else:
            # A focus that was not yet visible may press only a screen's one obvious button.
            obvious = [other for other in self.canvas.widgets if other.default] == [widget]
            self._last_click = None
            self._press(widget if shown or obvious else None)

    def move_focus(self, direction: Direction) -> None:
        shown = self._use_keyboard()
        widgets, widget = self.canvas.widgets, self.focused
        self.attention.hushed = False
        if widget and widget.nudge and direction in (Direction.LEFT, Direction.RIGHT):
            widget.nudge(direction.value[0])
        elif widgets and (shown or not widget):
            widget = neighbour(widgets, widget, direction) if widget else widgets[0]
            self.attention.focused = widget.id
            if widget.entry:
                widget.entry.edit(Edit.SELECT_ALL)
        self.refresh()

    def scroll(self, rows: int, at: Point | None = None) -> None:
        self.last_input = self.now
        for box, scroll in reversed(self.canvas.scrollers):
            if at is None or box.holds(at):
                scroll(rows)
                self.refresh()
                return

    def back(self) -> None:
        self.last_input = self.now
        self.top.back()
        self.refresh()

    def away(self) -> None:
        self._dragging = None
        for scene in list(self.scenes):
            scene.away()

    def _use_keyboard(self) -> bool:
        """Returns whether the focus was in sight already."""
        self.last_input = self.now
        widget = self.focused
        shown = self.attention.keyboard or bool(widget and widget.entry)
        if not self.attention.keyboard:
            self.attention.keyboard = True
            self.focus(self.attention.focused if shown else None)
        return shown

    def _press(self, widget: Widget | None) -> bool:
        quiet_since = max(self._pressed_at, self._arrivals.get(widget.id, self.now) if widget else 0)
        self._pressed_at = self.now
        self.refresh()
        if self.top.intercept() or not widget or (widget.guarded and self.now - quiet_since < FRESH):
            return False
        if widget.press or widget.why_not:
            # A refused press sounds like any other, or the room would hear which choices are open.
            self.play("press")
        self.attention.hushed = bool(widget.press) and not widget.why_not
        if widget.press and not widget.why_not:
            widget.press()
            self.refresh()
        return not widget.why_not


def _under(widgets: list[Widget], point: Point | None) -> Widget | None:
    return next((widget for widget in reversed(widgets) if point and widget.box.holds(point)), None)
