"""Turns keys and typed text into the input router's intents and into edits of the focused field."""

from collections.abc import Mapping
from contextlib import suppress

import pygame
from pygame.event import Event

from scenes.ui.input.controls import Action, Device, Direction
from scenes.ui.input.editing import Edit, TextEditor
from scenes.ui.input.input_router import InputRouter

MODIFIERS = pygame.KMOD_SHIFT | pygame.KMOD_CTRL | pygame.KMOD_ALT | pygame.KMOD_GUI | pygame.KMOD_MODE
_MODIFIER_KEYS = {*range(pygame.K_LCTRL, pygame.K_RGUI + 1), pygame.K_MODE}
_ENTERS = (pygame.K_RETURN, pygame.K_KP_ENTER)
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


class Keyboard:
    def __init__(self, router: InputRouter, hotkeys: Mapping[int, Action]) -> None:
        self._router = router
        self._stack = router.stack
        self._hotkeys = hotkeys
        self._held: set[int] = set()
        self._shortcut: int | None = None  # The key that is down as a shortcut.

    def handle(self, event: Event) -> None:
        match event.type:
            case pygame.KEYDOWN if event.key not in _MODIFIER_KEYS:
                repeated = event.key in self._held or not self._router.is_new_press()
                self._held.add(event.key)
                self._router.use(Device.KEYBOARD)
                entry = self._entry()
                command = _is_command(event.mod) and not (entry and entry.composing)
                self._shortcut = event.key if command else None
                self._key(_latin(event) if command else event.key, event.mod, repeated)
            case pygame.KEYUP:
                self._held.discard(event.key)
                if event.key == self._shortcut:
                    self._shortcut = None
            # On a layout that is not Latin, X11 also reports a shortcut's letter as typed.
            case pygame.TEXTINPUT if self._shortcut is None and (entry := self._entry()):
                entry.type(event.text)
                self._stack.refresh()
            case pygame.TEXTEDITING if entry := self._entry():
                entry.compose(event.text, event.start, event.length)
                self._stack.refresh()

    def _entry(self) -> TextEditor | None:
        widget = self._stack.focused
        return widget.entry if widget else None

    def _key(self, key: int, modifiers: int, repeated: bool) -> None:
        stack = self._stack
        router = self._router
        shift = bool(modifiers & pygame.KMOD_SHIFT)
        entry = self._entry()
        if _asks_for_fullscreen(key, modifiers):
            key = pygame.K_F11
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
        elif key in _ENTERS or (key == pygame.K_SPACE and not entry):
            router.confirm(modified=bool(modifiers & MODIFIERS))
        elif key == pygame.K_ESCAPE:
            router.back()
        elif key in self._hotkeys:
            self._hotkeys[key]()
            stack.refresh()


def _is_command(modifiers: int) -> bool:
    # AltGr arrives as Ctrl+Alt on Windows, and types a character.
    return bool(modifiers & (pygame.KMOD_CTRL | pygame.KMOD_GUI)) and not modifiers & pygame.KMOD_ALT


def _latin(event: Event) -> int:
    """Give a shortcut's key: its own on a Latin layout, and on any other the letter that QWERTY has in its place."""
    if 0 < event.key < 128 or not pygame.KSCAN_A <= event.scancode <= pygame.KSCAN_Z:
        return int(event.key)
    return int(pygame.K_a + event.scancode - pygame.KSCAN_A)


def _asks_for_fullscreen(key: int, modifiers: int) -> bool:
    """Recognise Alt+Enter and Cmd+F, since macOS keeps F11 for itself. Ctrl+Cmd+F is left to SDL's own menu there."""
    if key == pygame.K_f:
        return bool(modifiers & pygame.KMOD_GUI) and not modifiers & pygame.KMOD_CTRL
    return key in _ENTERS and bool(modifiers & pygame.KMOD_LALT)


def _edit(entry: TextEditor, key: int, modifiers: int) -> bool:
    """Apply an editing key. Returns False for any other."""
    command = _is_command(modifiers)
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
