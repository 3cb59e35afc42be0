"""Turns pygame's events into the input router's intents."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path

import pygame
from pygame.event import Event

from scenes.ui.controls import Action, Direction
from scenes.ui.editing import Edit, TextEditor
from scenes.ui.geometry import Point
from scenes.ui.input_router import InputRouter

_ARROWS = {
    pygame.K_LEFT: Direction.LEFT,
    pygame.K_RIGHT: Direction.RIGHT,
    pygame.K_UP: Direction.UP,
    pygame.K_DOWN: Direction.DOWN,
}
_EDITS = {
    pygame.K_LEFT: Edit.LEFT,
    pygame.K_RIGHT: Edit.RIGHT,
    pygame.K_HOME: Edit.HOME,
    pygame.K_END: Edit.END,
    pygame.K_BACKSPACE: Edit.BACKSPACE,
    pygame.K_DELETE: Edit.DELETE,
}
_PAGES = {pygame.K_PAGEUP: -5, pygame.K_PAGEDOWN: 5}
_MODIFIERS = pygame.KMOD_SHIFT | pygame.KMOD_CTRL | pygame.KMOD_ALT | pygame.KMOD_GUI | pygame.KMOD_MODE
_MODIFIER_KEYS = {*range(pygame.K_LCTRL, pygame.K_RGUI + 1), pygame.K_MODE}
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
        self._hotkeys = hotkeys
        self._open_file = open_file
        self._held: set[int] = set()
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
                router.pointer_down(self._on_stage(event.pos), bool(pygame.key.get_mods() & _MODIFIERS))
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                router.pointer_up(self._on_stage(event.pos))
            case pygame.MOUSEWHEEL if event.y:
                router.scroll(-event.y, self._pointer)
            case pygame.WINDOWLEAVE if not stack.attention.keyboard:
                router.point(None)
            case pygame.KEYDOWN if event.key not in _MODIFIER_KEYS:
                repeated = event.key in self._held or not router.is_new_press()
                self._held.add(event.key)
                self._key(event.key, event.mod, repeated)
            case pygame.KEYUP:
                self._held.discard(event.key)
            case pygame.TEXTINPUT if entry := self._entry():
                entry.type(event.text)
                stack.refresh()
            case pygame.TEXTEDITING if entry := self._entry():
                entry.compose(event.text, event.start)
                stack.refresh()
            case pygame.DROPFILE:
                self._open_file(Path(event.file))
            case kind if kind in _AWAY:
                stack.away()

    def _on_stage(self, position: Point) -> Point:
        self._pointer = self._stack.sprite_cache.viewport.to_stage(
            (position[0] * self.density, position[1] * self.density)
        )
        return self._pointer

    def _entry(self) -> TextEditor | None:
        widget = self._stack.focused
        return widget.entry if widget else None

    def _key(self, key: int, modifiers: int, repeated: bool) -> None:
        stack, router, shift = self._stack, self.router, bool(modifiers & pygame.KMOD_SHIFT)
        entry = self._entry()
        if entry and (entry.composing or _edit(entry, key, modifiers)):
            stack.refresh()
        elif key in _ARROWS:
            router.move_focus(_ARROWS[key])
        elif key == pygame.K_TAB and not modifiers & (pygame.KMOD_ALT | pygame.KMOD_GUI):
            router.move_focus(Direction.PREVIOUS if shift else Direction.NEXT)
        elif key in _PAGES:
            router.scroll(_PAGES[key])
        elif repeated:
            return  # A held key must never press a second thing.
        elif key in (pygame.K_RETURN, pygame.K_KP_ENTER) or (key == pygame.K_SPACE and not entry):
            router.confirm(modified=bool(modifiers & _MODIFIERS))
        elif key == pygame.K_ESCAPE:
            router.back()
        elif key in self._hotkeys:
            self._hotkeys[key]()
            stack.refresh()


def _edit(entry: TextEditor, key: int, modifiers: int) -> bool:
    """Returns whether the key is one that edits text."""
    # AltGr arrives as Ctrl+Alt on Windows, and types a character.
    command = modifiers & (pygame.KMOD_CTRL | pygame.KMOD_GUI) and not modifiers & pygame.KMOD_ALT
    if key in _EDITS:
        entry.edit(_EDITS[key], selecting=bool(modifiers & pygame.KMOD_SHIFT))
    elif command and key == pygame.K_a:
        entry.edit(Edit.SELECT_ALL)
    elif command and key == pygame.K_v:
        with suppress(pygame.error, UnicodeError):
            entry.type(pygame.scrap.get_text().strip())
    elif command and key in (pygame.K_c, pygame.K_x) and entry.selected:
        with suppress(pygame.error):
            pygame.scrap.put_text(entry.selected)
            if key == pygame.K_x:
                entry.type("")
    else:
        return False
    return True
