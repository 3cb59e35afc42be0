"""Dirty rectangles: only what differs from the last frame is painted."""

from itertools import takewhile, zip_longest
from operator import is_, itemgetter

from pygame import Rect, Surface

from scenes.ui.art.sprites import Blit, paint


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
    kept = set(old).intersection(new)
    gone = [blit for blit in old if blit not in kept]
    come = [blit for blit in new if blit not in kept]
    # Whatever has changed its place in the pile must be painted again too.
    pairs = zip_longest([blit for blit in old if blit in kept], [blit for blit in new if blit in kept])
    shuffled = [blit for pair in pairs if pair[0] is not pair[1] and pair[0] != pair[1] for blit in pair if blit]
    return _merged([Rect(blit[1]) for blit in gone + come + shuffled])


def _merged(areas: list[Rect]) -> list[Rect]:
    """Join overlapping areas, so that no pixel is painted twice."""
    apart: list[Rect] = []
    for area in areas:
        while (index := area.collidelist(apart)) >= 0:
            area = area.union(apart.pop(index))
        apart.append(area)
    return apart
