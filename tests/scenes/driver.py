"""The whole app on a fake clock with no window, worked by pygame's own events."""

import os
from datetime import UTC, datetime
from pathlib import Path
from random import Random

import pygame
from pygame.event import Event

from game.core.host import Host, seat_bots
from game.core.setup import PORTRAITS, Player
from scenes.catalogue import CLIENTS
from scenes.cli.environment import load_pygame
from scenes.kit.stage import FRESH, Stage
from scenes.shell.app import App
from scenes.shell.booth import Booth
from scenes.shell.curtain import Curtain
from scenes.shell.director import Director
from scenes.shell.runner import devices_for
from scenes.shell.sitting import Cue
from tests.playing import NAMES

LONGEST_NAMES = tuple(letter * 40 for letter in "W漢M鬱Q名Oあ")


def players(count, bots=(), names=NAMES, level="normal"):
    return tuple(Player(names[i], PORTRAITS[i], level if i + 1 in bots else None) for i in range(count))


class Ear:
    def __init__(self):
        self.heard = []

    def play(self, name, volume):
        self.heard.append(name)


class Driver:
    """`keyboard=True` makes `press` use the Tab and Enter keys, never the mouse."""

    def __init__(self, home, size=(1024, 576), language="en", seed=0, keyboard=False, density=1):
        os.environ["SDL_VIDEODRIVER"] = "dummy"
        load_pygame()
        self.ear = Ear()
        self.keyboard = keyboard
        self.presses = 0
        self.watchers = []  # Called with the driver after every event and tick.
        self.surface = pygame.Surface(size, 0, 32)
        self.stage = Stage(size, language, self.ear, Random(seed))
        self.app = App(self.stage, CLIENTS, Path(home), Random(seed), lambda: datetime(2026, 1, 2, 20, 30, tzinfo=UTC))
        self.devices = devices_for(self.app)
        self.devices.density = density

    # Getting somewhere.

    def open(self, match, resumed=True):
        """Play on from a match, with no store."""
        client = CLIENTS[match.rules.id]
        self.stage.show(Director(self.app, client, Host(match, seat_bots(client.game, match)), resumed))
        self.wait(0)

    # Looking.

    @property
    def director(self):
        return self.stage.scenes[0] if isinstance(self.stage.scenes[0], Director) else None

    @property
    def match(self):
        return self.director.host.match

    @property
    def in_private(self):
        return bool(self.director) and isinstance(self.director.visits.front, Booth)

    @property
    def at_curtain(self):
        return bool(self.director) and isinstance(self.director.visits.front, Curtain)

    @property
    def busy(self):
        director = self.director
        at_table = self.stage.top is director and not director.visits.front
        return at_table and director.sitting.cue in (Cue.PLAYING, Cue.THINKING)

    @property
    def widgets(self):
        return {widget.id: widget for widget in self.stage.canvas.widgets}

    @property
    def labels(self):
        return self.stage.canvas.labels

    @property
    def text(self):
        return "\n".join(" ".join(label.lines) for label in self.labels)

    def frame(self):
        self.stage.paint(self.surface)
        return self.surface

    def pixels(self):
        return pygame.image.tobytes(self.frame(), "RGB")

    def save(self, path):
        pygame.image.save(self.frame(), path)

    # Doing.

    def send(self, kind, **fields):
        self.devices.handle(Event(kind, **fields))
        self._watch()

    def wait(self, seconds):
        self.stage.tick(self.stage.now + seconds)
        self._watch()

    def settle(self, step=10.0):
        """Let animations and bots run until the table waits for someone."""
        self.wait(0)
        for _ in range(100_000):
            if not self.busy:
                return
            self.wait(step)
        raise AssertionError("the table never came to rest")

    def resize(self, size):
        self.surface = pygame.Surface(size, 0, 32)
        self.stage.resize(size)

    def position(self, id):
        assert id in self.widgets, f"no {id} among {list(self.widgets)}"
        x, y = self.stage.studio.viewport.to_pixel(self.widgets[id].box.centre)
        return x / self.devices.density, y / self.devices.density

    def hover(self, id):
        self.send(pygame.MOUSEMOTION, pos=self.position(id))

    def click_at(self, position):
        self.send(pygame.MOUSEBUTTONDOWN, pos=position, button=pygame.BUTTON_LEFT)
        self.send(pygame.MOUSEBUTTONUP, pos=position, button=pygame.BUTTON_LEFT)

    def key(self, key, mod=0):
        self.send(pygame.KEYDOWN, key=key, mod=mod)
        self.send(pygame.KEYUP, key=key, mod=mod)

    def type(self, text):
        self.send(pygame.TEXTINPUT, text=text)

    def focus(self, id):
        self.position(id)
        for _ in range(len(self.widgets) + 2):
            if self.stage.attention.keyboard and self.stage.focused and self.stage.focused.id == id:
                return
            order, now = list(self.widgets), self.stage.attention.focused
            backwards = now in order and (order.index(id) - order.index(now)) % len(order) > len(order) / 2
            self.key(pygame.K_TAB, pygame.KMOD_SHIFT if backwards else 0)
        raise AssertionError(f"Tab never reaches {id}")

    def press(self, id):
        """A deliberate press, after a moment's look at the screen."""
        self.position(id)
        self.wait(FRESH + 0.1)
        assert not self.widgets[id].why_not, f"{id} is disabled: {self.widgets[id].why_not}"
        self.presses += 1
        if self.keyboard:
            self.focus(id)
            self.key(pygame.K_RETURN)
        else:
            self.click_at(self.position(id))

    def _watch(self):
        for watcher in self.watchers:
            watcher(self)
