"""Drivers that work the app by a game controller alone, or by touch alone."""

import ctypes
import os
import sys
from random import Random

import pygame

from scenes.ui.input.controls import Direction
from scenes.ui.input.focus import FocusWalk
from scenes.ui.input.input_router import AMBUSH_GUARD, FOCUS_GUARD
from scenes.ui.scene_stack import FRESH
from tests.scenes.driver import Driver

A, B, X, Y = range(pygame.CONTROLLER_BUTTON_A, pygame.CONTROLLER_BUTTON_Y + 1)
D_PAD = {
    Direction.UP: pygame.CONTROLLER_BUTTON_DPAD_UP,
    Direction.DOWN: pygame.CONTROLLER_BUTTON_DPAD_DOWN,
    Direction.LEFT: pygame.CONTROLLER_BUTTON_DPAD_LEFT,
    Direction.RIGHT: pygame.CONTROLLER_BUTTON_DPAD_RIGHT,
}
_PAD_EVENTS = range(pygame.CONTROLLERAXISMOTION, pygame.CONTROLLERDEVICEREMOVED + 1)
_GAME_CONTROLLER, _AXES, _BUTTONS = 1, 6, 15


class VirtualPad:
    """SDL's virtual joystick, which pygame does not wrap."""

    def __init__(self):
        self._sdl = sdl = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.base.__file__)
        sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
        index = sdl.SDL_JoystickAttachVirtual(_GAME_CONTROLLER, _AXES, _BUTTONS, 0)
        self._joystick = ctypes.c_void_p(sdl.SDL_JoystickOpen(index))
        self._instance = sdl.SDL_JoystickInstanceID(self._joystick)

    def button(self, button, down):
        self._sdl.SDL_JoystickSetVirtualButton(self._joystick, button, down)

    def axis(self, axis, share):
        self._sdl.SDL_JoystickSetVirtualAxis(self._joystick, axis, ctypes.c_int16(round(share * 32767)))

    def pull_out(self):
        for index in range(self._sdl.SDL_NumJoysticks()):
            if self._sdl.SDL_JoystickGetDeviceInstanceID(index) == self._instance:
                self._sdl.SDL_JoystickClose(self._joystick)
                self._sdl.SDL_JoystickDetachVirtual(index)


def d_pad_routes(widgets, start):
    """Give a way from a widget to each that the D-pad can reach, as runs of presses in one direction."""
    routes, queue = {start.id: []}, [start]
    for widget in queue:
        for direction in (Direction.UP, Direction.DOWN) if widget.nudge else D_PAD:
            walk, reached, run = FocusWalk(Random(0)), widget, []
            while not run or (widget.secret and reached.secret and len(run) < len(widgets)):
                reached = walk.step(widgets, reached, direction)
                run = [*run, direction]
                if reached.id not in routes:
                    routes[reached.id] = [*routes[widget.id], run]
                    queue.append(reached)
    return routes


class PadDriver(Driver):
    """Use it in a `with`, which pulls its pads out again."""

    def __init__(self, home, **how):
        os.environ["SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS"] = "1"  # Another test's window may exist, with no focus.
        super().__init__(home, **how)
        self.devices.gamepads.listen()
        self._pads = []
        self.pad = self.plug_in()
        self.wait(10)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for pad in self._pads:
            pad.pull_out()
        self.pump()

    def plug_in(self):
        self._pads.append(VirtualPad())
        self.pump()
        return self._pads[-1]

    def pump(self):
        for event in pygame.event.get():
            if event.type in _PAD_EVENTS:
                self.send(event.type, **event.dict)

    def hold(self, button, down=True):
        self.pad.button(button, down)
        self.pump()

    def push(self, button):
        self.hold(button)
        self.hold(button, False)

    def tilt(self, axis, share):
        self.pad.axis(axis, share)
        self.pump()

    def focus(self, id):
        if not (self.stack.attention.keyboard and self.stack.focused):
            self.push(D_PAD[Direction.DOWN])
        for _ in range(50):  # A way in among secret choices lands at random, so plan again after each run.
            if self.stack.focused.id == id:
                return
            routes = d_pad_routes(self.stack.canvas.widgets, self.stack.focused)
            assert id in routes, f"the D-pad never gets from {self.stack.focused.id} to {id}"
            for direction in routes[id][0]:
                self.push(D_PAD[direction])
        raise AssertionError(f"the D-pad goes round in circles on its way to {id}")

    def press(self, id):
        self.position(id)
        self.focus(id)
        self.wait((FOCUS_GUARD if self.widgets[id].guarded else FRESH) + 0.1)
        assert not self.widgets[id].why_not, f"{id} is disabled: {self.widgets[id].why_not}"
        self.presses += 1
        self.push(A)


class TouchDriver(Driver):
    """Sends what SDL makes of a finger: mouse events marked `touch`, and none between touches."""

    def touch(self, position):
        self.send(pygame.MOUSEMOTION, pos=position, touch=True)
        self.send(pygame.MOUSEBUTTONDOWN, pos=position, button=pygame.BUTTON_LEFT, touch=True)

    def lift(self, position):
        self.send(pygame.MOUSEBUTTONUP, pos=position, button=pygame.BUTTON_LEFT, touch=True)

    def click_at(self, position):
        self.touch(position)
        self.wait(0.08)
        self.lift(position)

    def press(self, id):
        if self.widgets[id].guarded:
            self.wait(AMBUSH_GUARD - FRESH)
        super().press(id)


def spell(driver, letters):
    """Press the on-screen keyboard's keys."""
    for letter in letters:
        driver.press(next(id for id, key in driver.widgets.items() if id.startswith("key.") and key.text == letter))
