"""The scene stack: which scenes are showing, their picture, and what in it is hovered or focused.

Its time, sound and chance are handed in. Input reaches it through `InputRouter`.
"""

from collections.abc import Iterator
from random import Random

from pygame import Rect, Surface

from scenes.ui.art.compositor import Compositor
from scenes.ui.art.sprite_cache import SpriteCache
from scenes.ui.canvas import Canvas
from scenes.ui.geometry import STAGE, Box, Point, Size, Viewport
from scenes.ui.input.controls import Action, Attention, Widget, widget_at
from scenes.ui.layout import Node
from scenes.ui.scene import Scene, wanted_art
from scenes.ui.sound.band import MENU_THEME, Music
from scenes.ui.sound.speaker import Speaker
from scenes.ui.survey import Survey
from scenes.ui.text.typeset import Text
from scenes.ui.widgets.hints import draw_attention

# Seconds of quiet that make a press deliberate; also the longest double click.
FRESH = 0.5
_NOTICE_SECONDS = 5


class SceneStack:
    def __init__(self, size: Size, language: str, speaker: Speaker, rng: Random) -> None:
        self.language = language
        self.large_text = False
        self.volume = self.ambience_volume = self.music_volume = 1.0
        self.rng = rng
        self.scenes: list[Scene] = []
        self.attention = Attention()
        self.sprite_cache = SpriteCache(Viewport.fitting(size))
        self.now = 0.0
        self.last_input = 0.0
        self.running = True
        self.wants_recentring = False
        self.pointer: Point | None = None
        self.screen_number = 0  # Tells widgets with the same id on successive screens apart.
        self.after_tick: Action = lambda: None
        self._speaker = speaker
        self._looping: tuple[str | None, float] = (None, 0)
        self._music: tuple[Music, float] | None = None
        self._compositor = Compositor()
        self._canvas: Canvas | None = None
        self._field: Widget | None = None  # What had the focus when last drawn, in case it is a text field.
        self._unpainted = True
        self._wants_art = True
        self._notice: tuple[Text, float] | None = None  # With the time at which it goes.
        self._refreshed_at = 0.0
        self._arrivals: dict[tuple[str, bool], float] = {}
        self._focus_beneath: list[str | None] = []
        self._texts: list[tuple[Text, Box]] = []

    # Scenes.

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    def show(self, scene: Scene) -> None:
        """Replace the whole stack with one scene."""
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
        """Start a screen afresh. `forget_pointer` after a secret, which the pointer's place could give away."""
        self.screen_number += 1
        self._arrivals.clear()
        self.look_ahead()
        if forget_pointer:
            self.pointer = None
            self.wants_recentring = True
        self.clear_attention()

    def clear_attention(self) -> None:
        """Drop the hover and the focus, so that a picture does not depend on the frames drawn on the way to it."""
        self.attention.hovered = self.attention.focused = self.attention.held = None
        self.attention.hushed = True
        self.attention.too_soon = None
        self.refresh()

    def focus(self, widget: str | None) -> None:
        """Focus a widget, or with None the screen's default."""
        self.attention.focused = widget
        self.refresh()

    def point(self, point: Point | None) -> None:
        """Hover over whatever is at that point, and hide the focus."""
        self.pointer = point
        under = widget_at(self.canvas.widgets, point)
        if (under.id if under else None) != self.attention.hovered or self.attention.keyboard:
            self.attention.hovered = under.id if under else None
            self.attention.keyboard = self.attention.hushed = False
            self.refresh()

    def away(self) -> None:
        """Tell every scene that nobody may be watching, and cancel a click in progress."""
        if self.attention.held:
            self.attention.held = None
            self.refresh()
        for scene in list(self.scenes):
            scene.away()

    def look_ahead(self) -> None:
        """Ask the scenes again which art to prepare, because what comes next has changed."""
        self._wants_art = True

    def refresh(self) -> None:
        self._canvas, self._refreshed_at = None, self.now

    def notify(self, text: Text) -> None:
        """Show a line for a moment, over whatever scene."""
        self._notice = text, self.now + _NOTICE_SECONDS
        self.refresh()

    def play(self, sound: str) -> None:
        self._speaker.play(sound, self.volume)

    # Frames.

    def tick(self, now: float) -> None:
        self.now = now
        if self._notice and now >= self._notice[1]:
            self._notice = None
            self.refresh()
        self.scenes[0].run()
        self.top.update()
        self.after_tick()
        self._keep_playing()

    def _keep_playing(self) -> None:
        """Tell the speaker of any change in the ambience or the music."""
        ambience = next((scene.ambience for scene in reversed(self.scenes) if scene.ambience), None)
        if (ambience, self.ambience_volume) != self._looping:
            self._looping = ambience, self.ambience_volume
            self._speaker.loop(*self._looping)
        music = next(filter(None, (scene.music() for scene in reversed(self.scenes))), Music(MENU_THEME))
        if (music, self.music_volume) != self._music:
            self._music = music, self.music_volume
            self._speaker.music(*self._music)

    def resize(self, size: Size) -> None:
        self._compositor.forget()
        self._unpainted = True
        if size != self.sprite_cache.viewport.size:
            self.sprite_cache.clear()
            self.sprite_cache = SpriteCache(Viewport.fitting(size))
            self.look_ahead()
            self.refresh()

    def paint(self, surface: Surface) -> list[Rect]:
        """Bring the surface up to date. Returns the areas that changed."""
        if surface.size != self.sprite_cache.viewport.size:
            self.resize(surface.size)
        canvas = self.canvas
        if not self._unpainted:
            self._get_ahead(canvas)
            if not canvas.movers:
                return []
        self._unpainted = False
        return self._compositor.paint(surface, canvas.blits())

    def _get_ahead(self, canvas: Canvas) -> None:
        """Do what no new picture should wait for. While a window's edge is dragged it would only be in the way."""
        if self._wants_art:
            self._wants_art = False
            self.sprite_cache.art.prepare([*canvas.backdrops, *wanted_art(self.scenes)])
        else:
            self.sprite_cache.pack_ahead()
            if canvas.passing and not canvas.movers:
                self.sprite_cache.art.leave(canvas.backdrops[-1])

    @property
    def canvas(self) -> Canvas:
        if self._canvas is None:
            if self._field and self._field.entry and self._field.id != self.attention.focused:
                self._field.entry.commit()
            canvas = self._drawn()
            if self._settle_attention(canvas.widgets):
                canvas = self._drawn()
            self._arrivals = {(widget.id, widget.guarded): self.arrival(widget) for widget in canvas.widgets}
            self._texts = list(canvas.texts)  # Before a hint adds its own.
            draw_attention(canvas, self._notice[0] if self._notice else None)
            self._canvas = canvas
            self._unpainted = True
            self._field = self.focused
        return self._canvas

    @property
    def focused(self) -> Widget | None:
        return next((widget for widget in self.canvas.widgets if widget.id == self.attention.focused), None)

    @property
    def prose(self) -> list[Text]:
        """What the scene in front says besides its controls, in drawing order."""
        widgets = self.canvas.widgets
        return list(dict.fromkeys(text for text, box in self._texts if not widget_at(widgets, box.centre)))

    def arrival(self, widget: Widget) -> float:
        """Return the time at which a widget appeared, or became guarded."""
        return self._arrivals.get((widget.id, widget.guarded), self._refreshed_at)

    def draw_unseen(self, tree: Node) -> Iterator[None]:
        """Make a tree's sprites, and stop before each stroke."""
        canvas = Canvas(self.sprite_cache, self.language, Attention(), large_text=self.large_text)
        canvas.unseen = True
        survey = Survey(canvas)
        tree.place(survey, STAGE)
        still = len(survey.strokes)
        for _, draw in survey.movers:
            draw(survey)
        for index, stroke in enumerate(survey.strokes):
            yield
            canvas.fleeting = index >= still
            stroke(canvas)
            canvas.layers.clear()  # Or it would hold on to what the cache has let go.

    def _drawn(self) -> Canvas:
        canvas = Canvas(self.sprite_cache, self.language, self.attention, large_text=self.large_text)
        first = max(index for index, scene in enumerate(self.scenes) if scene.opaque or not index)
        for scene in self.scenes[first:]:
            if not scene.opaque:
                canvas.cover(scene.dim)
            scene.build().place(canvas, STAGE)
        return canvas

    def _settle_attention(self, widgets: list[Widget]) -> bool:
        """Fit the hover and the focus to these widgets. Returns whether they must be drawn again."""
        attention = self.attention
        before = attention.current
        # Only moving the pointer takes up a hover, so that a new screen is drawn once and not twice.
        under = widget_at(widgets, self.pointer)
        if not under or under.id != attention.hovered:
            attention.hovered = None
        if attention.keyboard and all(widget.id != attention.focused for widget in widgets):
            defaults = [widget.id for widget in widgets if widget.default]
            attention.focused = self.rng.choice(defaults) if len(defaults) > 1 else next(iter(defaults), None)
        return attention.current != before and any(widget.id in (before, attention.current) for widget in widgets)
