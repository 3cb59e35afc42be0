"""The SVG art at the window's real size: rasterised ahead on a thread, and kept deflated until it is drawn.

Flat art deflates to about a twentieth, and inflates some twenty times faster than it rasterises.
"""

import zlib
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from functools import cache, lru_cache, partial
from itertools import pairwise
from threading import current_thread, main_thread

import pygame
from pygame import Surface

from assets import ROOT
from scenes.ui.art import sprites
from scenes.ui.art.rasterising import (
    BAND_PIXELS,
    backdrop_band,
    band_rows,
    draw_band,
    draw_piece,
    natural_size,
    piece_band,
)
from scenes.ui.geometry import Size, Viewport

_PIECE_BANDS = 3  # For a piece of more pixels than one band of a backdrop.
_SLACK = 0.002  # A piece this little smaller than its master is not worth the time and memory of scaling.
_ICON = 64  # Art no larger than this is cheap to rasterise, and crisper for it.
_SMALL = 0.5  # So is a piece at this share of its width or less, and a resize then need not wait for its master.
_RAW = -15  # zlib's format without a checksum.
_worker = ThreadPoolExecutor(1, "art")


@cache
def in_folder(folder: str) -> tuple[str, ...]:
    return tuple(sorted(f"{folder}/{path.stem}" for path in (ROOT / "art" / folder).glob("*.svg")))


def is_backdrop(name: str) -> bool:
    return "/backdrop" in name


class _Job:
    """Steps that are taken on the art thread. Whoever cannot wait takes over those that have not begun."""

    def __init__(self, steps: Iterable[Callable[[], None]]) -> None:
        self._steps = [(step, _worker.submit(step)) for step in steps]

    @property
    def ready(self) -> bool:
        return all(future.done() for _, future in self._steps)

    def cancel(self) -> None:
        for _, future in self._steps:
            future.cancel()

    def stop(self) -> None:
        """Cancel, and wait for the step that is under way."""
        wait([future for _, future in self._steps if not future.cancel()])

    def finish(self) -> None:
        # From the end, to meet the thread half way.
        while self._steps:
            step, future = self._steps[-1]
            if future.cancel():
                step()
            else:
                future.result()
            self._steps.pop()


class _Master:
    """A picture as bands of deflated rows, each of which is drawn by one of `bands`."""

    def __init__(self, bands: Sequence[Callable[[], Surface]], large: bool, urgent: bool = False) -> None:
        self._bands: dict[int, tuple[int, memoryview | bytes]] = {}  # With their inflated sizes.
        self._large = large
        self._urgent = urgent
        self.job = _Job(partial(self._draw, index, band) for index, band in enumerate(bands))

    def copy_to(self, surface: Surface) -> None:
        self.job.finish()
        start = 0
        with _pixels(surface) as pixels:
            for index in range(len(self._bands)):
                size, band = self._bands[index]
                pixels[start : start + size] = zlib.decompress(band, _RAW, size) if isinstance(band, bytes) else band
                start += size

    def _draw(self, index: int, band: Callable[[], Surface]) -> None:
        pixels = _pixels(band())
        self._bands[index] = pixels.nbytes, pixels
        if not self._large and (self._urgent or current_thread() is main_thread()):
            _worker.submit(self._deflate, index)  # A frame is waiting for it, and it is small enough to keep meanwhile.
        else:
            self._deflate(index)

    def _deflate(self, index: int) -> None:
        size, pixels = self._bands[index]
        self._bands[index] = size, zlib.compress(pixels, zlib.Z_BEST_SPEED, _RAW)


def _pixels(surface: Surface) -> memoryview:
    return memoryview(surface.get_buffer())  # type: ignore[arg-type]  # The stubs omit the buffer protocol.


@lru_cache(maxsize=1)
def _masters_at(viewport: Viewport) -> dict[str, _Master]:
    return {}


class Art:
    """One master of each picture at its natural size. Uses down to half that size are scaled from it, for speed."""

    def __init__(self, viewport: Viewport) -> None:
        self._viewport = viewport
        self._masters = _masters_at(viewport)
        # Every backdrop is a view of one surface, which holds the pixels of the one in sight.
        self._screen: Surface | None = None
        self._views: dict[str, Surface] = {}
        self._in_sight: str | None = None
        self._shown = False  # Until then a launch or a resize is waiting for all that is asked for.
        # The first one, which a launch or a resize waits for, is drawn straight into it.
        self._first: _Job | None = None

    def prepare(self, names: Iterable[str]) -> None:
        """Have these ready soon, in this order, and stop work on all others."""
        wanted = dict.fromkeys(names)
        for name, master in list(self._masters.items()):
            if name not in wanted and not master.job.ready:
                self._masters.pop(name).job.cancel()
        if self._first and self._in_sight not in wanted:
            self._first.cancel()
        for name in sorted(wanted, key=lambda name: name == self._in_sight):
            if is_backdrop(name) and not self._screen:
                self.backdrop(name)
            elif not (self._first and name == self._in_sight):
                self._master(name)

    def wait(self, names: Iterable[str] | None = None) -> None:
        """Finish these pictures, or all that have been asked for."""
        for name in list(self._masters if names is None else names):
            if name in self._masters and name != self._in_sight:
                self._masters[name].job.finish()

    def backdrop(self, name: str) -> Surface:
        """Return a backdrop's surface at once, so that the rest of a screen can be made meanwhile. `show` fills it."""
        if not self._screen:
            self._screen = Surface(self._viewport.size, 0, 32)
            if name not in self._masters:
                draw = partial(draw_band, self._screen, name, self._viewport)
                self._first = _Job(partial(draw, rows) for rows in band_rows(self._viewport))
                self._in_sight = name
        if name != self._in_sight:
            self._master(name)
        if name not in self._views:
            self._views[name] = self._screen.subsurface(self._screen.get_rect())
        return self._views[name]

    def show(self, name: str) -> None:
        """Fill a backdrop's surface, at the cost of the one that was shown before."""
        self._shown = True
        if self._first:
            if name == self._in_sight:
                self._first.finish()
            else:
                self._first.stop()
            self._first = None
        if name != self._in_sight:
            self._master(name).copy_to(self.backdrop(name).get_parent())
            self._in_sight = name

    def piece(self, name: str, size: Size) -> Surface:
        natural = self._viewport.pixels(*natural_size(name))
        if not _SMALL * natural[0] < size[0] <= natural[0] or size[1] > natural[1] or max(natural_size(name)) <= _ICON:
            return draw_piece(name, size)
        whole = sprites.blank(natural)
        self._master(name).copy_to(whole)
        near_enough = natural[0] - size[0] <= _SLACK * natural[0] and natural[1] - size[1] <= _SLACK * natural[1]
        return whole if near_enough else pygame.transform.smoothscale(whole, size)

    def _master(self, name: str) -> _Master:
        if name not in self._masters:
            viewport = self._viewport
            if is_backdrop(name):
                self._masters[name] = _Master(
                    [partial(backdrop_band, name, viewport, rows) for rows in band_rows(viewport)], large=True
                )
            else:
                w, h = size = viewport.pixels(*natural_size(name))
                count = _PIECE_BANDS if w * h > BAND_PIXELS else 1
                cuts = pairwise(h * index // count for index in range(count + 1))
                bands = [partial(piece_band, name, size, *cut) for cut in cuts]
                self._masters[name] = _Master(bands, large=False, urgent=not self._shown)
        return self._masters[name]
