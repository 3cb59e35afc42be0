"""The SVG art at the window's real size, prepared ahead on a thread."""

import re
from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache, partial
from itertools import pairwise

import pygame
from pygame import Surface

from assets import ROOT, AssetError
from scenes.kit import sprites
from scenes.kit.geometry import Box, Size, Viewport

# Backdrops are drawn this far beyond the stage, for windows of other shapes.
BLEED = Box(-320, -180, 2560, 1440)

_ROOT_TAG = re.compile(r'<svg [^>]*width="([\d.]+)" height="([\d.]+)" viewBox="([^"]+)"\s*>')
_worker = ThreadPoolExecutor(1, "art")


@cache
def _source(name: str) -> tuple[float, float, str, str]:
    try:
        text = (ROOT / "art" / f"{name}.svg").read_text("utf-8")
    except OSError as error:
        raise AssetError(f"assets/art/{name}.svg: {error.strerror}") from error
    root = _ROOT_TAG.search(text)
    if not root:
        raise AssetError(f"assets/art/{name}.svg: the root needs width, height and viewBox")
    return float(root[1]), float(root[2]), root[3], text[root.end() :]


def natural_size(name: str) -> tuple[float, float]:
    return _source(name)[:2]


@cache
def in_folder(folder: str) -> tuple[str, ...]:
    return tuple(sorted(f"{folder}/{path.stem}" for path in (ROOT / "art" / folder).glob("*.svg")))


def is_backdrop(name: str) -> bool:
    return "/backdrop" in name


def _rasterised(name: str, size: Size, view: str | None = None) -> Surface:
    *_, own_view, body = _source(name)
    root = f'width="{size[0]}" height="{size[1]}" viewBox="{view or own_view}" preserveAspectRatio="none"'
    return sprites.rasterised(f'<svg xmlns="http://www.w3.org/2000/svg" {root}>{body}', size)


def _piece(name: str, size: Size) -> Surface:
    return sprites.premultiplied(_rasterised(name, size))


class Art:
    """One master of each piece at its natural size; smaller uses are scaled from it, which is many times quicker."""

    def __init__(self, viewport: Viewport) -> None:
        self._viewport = viewport
        self._masters: dict[str, Surface] = {}
        self._coming: dict[str, Future[Surface]] = {}

    def prepare(self, names: Iterable[str]) -> None:
        """Have these ready soon, in this order, and let go of all others."""
        wanted = dict.fromkeys(names)
        self._masters = {name: master for name, master in self._masters.items() if name in wanted}
        for name in self._coming.keys() - wanted:
            self._coming.pop(name).cancel()
        for name in wanted:
            if name not in self._masters and name not in self._coming:
                self._coming[name] = _worker.submit(self._maker(name, helped=False))

    @property
    def ready(self) -> bool:
        return all(future.done() for future in self._coming.values())

    def wait(self) -> None:
        for name in list(self._coming):
            self.master(name)

    def master(self, name: str) -> Surface:
        if name not in self._masters:
            coming = self._coming.pop(name, None)
            started = coming is not None and not coming.cancel()
            self._masters[name] = coming.result() if coming and started else self._maker(name, helped=True)()
        return self._masters[name]

    def piece(self, name: str, size: Size) -> Surface:
        natural = self._viewport.pixels(*natural_size(name))
        # Icons are cheap to rasterise and crisper for it.
        if size[0] > natural[0] or size[1] > natural[1] or max(natural_size(name)) <= 64:
            return _piece(name, size)
        master = self.master(name)
        return master if size == master.size else pygame.transform.smoothscale(master, size)

    def _maker(self, name: str, helped: bool) -> Callable[[], Surface]:
        if is_backdrop(name):
            return partial(self._backdrop, name, helped)
        return partial(_piece, name, self._viewport.pixels(*natural_size(name)))

    def _backdrop(self, name: str, helped: bool) -> Surface:
        """In bands, which keeps the rasteriser's own memory small and lets two threads share an urgent one."""
        viewport = self._viewport
        backdrop = Surface(viewport.size, 0, 32)
        bleed = pygame.Rect(viewport.to_pixel((BLEED.x, BLEED.y)), viewport.pixels(BLEED.w, BLEED.h)).inflate(-2, -2)
        area = backdrop.get_rect().clip(bleed)
        cuts = sorted({area.top + area.h * index // 4 for index in range(5)})
        bands = [pygame.Rect(area.x, top, area.w, bottom - top) for top, bottom in pairwise(cuts)]

        def paint(band: pygame.Rect) -> Surface:
            x, y = viewport.to_stage(band.topleft)
            view = f"{x} {y} {band.w / viewport.scale} {band.h / viewport.scale}"
            return _rasterised(name, band.size, view).convert(backdrop)

        with ThreadPoolExecutor(2) as helpers:
            for band, picture in zip(bands, (helpers.map if helped else map)(paint, bands), strict=True):
                backdrop.blit(picture, band)
        _extend(backdrop, area)
        return backdrop


def _extend(surface: Surface, area: pygame.Rect) -> None:
    """Repeat the edges of `area` out to the surface's own, for a window longer than the bleed."""
    w, h = surface.size
    for edge, margin in (
        ((area.left, area.top, 1, area.h), (0, area.top, area.left, area.h)),
        ((area.right - 1, area.top, 1, area.h), (area.right, area.top, w - area.right, area.h)),
        ((0, area.top, w, 1), (0, 0, w, area.top)),
        ((0, area.bottom - 1, w, 1), (0, area.bottom, w, h - area.bottom)),
    ):
        if margin[2] and margin[3]:
            surface.blit(pygame.transform.scale(surface.subsurface(edge), margin[2:]), margin[:2])
