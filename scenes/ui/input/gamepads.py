"""Turns game controllers' events into the input router's intents. Any pad does everything, and they come and go."""

import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from typing import NamedTuple

import pygame
from pygame._sdl2 import controller
from pygame._sdl2.controller import Controller
from pygame.event import Event

from assets.phrases import Phrase
from scenes.ui.input.controls import Action, Device, Direction
from scenes.ui.input.input_router import InputRouter
from scenes.ui.input.pad_prompts import SHORTCUTS, glyphs
from scenes.ui.scene_stack import FRESH

# In seconds.
REPEAT_AFTER = 0.4
REPEAT_EVERY = 0.12
# A stick counts as pushed beyond the first share of its reach, and as let go within the second.
_PUSHED = 0.6
_LET_GO = 0.35
_FULL_REACH = 32767
# Seconds for which using a pad holds the screen saver off. To the system, a pad's player looks idle.
_AWAKE_FOR = 600
_PLAYSTATION = re.compile(r"PS[345]|PlayStation|DualShock|DualSense", re.IGNORECASE)

_MOVES = {
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: Direction.LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: Direction.RIGHT,
    pygame.CONTROLLER_BUTTON_DPAD_UP: Direction.UP,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: Direction.DOWN,
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: Direction.PREVIOUS,
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: Direction.NEXT,
}
_STICK_MOVES = {
    (pygame.CONTROLLER_AXIS_LEFTX, -1): Direction.LEFT,
    (pygame.CONTROLLER_AXIS_LEFTX, 1): Direction.RIGHT,
    (pygame.CONTROLLER_AXIS_LEFTY, -1): Direction.UP,
    (pygame.CONTROLLER_AXIS_LEFTY, 1): Direction.DOWN,
}
_SCROLLS = {
    (pygame.CONTROLLER_AXIS_RIGHTY, -1): -1,
    (pygame.CONTROLLER_AXIS_RIGHTY, 1): 1,
    (pygame.CONTROLLER_AXIS_TRIGGERLEFT, 1): -5,
    (pygame.CONTROLLER_AXIS_TRIGGERRIGHT, 1): 5,
}


class _Pad:
    def __init__(self, controller: Controller, now: float) -> None:
        self.controller = controller
        self.device = Device.PLAYSTATION_PAD if _PLAYSTATION.search(controller.name or "") else Device.PAD
        self.plugged_at = now
        self.pushed: dict[int, int] = {}  # Each pushed axis, and which way.


class _Repeat(NamedTuple):
    source: tuple[int, str, int]  # The pad, "button" or "axis", and its number.
    action: Action
    due: float


class Gamepads:
    def __init__(self, router: InputRouter, hotkeys: Mapping[int, Action]) -> None:
        """`hotkeys` are by controller button."""
        self._router = router
        self._stack = router.stack
        self._hotkeys = hotkeys
        self._open: Callable[[int], Controller] | None = None
        self._pads: dict[int, _Pad] = {}
        self._in_use: _Pad | None = None
        self._repeat: _Repeat | None = None

    def listen(self) -> None:
        """Start SDL's search for pads, which can be slow. It reports those already plugged in as newly added."""
        with suppress(pygame.error):
            pygame.joystick.init()
            controller.init()
            self._open = controller.Controller

    def handle(self, event: Event) -> None:
        if event.type == pygame.CONTROLLERDEVICEADDED:
            self._plug_in(event.device_index)
        elif pad := self._pads.get(event.instance_id):
            match event.type:
                case pygame.CONTROLLERDEVICEREMOVED:
                    self._pull_out(event.instance_id)
                # A button that is down as its pad or the window arrives is reported as if it had just been pressed.
                case pygame.CONTROLLERBUTTONDOWN if not self._just_arrived(pad):
                    self._use(pad)
                    self._button(event.instance_id, event.button)
                case pygame.CONTROLLERBUTTONUP:
                    self._let_go((event.instance_id, "button", event.button))
                case pygame.CONTROLLERAXISMOTION:
                    self._axis(event.instance_id, event.axis, event.value / _FULL_REACH)

    def tick(self) -> None:
        stack = self._stack
        if self._repeat and stack.now >= self._repeat.due:
            self._repeat = self._repeat._replace(due=stack.now + REPEAT_EVERY)
            self._repeat.action()

    @property
    def lately_used(self) -> bool:
        return self._stack.attention.device.is_pad and self._stack.now - self._stack.last_input < _AWAKE_FOR

    def stop_repeating(self) -> None:
        self._repeat = None

    def _plug_in(self, index: int) -> None:
        with suppress(pygame.error, IndexError):  # It may be gone again already.
            if self._open:
                controller = self._open(index)
                pad = self._pads[controller.as_joystick().get_instance_id()] = _Pad(controller, self._stack.now)
                self._stack.notify(Phrase("ui.pad.plugged_in", **glyphs(pad.device)))

    def _pull_out(self, instance: int) -> None:
        pad = self._pads.pop(instance)
        stack = self._stack
        pad.controller.quit()
        if self._repeat and self._repeat.source[0] == instance:
            self._repeat = None
        if pad is self._in_use and stack.attention.device.is_pad:
            self._router.use(Device.KEYBOARD)
            stack.away()  # Its player can no longer hide a secret.
        stack.notify(Phrase("ui.pad.pulled_out"))

    def _just_arrived(self, pad: _Pad) -> bool:
        return self._router.since(max(pad.plugged_at, self._router.activated_at)) < FRESH

    def _use(self, pad: _Pad) -> None:
        self._in_use = pad
        self._router.use(pad.device)

    def _button(self, instance: int, button: int) -> None:
        router = self._router
        if button in _MOVES:
            self._hold((instance, "button", button), partial(router.move_focus, _MOVES[button]))
            return
        self._repeat = None  # A direction that is still held must not run on into the next screen.
        if button == pygame.CONTROLLER_BUTTON_A:
            router.confirm()
        elif button == pygame.CONTROLLER_BUTTON_B:
            router.back()
        elif button in self._hotkeys:
            self._hotkeys[button]()
            self._stack.refresh()
        elif button in SHORTCUTS:
            router.shortcut(SHORTCUTS[button].widgets)

    def _axis(self, instance: int, axis: int, share: float) -> None:
        pad = self._pads[instance]
        source = (instance, "axis", axis)
        way = 1 if share > 0 else -1
        if axis in pad.pushed and share * pad.pushed[axis] < _LET_GO:
            del pad.pushed[axis]
            self._let_go(source)
        # A stick's two axes are numbered side by side, and a slanted push counts along the first to get there.
        if abs(share) < _PUSHED or any(other // 2 == axis // 2 for other in pad.pushed):
            return
        pad.pushed[axis] = way
        if self._just_arrived(pad):
            return
        if direction := _STICK_MOVES.get((axis, way)):
            self._use(pad)
            self._hold(source, partial(self._router.move_focus, direction))
        elif rows := _SCROLLS.get((axis, way)):
            self._use(pad)
            self._hold(source, partial(self._router.scroll, rows))

    def _hold(self, source: tuple[int, str, int], action: Action) -> None:
        self._repeat = _Repeat(source, action, self._stack.now + REPEAT_AFTER)
        action()

    def _let_go(self, source: tuple[int, str, int]) -> None:
        if self._repeat and self._repeat.source == source:
            self._repeat = None
