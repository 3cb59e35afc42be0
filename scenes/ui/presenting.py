"""Sends only the changed parts of a window's picture to the screen, which pygame's `Window` has no call for."""

import ctypes
import sys
from collections.abc import Sequence

import pygame

# On Linux, a library's handle also finds the functions of those that it links to, here pygame's own SDL.
_SDL = ctypes.CDLL(pygame.base.__file__) if sys.platform == "linux" else None
if _SDL:
    _SDL.SDL_GetWindowFromID.restype = ctypes.c_void_p
    _SDL.SDL_UpdateWindowSurfaceRects.argtypes = ctypes.c_void_p, ctypes.c_void_p, ctypes.c_int


def present(window: pygame.Window, areas: Sequence[pygame.Rect]) -> None:
    """Show at least these areas of the window's surface."""
    whole = window.get_surface().get_rect()
    if not _SDL or whole in areas:
        window.flip()
        return
    # SDL's own clipping misplaces an area that starts left of an X11 window, or above it.
    numbers = [number for area in areas for number in area.clip(whole)]
    rects = (ctypes.c_int * len(numbers))(*numbers)
    if _SDL.SDL_UpdateWindowSurfaceRects(_SDL.SDL_GetWindowFromID(window.id), rects, len(areas)):
        raise pygame.error(pygame.get_error())
