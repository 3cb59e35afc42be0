"""The real window, and one turn of the main loop."""

from __future__ import annotations

import time
from typing import TYPE_CHECKING

import pygame

from scenes.ui.geometry import Box
from scenes.ui.input.pointer_hider import PointerHider
from scenes.ui.placement import SMALLEST, Place, displays, first_size, on_screen

if TYPE_CHECKING:  # A launch opens the window before it imports these.
    from scenes.ui.input.devices import Devices
    from scenes.ui.scene_stack import SceneStack

# A gap this long between two frames, by the wall clock, means that the computer slept.
SLEEP = 2.0


class Window:
    def __init__(self, title: str, place: Place | None = None) -> None:
        area = on_screen(place, displays()) if place else None
        size = area.size if area else first_size(pygame.display.get_desktop_sizes()[0])
        position = area.topleft if area else pygame.WINDOWPOS_UNDEFINED
        self.native = pygame.Window(title, size, position, resizable=True, allow_high_dpi=True)
        if area:
            # X11's window managers put a new window's frame there, so it would creep downwards with every launch.
            self.native.position = area.topleft
        self.native.minimum_size = min(size[0], SMALLEST[0]), min(size[1], SMALLEST[1])
        self._fullscreen = False
        self._windowed: Place = self.place
        self._typing_in: Box | None = None
        self._pointer = PointerHider()
        self._wall_clock = time.time()
        pygame.key.set_repeat(400, 40)
        # Text input starts switched on, and an input method would then swallow keys.
        pygame.key.stop_text_input()

    @property
    def surface(self) -> pygame.Surface:
        return self.native.get_surface()

    @property
    def place(self) -> Place:
        """Where the window is or, in full screen, where it will come back."""
        return self._windowed if self._fullscreen else (*self.native.position, *self.native.size)

    def set_fullscreen(self, fullscreen: bool) -> None:
        if fullscreen != self._fullscreen:
            self._windowed = self.place
            self._fullscreen = fullscreen
            if fullscreen:
                self.native.set_fullscreen(desktop=True)
            else:
                self.native.set_windowed()

    def frame(self, stack: SceneStack, devices: Devices, now: float) -> bool:
        """Returns whether a new picture was shown."""
        if abs(time.time() - self._wall_clock) > SLEEP:
            stack.away()
        self._wall_clock = time.time()
        devices.router.lag = now - stack.now
        stack.tick(now)
        exposed = False
        for event in pygame.event.get():
            if event.type == pygame.WINDOWEXPOSED:
                exposed = True
            elif event.type in (pygame.WINDOWSIZECHANGED, pygame.WINDOWRESTORED, pygame.WINDOWDISPLAYCHANGED):
                stack.resize(self.surface.size)
            elif not self._pointer.swallows(event):
                devices.handle(event)
        devices.tick()
        surface = self.surface
        devices.density = surface.width / self.native.size[0]
        changed = stack.paint(surface)
        if exposed or changed:
            self.native.flip()
        self._follow(stack, devices.density)
        return bool(changed)

    def _follow(self, stack: SceneStack, density: float) -> None:
        if stack.wants_recentring:
            stack.wants_recentring = False
            self._pointer.hide(self.native.size)
        widget = stack.focused if stack.attention.focused else None
        box = widget.box if widget and widget.entry else None
        if box != self._typing_in:
            self._typing_in = box
            pygame.key.stop_text_input()
            if box:
                viewport = stack.sprite_cache.viewport
                pixels = (*viewport.to_pixel((box.x, box.y)), *viewport.pixels(box.w, box.h))
                pygame.key.start_text_input()
                pygame.key.set_text_input_rect(pygame.Rect([round(value / density) for value in pixels]))
