"""Getting pygame ready, or saying in one line why it cannot be."""

import os
import sys

from assets.phrases import Phrase
from game.core.errors import GameError
from scenes.cli.console import system_language

_HINTS = {
    "PYGAME_HIDE_SUPPORT_PROMPT": "1",
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    "SDL_IME_SHOW_UI": "1",
    # Or a long composition would come as an event that pygame does not deliver.
    "SDL_IME_SUPPORT_EXTENDED_TEXT": "0",
    # Or recentring a hidden pointer would lock it, on the secret choice.
    "SDL_VIDEO_WAYLAND_EMULATE_MOUSE_WARP": "0",
    # Or closing the window would be reported twice, and ask twice about unsaved moves.
    "SDL_QUIT_ON_LAST_WINDOW_CLOSE": "0",
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    "SDL_VIDEO_X11_WMCLASS": "hotseat",
    "SDL_VIDEO_WAYLAND_WMCLASS": "hotseat",
}


def load_pygame() -> None:
    """Import pygame and open the display.

    Raises GameError if pygame is missing or the wrong one, or there is no display.
    """
    for name, value in _HINTS.items():
        os.environ.setdefault(name, value)
    if sys.platform == "linux" and not {"XDG_RUNTIME_DIR", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"} & os.environ.keys():
        # Wayland cannot work then, and its library prints an error of its own when SDL tries it.
        os.environ.setdefault("SDL_VIDEODRIVER", "x11,kmsdrm")
    try:
        import pygame
    except ImportError as error:
        raise GameError(Phrase("crash.no_pygame", cause=" ".join(str(error).split()))) from error

    if not getattr(pygame, "IS_CE", False):
        raise GameError(Phrase("app.wrong_pygame"))
    try:
        pygame.display.init()
    except pygame.error as error:
        raise GameError(Phrase("app.no_display")) from error
    # With no display SDL quietly picks a driver that shows nothing.
    driver = pygame.display.get_driver()
    if driver in ("offscreen", "dummy") and os.environ.get("SDL_VIDEODRIVER") != driver:
        raise GameError(Phrase("app.no_display"))
    pygame.font.init()


def window_language() -> str:
    import pygame

    return system_language(str(locale["language"]) for locale in pygame.system.get_pref_locales())
