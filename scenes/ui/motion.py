"""Tweens. Each takes a progress `t` from 0 to 1."""

import math

from scenes.ui.geometry import Point


def span(t: float, start: float, end: float) -> float:
    """Give the progress of the part of an animation that runs from `start` to `end`."""
    return min(1.0, max(0.0, (t - start) / (end - start)))


def staggered(t: float, index: int, count: int, share: float = 0.5) -> float:
    """Give the progress of one of several pieces that set off in turn, each taking `share` of the time."""
    return span(t, *stagger(index, count, share))


def stagger(index: int, count: int, share: float) -> tuple[float, float]:
    """Give the start and the end of one such piece's part of the animation."""
    start = (1 - share) * index / max(count - 1, 1)
    return start, start + share


def ease(t: float) -> float:
    return t * t * (3 - 2 * t)


def ease_out(t: float) -> float:
    return 1 - (1 - t) ** 3


def overshoot(t: float) -> float:
    return 1 + 2.7 * (t - 1) ** 3 + 1.7 * (t - 1) ** 2


def hump(t: float) -> float:
    """Rise from 0 to 1 and fall back."""
    return math.sin(math.pi * t)


def shake(t: float, times: int = 6) -> float:
    return math.sin(2 * math.pi * times * t) * hump(t)


def mix(start: float, end: float, t: float) -> float:
    return start + (end - start) * t


def glide(start: Point, end: Point, t: float, lift: float = 0) -> Point:
    """Ease from one point to another, along an arc of that height."""
    along = ease(t)
    return mix(start[0], end[0], along), mix(start[1], end[1], along) - lift * hump(along)


def flip(t: float) -> tuple[float, bool]:
    """Tell how wide a turning card looks, from 0 to 1, and whether its other side shows yet."""
    return abs(math.cos(math.pi * t)), t >= 0.5
