"""What scenes draw on. Nothing is painted here: a canvas lists sprites, labels and widgets, in stage pixels."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from itertools import product
from typing import NamedTuple, TypeVarTuple

from pygame import Rect

from assets.phrases import Phrase
from scenes.ui.art import curves, shapes, sprites
from scenes.ui.art.rasterising import draw_piece, natural_size
from scenes.ui.art.sprite_cache import Printed, Sprite, SpriteCache
from scenes.ui.art.sprites import Blit
from scenes.ui.geometry import Box, Size, Viewport
from scenes.ui.input.controls import Attention, Widget
from scenes.ui.input.scrolling import Scrollable
from scenes.ui.text import typeset
from scenes.ui.text.printing import Align, printed
from scenes.ui.text.typeset import Text
from scenes.ui.theme import BODY, INK, NIGHT, Colour, Face, Shadow, faded

Args = TypeVarTuple("Args")


class Pose(NamedTuple):
    """How a piece lies, about its centre."""

    angle: float = 0  # Degrees, anticlockwise.
    zoom: float = 1
    squeeze: float = 1  # Its width while it flips.
    opacity: float = 1


class Journey(NamedTuple):
    """A keyed picture's way from its place in one tree to its place in the next."""

    start: Box
    start_pose: Pose
    end: Box
    end_pose: Pose
    paint: Callable[["Canvas", Box, Pose], None]


FLAT = Pose()
_STRIP = 64  # The height of the repeated strip that dims a screen, in real pixels.
_NEARLY_STRAIGHT = 5  # Degrees.
_SMOOTH = 400_000  # The real pixels that one animation can smooth within a frame. Rough edges hardly show in motion.
_LARGE_PART = 25_000  # Stage pixels.
_TURNING = 4  # How much dearer a turn is to smooth than a zoom.


