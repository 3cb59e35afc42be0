"""Hands each of pygame's events to its device, and turns the mouse's and the window's into intents."""

from collections.abc import Callable, Mapping
from pathlib import Path

import pygame
from pygame.event import Event

from scenes.ui.geometry import Point
from scenes.ui.input.controls import Action, Device
from scenes.ui.input.gamepads import Gamepads
from scenes.ui.input.input_router import InputRouter
from scenes.ui.input.keyboard import MODIFIERS, Keyboard

_AWAY = (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN, pygame.APP_WILLENTERBACKGROUND)
_PAD_EVENTS = (
    pygame.CONTROLLERDEVICEADDED,
    pygame.CONTROLLERDEVICEREMOVED,
    pygame.CONTROLLERBUTTONDOWN,
    pygame.CONTROLLERBUTTONUP,
    pygame.CONTROLLERAXISMOTION,
)
# The pad's buttons that do what a function key does.
_PAD_HOTKEYS = {
    pygame.CONTROLLER_BUTTON_Y: pygame.K_F1,
    pygame.CONTROLLER_BUTTON_BACK: pygame.K_F2,
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: pygame.K_F4,
}


class Devices:
    def __init__(
        self, router: InputRouter, hotkeys: Mapping[int, Action], open_file: Callable[[Path], object], close: Action
    ) -> None:
        self.router = router
        self.density = 1.0  # Surface pixels to a window's point: 2 on many HiDPI displays.
        self.played_from_afar: Callable[[], bool] = lambda: False  # As on phones, with nobody at the computer.
        self.gamepads = Gamepads(
            router, {button: hotkeys[key] for button, key in _PAD_HOTKEYS.items() if key in hotkeys}
        )
        self._keyboard = Keyboard(router, hotkeys)
        self._stack = router.stack
        self._close = close
        self._open_file = open_file
        self._pointer: Point | None = None

    def tick(self) -> None:
        """Act on whatever is still held down. Call it after the frame's events, which may have let go of it."""
        self.gamepads.tick()
        self.router.tick()
        pygame.display.set_allow_screensaver(not (self.gamepads.lately_used or self.played_from_afar()))

    def handle(self, event: Event) -> None:
        stack = self._stack
        router = self.router
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self._close()
            case pygame.WINDOWFOCUSGAINED:
                router.activate()
            case pygame.MOUSEMOTION:
                router.point(self._pointed(event))
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                router.pointer_down(self._pointed(event), bool(pygame.key.get_mods() & MODIFIERS))
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                router.pointer_up(self._pointed(event))
            case pygame.MOUSEWHEEL if event.y:
                router.scroll(-event.y, self._pointer)
            case pygame.WINDOWLEAVE if stack.attention.device is Device.MOUSE:
                router.point(None)
            case pygame.KEYDOWN | pygame.KEYUP | pygame.TEXTINPUT | pygame.TEXTEDITING:
                self._keyboard.handle(event)
            case kind if kind in _PAD_EVENTS:
                self.gamepads.handle(event)
            case pygame.DROPFILE:
                self._open_file(Path(event.file))
            case kind if kind in _AWAY:
                self.gamepads.stop_repeating()
                stack.away()

    def _pointed(self, event: Event) -> Point:
        """Give a mouse event's point on the stage. SDL reports the first finger on a touch screen as a mouse too."""
        self.router.use(Device.TOUCH if getattr(event, "touch", False) else Device.MOUSE)
        x, y = event.pos
        self._pointer = self._stack.sprite_cache.viewport.to_stage((x * self.density, y * self.density))
        return self._pointer
