"""Dirty rectangles: only what differs from the last frame is painted."""

from bisect import bisect_left
from itertools import chain, filterfalse, takewhile
from operator import is_, itemgetter

from pygame import Rect, Surface

from scenes.ui.art.sprites import Blit, paint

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
    # Whatever has changed its place in the pile must be painted again too.
    moved = _out_of_order([*filterfalse(gone.__contains__, old)], [*filterfalse(come.__contains__, new)])
    places = sorted(set(map(itemgetter(1), chain(gone, come, moved))), key=itemgetter(2, 3, 0, 1), reverse=True)
    return _merged([*map(Rect, places)])


def _out_of_order(old: list[Blit], new: list[Blit]) -> list[Blit]:
    """Find the fewest sprites without which two piles of the same sprites are alike."""
    if old == new:
        return []
    depths = {blit: depth for depth, blit in enumerate(old)}
    was_at = [depths.pop(blit, None) for blit in new]
    still = _longest_rise([depth for depth in was_at if depth is not None])
    lifted = [blit for depth, blit in enumerate(old) if depth not in still]
    return lifted + [blit for depth, blit in zip(was_at, new, strict=True) if depth not in still]


def _longest_rise(numbers: list[int]) -> set[int]:
    """Find the most numbers that stand in rising order, by patience sorting."""
    tops: list[int] = []
    previous: dict[int, int | None] = {}
    for number in numbers:
        pile = bisect_left(tops, number)
        tops[pile : pile + 1] = [number]
        previous[number] = tops[pile - 1] if pile else None
    rise = set()
    last = tops[-1] if tops else None
    while last is not None:
        rise.add(last)
        last = previous[last]
    return rise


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