class Canvas:
    def __init__(
        self,
        sprite_cache: SpriteCache,
        language: str,
        attention: Attention,
        viewport: Viewport | None = None,
        large_text: bool = False,
    ) -> None:
        self.sprite_cache = sprite_cache
        self.language = language
        self.large_text = large_text  # Text then grows by itself, as far as its box allows.
        self.attention = attention
        self.viewport = viewport or sprite_cache.viewport
        self.layers: list[Blit] = []
        self.movers: list[tuple[int, Callable[[Canvas], None]]] = []  # Each with the number of layers beneath it.
        self.backdrops: list[str] = []
        self.passing = False  # The last backdrop will soon give way to the one that was shown before it.
        self.labels: list[Printed] = []
        self.texts: list[tuple[Text, Box]] = []  # Whole, for reading aloud; `labels` has them as they were fitted.
        self.widgets: list[Widget] = []
        self.landmarks: dict[str, Box] = {}  # Things that cannot be pressed, but that a coach may point at.
        self.facts: list[tuple[str, Phrase]] = []  # Those of the description that are pictured, with their ids.
        self.scrollers: list[Scrollable] = []
        self.fleeting = False
        self.unseen = False  # Only the sprites that the cache will keep are wanted.
        self._on_stage = viewport is None  # And not within a piece or a mover.
        self._in_piece = False
        self._posed: dict[Hashable, Sprite] = {}  # For this frame only, in which many pieces may move alike.
        self._smoothed = 0
        self.rivals: typeset.Rivals = ()
        self._lying: dict[str, tuple[Box, Pose]] = {}  # The keyed pictures.
        self._origins: dict[str, tuple[Box, Pose]] = {}
        self._journeys: list[Journey] = []

    @contextmanager
    def travelling_from(self, survey: "Canvas") -> Iterator[list[Journey]]:
        """Collect, in place of drawing them, the keyed pictures that lay otherwise in the survey."""
        outer = self._origins, self._journeys
        self._origins = survey._lying
        self._journeys = []
        yield self._journeys
        self._origins, self._journeys = outer

    def departs(self, key: str, box: Box, pose: Pose, paint: Callable[["Canvas", Box, Pose], None]) -> bool:
        """Note where a keyed picture lies. Returns whether it has to travel there first."""
        self._lying[key] = box, pose
        origin = self._origins.get(key, (box, pose))
        if origin != (box, pose):
            self._journeys.append(Journey(*origin, box, pose, paint))
        return origin != (box, pose)

    def record(self, draw: Callable[["Canvas"], None]) -> "Canvas | None":
        """Draw, and return that part alone if it can be used again: if nothing in it is lit or travels."""
        if not self._on_stage:
            draw(self)
            return None
        part = Canvas(self.sprite_cache, self.language, self.attention, large_text=self.large_text)
        part.rivals = self.rivals
        part._origins = self._origins
        part._journeys = self._journeys
        draw(part)
        assert not part.movers
        part._origins = {}
        part._journeys = []
        self._add(part)
        return part if self._suits(part) else None

    def replay(self, part: "Canvas") -> bool:
        """Add a part that was recorded, unless it would look different now. Returns whether it did."""
        suits = self._suits(part)
        if suits:
            self._add(part)
        return suits

    def _suits(self, part: "Canvas") -> bool:
        watched = self.attention.current, self.attention.pressed
        if self.fleeting or (any(watched) and any(widget.id in watched for widget in part.widgets)):
            return False
        return not self._origins or all(self._origins.get(key, lie) == lie for key, lie in part._lying.items())

    def _add(self, part: "Canvas") -> None:
        self.layers += part.layers
        self.labels += part.labels
        self.texts += part.texts
        self.widgets += part.widgets
        self.facts += part.facts
        self.landmarks |= part.landmarks
        self._lying |= part._lying

    def conceal(self, box: Box) -> None:
        """Forget the labels in a box that something opaque is about to cover, since they can no longer be read."""
        self.labels[:] = [label for label in self.labels if label.cut or not label.box.overlaps(box.inset(-8))]

    def tell_apart(self, names: Iterable[str]) -> None:
        """From here on, shorten these names so that they still differ."""
        self.rivals = typeset.rivals_among(names)

    def backdrop(self, name: str) -> None:
        self.backdrops.append(name)
        self.layers.append((self.sprite_cache.art.backdrop(name), (0, 0, *self.viewport.size), None, 0))

    def surround(self, name: str, box: Box) -> None:
        size = self.viewport.pixels(*natural_size(name))
        tile = self.sprite_cache.get((name, size), lambda: Sprite(draw_piece(name, size))).surface
        self.layers += [(tile, place, None, sprites.OVER) for place in _tiles_round(box, size, self.viewport)]

    def cover(self, opacity: float = 0.72, colour: Colour = NIGHT) -> None:
        """Dim all that has been drawn and put it out of reach, for a dialog to go on top."""
        self.labels.clear()
        self.texts.clear()
        self.widgets.clear()
        self.scrollers.clear()
        if not opacity:
            return
        w, h = self.viewport.size
        shape = shapes.Shape((w, _STRIP), faded(colour, opacity))
        strip = self.sprite_cache.get(shape, lambda: Sprite(shapes.render(shape, 1))).surface
        self.layers += [(strip, (0, y, w, _STRIP), None, sprites.OVER) for y in range(0, h, _STRIP)]

    def rect(self, box: Box, look: shapes.Look) -> None:
        """Draw a rounded box."""
        core, parts = shapes.laid(look, box, self.viewport)
        surface = self.sprite_cache.get(core, lambda: Sprite(shapes.render(core, self.viewport.scale))).surface
        self.layers += [
            (sprites.unblended(surface), place, area, 0) if solid else (surface, place, area, sprites.OVER)
            for place, area, solid in parts
        ]

    def curve(self, plot: Box, values: tuple[float, ...], colour: Colour) -> None:
        """Draw a line through evenly spaced values, from 0 at the plot's foot to 1 at its top."""
        box = plot.inset(-curves.WIDTH)
        curve = curves.Curve(self.viewport.pixels(box.w, box.h), values, colour)
        self._place(self.sprite_cache.get(curve, lambda: Sprite(curves.render(curve, self.viewport.scale))), box)

    def art(
        self, name: str, box: Box, tint: Colour | None = None, *, shadow: Shadow | None = None, pose: Pose = FLAT
    ) -> None:
        """Draw assets/art/NAME.svg, as large as fits in the box. `tint` colours a white icon."""
        size = _fitted(name, box.w, box.h, self.viewport)

        def make() -> Sprite:
            surface = self.sprite_cache.art.piece(name, size)
            return Sprite(sprites.tinted(surface, tint) if tint else surface)

        self._pose((name, size, tint), make, box, shadow, pose)

    def piece(
        self,
        draw: Callable[["Canvas", Box, *Args], None],
        box: Box,
        *args: *Args,
        shadow: Shadow | None = None,
        pose: Pose = FLAT,
    ) -> None:
        """Draw `draw(canvas, box, *args)` as one cached sprite, so that it can be moved, turned and flipped cheaply.

        `draw` must be a plain function of its hashable arguments, stay inside its box and add no widgets.
        To animate its size, keep the box's and change the pose's zoom.
        """
        size = self.viewport.pixels(box.w, box.h)

        def make() -> Sprite:
            # In whole pixels, or its look would depend on which of two nearly equal boxes had asked first.
            w, h = (pixels / self.viewport.scale for pixels in size)
            inner = self._inner(Attention(), Viewport(size, self.viewport.scale, 0, 0))
            inner._in_piece = True
            draw(inner, Box(0, 0, w, h), *args)
            surface = sprites.blank(size)
            sprites.paint(surface, inner.blits())
            labels = (label._replace(box=label.box.moved(-w / 2, -h / 2)) for label in inner.labels)
            return Sprite(surface, tuple(labels))

        self._pose((draw, size, self.language, self.large_text, self.rivals, args), make, box, shadow, pose)

    def text(
        self,
        text: Text,
        box: Box,
        size: float = 24,
        colour: Colour = INK,
        face: Face = BODY,
        align: Align = "left",
        *,
        lines: int = 1,
        top: bool = False,
        spacing: float = 0,
        grows: bool = True,
    ) -> None:
        """Fit text into the box, centred in its height unless `top`.

        Unless it `grows`, large text leaves it alone: its caller has chosen the size with `text_size`.
        """
        setting = self.set_text(text, (box.w, box.h), size, face, lines=lines, spacing=spacing, grows=grows)
        key = text.key if isinstance(text, Phrase) else ""
        label, places = printed(setting, box, key=key, colour=colour, align=align, top=top)
        for line, place in places:
            self._place(self.sprite_cache.get(line, line.sprite), place)
        self.labels.append(label)
        self.tell(text, label.box)

    def set_text(
        self,
        text: Text,
        room: tuple[float, float],
        size: float,
        face: Face,
        *,
        lines: int = 1,
        spacing: float = 0,
        grows: bool = True,
    ) -> typeset.Setting:
        """Break text into lines, at the size that suits the room."""
        scale = self.viewport.scale
        style = typeset.Style(self.language, face, size, lines, round(spacing * scale), scale, self.rivals)
        fit = typeset.fit_large if self.large_text and grows else typeset.fit
        return fit(text, style, self.viewport.pixels(*room))

    def tell(self, text: Text, box: Box) -> None:
        """Give the words that stand for what is drawn in a box, for reading aloud."""
        self.texts.append((text, box))

    def text_size(self, size: float) -> float:
        """Return the size that text of `size` takes where it has room, for a layout that makes room."""
        return typeset.enlarged(size) if self.large_text else size

    def measure(self, text: Text, size: float = 24, face: Face = BODY, spacing: float = 0, grows: bool = True) -> float:
        """Return the width that one line needs in order not to shrink, and to reach its `text_size` if it `grows`."""
        scale = self.viewport.scale
        size = self.text_size(size) if grows else size
        style = typeset.Style(self.language, face, size, spacing=round(spacing * scale), scale=scale)
        return (typeset.whole_width(text, style) + 1) / scale

    def moving(self, draw: Callable[["Canvas"], None]) -> None:
        """Run `draw` at this depth on every frame. All else is drawn once, until the scene is refreshed."""
        self.movers.append((len(self.layers), draw))

    def add(self, widget: Widget) -> bool:
        """Make a box pressable, focusable or explained. Returns whether it is hovered or focused."""
        self.widgets.append(widget)
        return self.attention.on(widget.id)

    def scrolls(self, box: Box, scroll: Callable[[int], None], row: float = 0, paged: bool = False) -> None:
        """Make a box scroll by wheel, page keys and pad and, given the height of a `row`, by dragging."""
        self.scrollers.append(Scrollable(box, scroll, row, paged))

    def blits(self) -> list[Blit]:
        """List this frame's sprites from back to front."""
        blits: list[Blit] = []
        done = 0
        for depth, draw in self.movers:
            frame = self._inner(self.attention, self.viewport)
            frame.fleeting = True
            draw(frame)
            blits += self.layers[done:depth] + frame.blits()
            done = depth
        blits += self.layers[done:]
        if self.backdrops:
            self.sprite_cache.art.show(self.backdrops[-1])
        return blits

    def _inner(self, attention: Attention, viewport: Viewport) -> "Canvas":
        inner = Canvas(self.sprite_cache, self.language, attention, viewport, self.large_text)
        inner.rivals = self.rivals
        return inner

    def _pose(self, key: Hashable, make: Callable[[], Sprite], box: Box, shadow: Shadow | None, pose: Pose) -> None:
        if min(pose.opacity, pose.zoom, pose.squeeze) <= 0:
            return

        def flat() -> Sprite:
            made = make()
            return (
                made._replace(surface=sprites.shadowed(made.surface, shadow, self.viewport.scale)) if shadow else made
            )

        def posed(rough: bool = False) -> Sprite:
            surface, labels = self.sprite_cache.get((key, shadow), flat)
            # Labels keep their places only while the piece lies nearly straight; a cut one is reported anyway.
            straight = abs(pose.angle) <= _NEARLY_STRAIGHT and pose[1:] == FLAT[1:]
            legible = tuple(label for label in labels if straight or label.cut)
            return Sprite(sprites.posed(surface, *pose, rough=rough), legible)

        if pose == FLAT and self._in_piece and box.w * box.h > _LARGE_PART:
            self._place(flat(), box)  # The piece holds these pixels, so the cache need not.
        elif pose == FLAT:
            self._place(self.sprite_cache.get((key, shadow), flat), box)
        elif not self.fleeting or (pose.angle % 90 == 0 and pose[1:] == FLAT[1:]):
            self._place(self.sprite_cache.get((key, shadow, pose), posed), box)
        elif self.unseen:
            self.sprite_cache.get((key, shadow), flat)
        else:
            # Never from the cache, or a frame would depend on what some private screen had left there.
            if (key, shadow, pose) not in self._posed:
                w, h = self.sprite_cache.get((key, shadow), flat).surface.size
                self._smoothed += w * h * (_TURNING if pose.angle % 90 else 1)
                self._posed[key, shadow, pose] = posed(rough=self._smoothed > _SMOOTH)
            self._place(self._posed[key, shadow, pose], box)

    def _place(self, sprite: Sprite, box: Box) -> None:
        surface, labels = sprite
        w, h = surface.size
        self.layers.append((surface, (*self.viewport.corner(box, w, h), w, h), None, sprites.OVER))
        if labels and not self.fleeting:
            cx, cy = box.centre
            self.labels += [Printed(x.lines, x.box.moved(cx, cy), x.colour, x.cut, x.key, x.size) for x in labels]


@lru_cache(maxsize=1)
def _tiles_round(box: Box, size: Size, viewport: Viewport) -> list[sprites.Area]:
    inside = Rect(viewport.to_pixel((box.x, box.y)), viewport.pixels(box.w, box.h))
    corners = product(range(0, viewport.size[0], size[0]), range(0, viewport.size[1], size[1]))
    return [(x, y, *size) for x, y in corners if not inside.contains((x, y), size)]


@lru_cache(maxsize=256)
def _fitted(name: str, room_w: float, room_h: float, viewport: Viewport) -> Size:
    w, h = natural_size(name)
    zoom = min(room_w / w, room_h / h)
    return viewport.pixels(w * zoom, h * zoom)
