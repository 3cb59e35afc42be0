"""Two calls straight into SDL on Linux, each for speed that pygame's own does not give. Elsewhere pygame's are used."""

import ctypes
import sys
from collections.abc import Sequence

import pygame

# On Linux, a library's handle also finds the functions of those that it links to, here pygame's own SDL.
_SDL = ctypes.CDLL(pygame.base.__file__) if sys.platform == "linux" else None
if _SDL:
    _SDL.SDL_GetWindowFromID.restype = ctypes.c_void_p
    _SDL.SDL_UpdateWindowSurfaceRects.argtypes = ctypes.c_void_p, ctypes.c_void_p, ctypes.c_int
_INIT_VIDEO = 0x20


def open_display() -> None:
    """Do as `pygame.display.init` does, but let other threads run meanwhile."""
    if _SDL and not pygame.display.get_init():
        _SDL.SDL_InitSubSystem(_INIT_VIDEO)  # If this fails, pygame tries again and says why.
    pygame.display.init()


def present(window: pygame.Window, areas: Sequence[pygame.Rect]) -> None:
    """Show at least these areas of the window's surface. `Window.flip` always sends all of it."""
    whole = window.get_surface().get_rect()
    if not _SDL or whole in areas:
        window.flip()
        return
    # SDL's own clipping misplaces an area that starts left of an X11 window, or above it.
    numbers = [number for area in areas for number in area.clip(whole)]
    rects = (ctypes.c_int * len(numbers))(*numbers)
    if _SDL.SDL_UpdateWindowSurfaceRects(_SDL.SDL_GetWindowFromID(window.id), rects, len(areas)):
        raise pygame.error(pygame.get_error())
