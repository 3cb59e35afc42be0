"""Paints only what differs from the last frame."""

from pygame import Rect, Surface

from scenes.kit.sprites import Blit, paint


class Compositor:
    def __init__(self) -> None:
        self._shown: list[Blit] = []

    def forget(self) -> None:
        """The surface's pixels can no longer be trusted."""
        self._shown = []

    def paint(self, surface: Surface, blits: list[Blit]) -> bool:
        """Returns whether anything changed."""
        shown, self._shown = self._shown, blits
        if blits == shown:
            return False
        old, new = set(shown), set(blits)
        kept = old & new
        if shown and [blit for blit in shown if blit in kept] == [blit for blit in blits if blit in kept]:
            areas = _merged([Rect(corner, sprite.size) for sprite, corner, _, _ in old ^ new])
        else:
            areas = [surface.get_rect()]
        places = [Rect(corner, sprite.size) for sprite, corner, _, _ in blits]
        for area in areas:
            surface.set_clip(area)
            paint(surface, [blits[index] for index in area.collidelistall(places)])
        surface.set_clip(None)
        return True


def _merged(areas: list[Rect]) -> list[Rect]:
    """Overlapping areas joined, so that no pixel is painted twice."""
    apart: list[Rect] = []
    for area in areas:
        while (index := area.collidelist(apart)) >= 0:
            area = area.union(apart.pop(index))
        apart.append(area)
    return apart
