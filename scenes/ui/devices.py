"""Turns pygame's events into the input router's intents."""

from collections.abc import Callable, Mapping
from pathlib import Path

import pygame
from pygame.event import Event

from scenes.ui.controls import Action
from scenes.ui.geometry import Point
from scenes.ui.input_router import InputRouter
from scenes.ui.keyboard import MODIFIERS, Keyboard

_AWAY = (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN, pygame.APP_WILLENTERBACKGROUND)


class Devices:
    """The mouse, the keyboard and the window's own events."""

    def __init__(
        self, router: InputRouter, hotkeys: Mapping[int, Action], open_file: Callable[[Path], object], close: Action
    ) -> None:
        self.router = router
        self.density = 1.0  # Surface pixels to a window's point: 2 on many HiDPI displays.
        self._stack = router.stack
        self._close = close
        self._keyboard = Keyboard(router, hotkeys)
        self._open_file = open_file
        self._pointer: Point | None = None

    def handle(self, event: Event) -> None:
        stack, router = self._stack, self.router
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self._close()
            case pygame.WINDOWFOCUSGAINED:
                router.activate()
            case pygame.MOUSEMOTION:
                router.point(self._on_stage(event.pos))
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                router.pointer_down(self._on_stage(event.pos), bool(pygame.key.get_mods() & MODIFIERS))
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                router.pointer_up(self._on_stage(event.pos))
            case pygame.MOUSEWHEEL if event.y:
                router.scroll(-event.y, self._pointer)
            case pygame.WINDOWLEAVE if not stack.attention.keyboard:
                router.point(None)
            case pygame.KEYDOWN | pygame.KEYUP | pygame.TEXTINPUT | pygame.TEXTEDITING:
                self._keyboard.handle(event)
            case pygame.DROPFILE:
                self._open_file(Path(event.file))
            case kind if kind in _AWAY:
                stack.away()

    def _on_stage(self, position: Point) -> Point:
        self._pointer = self._stack.sprite_cache.viewport.to_stage(
            (position[0] * self.density, position[1] * self.density)
        )
        return self._pointer
