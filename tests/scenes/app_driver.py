"""The whole app on a fake clock with no window, worked by pygame's own events."""

import math
import os
from datetime import UTC, datetime
from pathlib import Path
from random import Random

import pygame
from pygame.event import Event

from assets.phrases import say
from scenes.app.app import App
from scenes.app.runner import devices_for
from scenes.catalogue import GAME_UIS
from scenes.cli.environment import load_pygame
from scenes.ui.input.input_router import DRIFT, FOCUS_GUARD
from scenes.ui.scene_stack import FRESH, SceneStack


class Ear:
    def __init__(self):
        self.heard = []
        self.loops = []  # Each change of the ambience, with its volume.
        self.tunes = []  # Each change of the music, as its theme, intensity and volume.

    def play(self, name, volume):
        self.heard.append(name)

    def loop(self, name, volume):
        self.loops.append((name, volume))

    def music(self, music, volume):
        self.tunes.append((*music, volume))


class AppDriver:
    """`keyboard=True` makes `press` use the Tab and Enter keys, never the mouse."""

    _before_click = None  # The canvas and the focus, during `click_unseen`.

    def __init__(self, home, size=(1024, 576), language="en", seed=0, keyboard=False, density=1):
        os.environ["SDL_VIDEODRIVER"] = "dummy"
        load_pygame()
        self.ear = Ear()
        self.keyboard = keyboard
        self.presses = 0
        self.watchers = []  # Called with the driver after every event and tick.
        self.last_event = None  # None after a tick.
        self.surface = pygame.Surface(size, 0, 32)
        self.stack = SceneStack(size, language, self.ear, Random(seed))
        self.app = App(self.stack, GAME_UIS, Path(home), Random(seed), lambda: datetime(2026, 1, 2, 20, 30, tzinfo=UTC))
        self.devices = devices_for(self.app)
        self.devices.density = density

    # Looking.

    @property
    def widgets(self):
        return {widget.id: widget for widget in self.stack.canvas.widgets}

    @property
    def labels(self):
        return self.stack.canvas.labels

    @property
    def text(self):
        return "\n".join(" ".join(label.lines) for label in self.labels)

    def frame(self):
        self.stack.paint(self.surface)
        return self.surface

    def pixels(self):
        return pygame.image.tobytes(self.frame(), "RGB")

    def save(self, path):
        pygame.image.save(self.frame(), path)

    # Doing.

    def send(self, kind, **fields):
        self.last_event = Event(kind, **fields)
        self.devices.handle(self.last_event)
        if kind == pygame.MOUSEBUTTONDOWN and self._before_click:
            self._keep_the_canvas(*self._before_click)
        self._watch()

    def wait(self, seconds):
        self.last_event = None
        self.stack.tick(self.stack.now + seconds)
        self.devices.tick()
        self._watch()

    def resize(self, size):
        self.surface = pygame.Surface(size, 0, 32)
        self.stack.resize(size)

    def position(self, id):
        assert id in self.widgets, f"no {id} among {list(self.widgets)}"
        x, y = self.stack.sprite_cache.viewport.to_pixel(self.widgets[id].box.centre)
        return x / self.devices.density, y / self.devices.density

    def hover(self, id):
        self.send(pygame.MOUSEMOTION, pos=self.position(id))

    def click_at(self, position):
        self.send(pygame.MOUSEBUTTONDOWN, pos=position, button=pygame.BUTTON_LEFT)
        self.send(pygame.MOUSEBUTTONUP, pos=position, button=pygame.BUTTON_LEFT)

    def click_unseen(self, position):
        """Click without drawing the control held down, which would be half of all the drawing."""
        self._before_click = self.stack.canvas, self.stack.attention.focused
        self.click_at(position)
        self._before_click = None

    def _keep_the_canvas(self, canvas, focused):
        # Sliders and text fields act on the way down, and a field also when it loses the focus.
        if not any(widget.drag for widget in canvas.widgets if widget.id in (self.stack.attention.hovered, focused)):
            self.stack._canvas = canvas

    def look_away(self):
        """Take the pointer off the screen, so that no hint shows."""
        if self.stack.attention.hovered and not self.stack.attention.keyboard:
            self.stack.attention.hovered = None  # Or the screen would first be drawn with it.
            self.stack.attention.hushed = False
            self.stack.refresh()
        self.stack.point(None)

    def key(self, key, mod=0):
        self.send(pygame.KEYDOWN, key=key, mod=mod, scancode=0)
        self.send(pygame.KEYUP, key=key, mod=mod)

    def type(self, text):
        self.send(pygame.TEXTINPUT, text=text)

    def focus(self, id):
        self.position(id)
        for _ in range(2 * len(self.widgets) + 2):
            if self.stack.attention.keyboard and self.stack.focused and self.stack.focused.id == id:
                return
            order, now = list(self.widgets), self.stack.attention.focused
            backwards = now in order and (order.index(id) - order.index(now)) % len(order) > len(order) / 2
            backwards &= not any(widget.secret for widget in self.widgets.values())  # Tab goes round those first.
            self.key(pygame.K_TAB, pygame.KMOD_SHIFT if backwards else 0)
        raise AssertionError(f"Tab never reaches {id}")

    def press(self, id):
        """A deliberate press, after a moment's look at the screen."""
        self.position(id)
        self.wait(FRESH + 0.1)
        assert all(say(widget.text, "en").strip() for widget in self.widgets.values()), "a control has no spoken label"
        assert not self.widgets[id].why_not, f"{id} is disabled: {self.widgets[id].why_not}"
        self.presses += 1
        if self.keyboard:
            self.focus(id)
            if self.widgets[id].guarded:
                self.wait(FOCUS_GUARD - FRESH)
            self.key(pygame.K_RETURN)
        else:
            self.click_unseen(self._aim(id))

    def turn_shelf_to(self, game):
        """Bring a game's box into sight on the title screen, which shows two at a time."""
        while f"play.{game}" not in self.widgets:
            self.press("shelf.right")

    def _aim(self, id):
        """The widget's centre, or beside it if the pointer must move to show that a guarded widget is meant."""
        widget, (x, y), pointer = self.widgets[id], self.position(id), self.stack.pointer
        if widget.guarded and pointer and math.dist(pointer, widget.box.centre) <= DRIFT + 2:
            away = math.copysign(DRIFT + 4, widget.box.cx - pointer[0])
            x += away * self.stack.sprite_cache.viewport.scale / self.devices.density
        return x, y

    def _watch(self):
        for watcher in self.watchers:
            watcher(self)
