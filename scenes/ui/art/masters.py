"""The SVG art at the window's real size: rasterised ahead on a thread, and kept packed until it is drawn."""

from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache, cached_property, lru_cache, partial
from itertools import chain, filterfalse, pairwise

import pygame
from pygame import Surface

from assets import ROOT
from scenes.ui.art import sprites
from scenes.ui.art.packed import Packed, pixels_of
from scenes.ui.art.rasterising import BAND_PIXELS, backdrop_band, band_rows, draw_piece, natural_size, piece_band
from scenes.ui.geometry import Size, Viewport

_PIECE_BANDS = 3  # For a piece of more pixels than one band of a backdrop.
_SLACK = 0.002  # A piece this little smaller than its master is not worth the time and memory of scaling.
_ICON = 64  # Art no larger than this is cheap to rasterise, and crisper for it.
_SMALL = 0.5  # So is a piece at this share of its width or less, and a resize then need not wait for its master.
_worker = ThreadPoolExecutor(1, "art")


@cache
def in_folder(folder: str) -> tuple[str, ...]:
    return tuple(sorted(f"{folder}/{path.stem}" for path in (ROOT / "art" / folder).glob("*.svg")))


def is_backdrop(name: str) -> bool:
    return "/backdrop" in name


class _Master:
    """A picture as bands that the art thread draws. Whoever cannot wait takes over those that it has not begun."""

    def __init__(self, bands: Iterable[Callable[[], Surface]]) -> None:
        self._draws = list(bands)
        self._bands = [_worker.submit(_packed, draw) for draw in self._draws]
        self._finished: list[Packed] = []

    @property
    def ready(self) -> bool:
        return bool(self._finished) or all(band.done() for band in self._bands)

    def cancel(self) -> None:
        for band in self._bands:
            band.cancel()

    def finish(self) -> list[Packed]:
        if self._finished:
            return self._finished
        # From the end, to meet the thread half way.
        for index, draw in reversed(list(enumerate(self._draws))):
            if self._bands[index].cancel():
                own: Future[Packed] = Future()
                own.set_result(_packed(draw))
                self._bands[index] = own
        self._finished = [band.result() for band in self._bands]
        return self._finished

    def copy_to(self, surface: Surface) -> None:
        start = 0
        with pixels_of(surface) as pixels:
            for block in chain.from_iterable(band.blocks() for band in self.finish()):
                pixels[start : start + len(block)] = block
                start += len(block)


def _packed(draw: Callable[[], Surface]) -> Packed:
    return Packed(draw())


@lru_cache(maxsize=1)
def _masters_at(viewport: Viewport) -> dict[str, _Master]:
    return {}


class Art:
    """One master of each picture at its natural size. Uses down to half that size are scaled from it, for speed."""

    def __init__(self, viewport: Viewport) -> None:
        self._viewport = viewport
        self._masters = _masters_at(viewport)
        self._views: dict[str, Surface] = {}
        self._in_sight: str | None = None
        self._before: str | None = None

    @cached_property
    def _screen(self) -> Surface:
        """The pixels of the backdrop in sight. Every backdrop's surface is a view of it."""
        return Surface(self._viewport.size, 0, 32)

    def prepare(self, names: Iterable[str]) -> None:
        """Have these ready soon, in this order, and stop work on all others."""
        wanted = dict.fromkeys(names)
        for name in self._masters.keys() - wanted:
            if not self._masters[name].ready:
                self._masters.pop(name).cancel()
        for name in filterfalse(self._masters.__contains__, wanted):
            self._master(name)

    def wait(self) -> None:
        """Finish all the pictures that have been asked for."""
        for master in self._masters.values():
            master.finish()

    def backdrop(self, name: str) -> Surface:
        """Return a backdrop's surface at once, so that the rest of a screen can be made meanwhile. `show` fills it."""
        self._master(name)
        if name not in self._views:
            self._views[name] = self._screen.subsurface(self._screen.get_rect())
        return self._views[name]

    def show(self, name: str) -> None:
        """Fill a backdrop's surface, at the cost of the one that was shown before."""
        if name != self._in_sight:
            self._master(name).copy_to(self._screen)
            self._before, self._in_sight = self._in_sight, name

    def leave(self, name: str) -> None:
        """Fill the surface again with the backdrop that came before this one, which has been painted."""
        if name == self._in_sight and self._before:
            self.show(self._before)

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
                bands = [partial(backdrop_band, name, viewport, rows) for rows in band_rows(viewport)]
            else:
                w, h = size = viewport.pixels(*natural_size(name))
                count = _PIECE_BANDS if w * h > BAND_PIXELS else 1
                cuts = pairwise(h * index // count for index in range(count + 1))
                bands = [partial(piece_band, name, size, *cut) for cut in cuts]
            self._masters[name] = _Master(bands)
        return self._masters[name]
