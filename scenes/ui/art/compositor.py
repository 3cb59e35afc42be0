"""Dirty rectangles: only what differs from the last frame is painted."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain, count, filterfalse, takewhile
from operator import is_, itemgetter

from pygame import Rect, Surface

from scenes.ui.art.sprites import Area, Blit, paint

_OVERHEAD = 10_000  # What one more area costs to paint, in pixels.


class Compositor:
    def __init__(self) -> None:
        self._shown: list[Blit] = []

    def forget(self) -> None:
        """Paint everything next time, since the surface's pixels can no longer be trusted."""
        self._shown = []

    def paint(self, surface: Surface, blits: list[Blit]) -> list[Rect]:
        """Bring the surface up to date. Returns the areas that changed."""
        shown = self._shown
        self._shown = blits
        if blits == shown:
            return []
        areas = _changed(shown, blits) if shown[:1] == blits[:1] else [surface.get_rect()]
        places = list(map(itemgetter(1), blits))
        for area in areas:
            surface.set_clip(area)
            paint(surface, [blits[index] for index in area.collidelistall(places)])
        surface.set_clip(None)
        return areas


def _changed(old: list[Blit], new: list[Blit]) -> list[Rect]:
    # During an animation the still sprites at both ends are the very same objects.
    head = sum(takewhile(bool, map(is_, old, new)))
    old = old[head:]
    new = new[head:]
    tail = sum(takewhile(bool, map(is_, reversed(old), reversed(new))))
    old = old[: len(old) - tail]
    new = new[: len(new) - tail]
    gone = set(old).difference(new)
    come = set(new).difference(old)
    crossed = _crossings([*filterfalse(gone.__contains__, old)], [*filterfalse(come.__contains__, new)])
    places = {*map(itemgetter(1), chain(gone, come)), *crossed}
    return _merged(sorted(map(Rect, sorted(places)), key=_area, reverse=True))


def _crossings(old: list[Blit], new: list[Blit]) -> Iterator[Area]:
    """Find where two piles of the same sprites differ: where one sprite has passed another, or lies more often."""
    if old == new:
        return
    depths = dict(zip(old, count()))
    for pile in (old, new):
        if len(pile) > len(depths):
            yield from (blit[1] for blit, times in Counter(pile).items() if times > 1)
    was_at = [*map(depths.__getitem__, new)]
    places = [*map(itemgetter(1), new)]
    highest = -1
    for depth, was in enumerate(was_at):
        if was < highest:
            area = Rect(places[depth])
            for under in area.collidelistall(places[:depth]):
                if was_at[under] > was:
                    x, y, w, h = area.clip(places[under])
                    yield x, y, w, h
        highest = max(highest, was)


def _merged(areas: list[Rect]) -> list[Rect]:
    """Join areas that touch, unless painting the box round them would cost more than painting both."""
    apart: list[Rect] = []
    while areas:
        area = areas[0]
        for index in reversed(area.inflate(2, 2).collidelistall(apart)):
            both = area.union(apart[index])
            if _area(both) <= _area(area) + _area(apart[index]) + _OVERHEAD:
                area = both
                del apart[index]
        apart.append(area)
        areas = [*filterfalse(area.contains, areas[1:])]
    return apart


def _area(rect: Rect) -> int:
    return rect.w * rect.h
