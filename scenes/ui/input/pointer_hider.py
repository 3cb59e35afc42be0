"""Hides the pointer after a private screen, since where it lies would give the secret choice away."""

import math

import pygame
from pygame.event import Event

from scenes.ui.geometry import Size

# As a share of the window's width: how far a pointer that could not be moved must travel before it shows again.
_CLEARANCE = 0.15


class PointerHider:
    def __init__(self) -> None:
        self._centre: tuple[int, int] | None = None  # None while the pointer shows.
        self._secret_place: tuple[int, int] | None = None  # None once the pointer has reached the centre.
        self._clearance = 0.0

    def hide(self, window: Size) -> None:
        """Hide the pointer and move it to the centre. Wayland allows no such move, and reports no error."""
        self._centre = (window[0] // 2, window[1] // 2)
        self._clearance = window[0] * _CLEARANCE
        self._secret_place = None
        if pygame.mouse.get_focused():
            if (place := pygame.mouse.get_pos()) != self._centre:
                self._secret_place = place
            pygame.mouse.set_pos(self._centre)
        pygame.mouse.set_visible(False)

    def swallows(self, event: Event) -> bool:
        """Show the pointer again once the player has moved it. Returns True for an event that must stay unseen."""
        moves = event.type == pygame.MOUSEMOTION
        if not self._centre or not (moves or event.type == pygame.MOUSEBUTTONDOWN) or getattr(event, "touch", False):
            return False
        if moves and tuple(event.pos) == self._centre:  # The motion that `hide` itself caused.
            self._secret_place = None
            return True
        if self._secret_place and math.dist(event.pos, self._secret_place) < self._clearance:
            return True
        self._centre = None
        pygame.mouse.set_visible(True)
        return False
