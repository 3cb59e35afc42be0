"""Where the window opens: where it was, unless that is no longer on a display."""

from collections.abc import Sequence

import pygame
from pygame import Rect

from scenes.ui.geometry import Size

Place = tuple[int, int, int, int]  # x, y, width and height on the desktop, without the frame.

SMALLEST = (1024, 576)
_TITLE_BAR = 32  # Room above the window for the frame by which it is dragged.
_LEAST_IN_SIGHT = 0.5


def displays() -> list[Rect]:
    """Find each display's place on the desktop. pygame gives only sizes, so a hidden window is centred on each."""
    sizes = pygame.display.get_desktop_sizes()
    found = []
    if len(sizes) == 1:
        return [Rect((0, 0), sizes[0])]  # A probe would add 10 ms to the launch.
    for index, size in enumerate(sizes):
        centred = pygame.WINDOWPOS_CENTERED | index
        probe = pygame.Window("", size, (centred, centred), hidden=True, borderless=True)
        found.append(Rect(probe.position, size))
        probe.destroy()
    return found


def first_size(desktop: Size) -> Size:
    """Choose a size of 16:9, with room left for the desktop's own bars."""
    w = min(desktop[0] * 0.85, desktop[1] * 0.85 * 16 / 9)
    w = min(max(w, SMALLEST[0]), desktop[0], desktop[1] * 16 / 9) // 16 * 16
    return int(w), int(w * 9 // 16)


def on_screen(place: Place, displays: Sequence[Rect]) -> Rect:
    """Keep a place that is mostly in sight and can be dragged. Move any other onto a display, shrunk if need be."""
    x, y, w, h = place
    window = Rect(x, y, max(w, SMALLEST[0]), max(h, SMALLEST[1]))
    home = max(displays, key=lambda display: _area(display.clip(window)))
    in_sight = sum(_area(display.clip(window)) for display in displays)
    reachable = any(display.collidepoint(window.midtop) for display in displays)
    if reachable and in_sight >= _LEAST_IN_SIGHT * _area(window) and window.h <= home.unionall(list(displays)).h:
        return window
    room = Rect(home.x, home.y + _TITLE_BAR, home.w, home.h - _TITLE_BAR)
    if window.w > room.w or window.h > room.h:
        window.size = first_size(home.size)
    return window.clamp(room) if in_sight else window.move_to(center=home.center)


def _area(rect: Rect) -> int:
    return rect.w * rect.h
