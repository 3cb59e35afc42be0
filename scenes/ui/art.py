"""The SVG art at the window's real size, prepared ahead on a thread."""

import re
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial
from itertools import pairwise

import pygame
from pygame import Surface

from assets import ROOT, AssetError
from scenes.ui import sprites
from scenes.ui.geometry import Box, Size, Viewport

# Backdrops are drawn this far beyond the stage, for windows of other shapes.
BLEED = Box(-320, -180, 2560, 1440)

_ROOT_TAG = re.compile(r'<svg [^>]*width="([\d.]+)" height="([\d.]+)" viewBox="([^"]+)"\s*>')
# The rectangles of full width with which a backdrop begins, and which vary only from top to bottom.
_STRIPES = re.compile(r'\s*(?P<defs><defs>.*?</defs>)?(?:\s*<rect x="-320" y="[^"]+" width="2560" [^>]*/>)*', re.DOTALL)
_BAND = 450_000  # Pixels. Each band parses the whole drawing again, so there are at most eight.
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


def _rasterised(view: str, body: str, size: Size) -> Surface:
    root = f'width="{size[0]}" height="{size[1]}" viewBox="{view}" preserveAspectRatio="none"'
    return sprites.rasterised(f'<svg xmlns="http://www.w3.org/2000/svg" {root}>{body}', size)


def _piece(name: str, size: Size) -> Surface:
    return sprites.premultiplied(_rasterised(*_source(name)[2:], size))


class _Job:
    """A picture made in steps on the art thread. Whoever cannot wait takes over the steps that have not begun."""

    def __init__(self, steps: Iterable[Callable[[], object]], last: Callable[[], object] | None = None) -> None:
        self._steps = [(step, _worker.submit(step)) for step in steps]
        self._last = last

    @property
    def ready(self) -> bool:
        return all(future.done() for _, future in self._steps)

    def cancel(self) -> None:
        for _, future in self._steps:
            future.cancel()

    def finish(self) -> None:
        # From the end, to meet the thread half way.
        for step, future in reversed(self._steps):
            if future.cancel():
                step()
            else:
                future.result()
        if self._last:
            self._last()


class Art:
    """One master of each piece at its natural size; smaller uses are scaled from it, which is many times quicker."""

    def __init__(self, viewport: Viewport) -> None:
        self._viewport = viewport
        # A master is put in its list by the job, so that one which is let go meanwhile is not kept.
        self._masters: dict[str, list[Surface]] = {}
        self._jobs: dict[str, _Job] = {}

    def prepare(self, names: Iterable[str]) -> None:
        """Have these ready soon, in this order, and let go of all others."""
        wanted = dict.fromkeys(names)
        self._masters = {name: master for name, master in self._masters.items() if name in wanted}
        for name in self._jobs.keys() - wanted:
            self._jobs.pop(name).cancel()
        for name in wanted:
            self._begin(name)

    @property
    def ready(self) -> bool:
        return all(job.ready for job in self._jobs.values())

    def wait(self, names: Iterable[str] | None = None) -> None:
        for name in list(self._jobs if names is None else names):
            if job := self._jobs.pop(name, None):
                job.finish()

    def backdrop(self, name: str) -> Surface:
        """At once, so that the rest of a screen can be made meanwhile. It is whole only after `wait`."""
        self._begin(name)
        return self._masters[name][0]

    def piece(self, name: str, size: Size) -> Surface:
        natural = self._viewport.pixels(*natural_size(name))
        # Icons are cheap to rasterise and crisper for it.
        if size[0] > natural[0] or size[1] > natural[1] or max(natural_size(name)) <= 64:
            return _piece(name, size)
        if name not in self._masters:
            self._masters[name] = [_piece(name, natural)]
        self.wait([name])
        master = self._masters[name][0]
        return master if size == master.size else pygame.transform.smoothscale(master, size)

    def _begin(self, name: str) -> None:
        if name in self._masters:
            return
        viewport, made = self._viewport, self._masters.setdefault(name, [])
        if is_backdrop(name):
            made.append(Surface(viewport.size, 0, 32))
            self._jobs[name] = _backdrop_job(name, made[0], viewport)
        else:
            self._jobs[name] = _Job([lambda: made.append(_piece(name, viewport.pixels(*natural_size(name))))])


def _backdrop_job(name: str, backdrop: Surface, viewport: Viewport) -> _Job:
    """In bands, which also keeps the rasteriser's own memory small."""
    bleed = pygame.Rect(viewport.to_pixel((BLEED.x, BLEED.y)), viewport.pixels(BLEED.w, BLEED.h)).inflate(-2, -2)
    area = backdrop.get_rect().clip(bleed)

    def drawn(body: str, part: pygame.Rect) -> Surface:
        x, y = viewport.to_stage(part.topleft)
        return _rasterised(f"{x} {y} {part.w / viewport.scale} {part.h / viewport.scale}", body, part.size)

    def paint(top: int, bottom: int) -> None:
        band = pygame.Rect(area.x, top, area.w, bottom - top)
        stripes, rest = _layers(name)
        # Stretching one column is many times quicker than the rasteriser's filling.
        column = drawn(stripes, pygame.Rect(band.centerx, top, 4, band.h)).subsurface(0, 0, 1, band.h)
        pygame.transform.scale(column.convert(backdrop), band.size, backdrop.subsurface(band))
        # SDL's own blending is the quick one between surfaces that order their channels differently.
        backdrop.blit(drawn(rest, band), band, special_flags=pygame.BLEND_ALPHA_SDL2)

    bands = min(8, area.w * area.h // _BAND + 1)
    cuts = sorted({area.top + area.h * index // bands for index in range(bands + 1)})
    return _Job([partial(paint, *band) for band in pairwise(cuts)], partial(_extend, backdrop, area))


def _layers(name: str) -> tuple[str, str]:
    """A backdrop's stripes, and all that lies on them."""
    body = _source(name)[3]
    stripes = _STRIPES.match(body)
    assert stripes
    return f"{stripes[0]}</svg>", (stripes["defs"] or "") + body[stripes.end() :]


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
