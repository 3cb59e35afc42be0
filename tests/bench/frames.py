"""The measurements of `speed` that are made inside the app's own process, in a real window. Prints JSON."""

import json
import os
import resource
import sys
import time
import weakref
from collections import defaultdict
from pathlib import Path
from statistics import median, quantiles

import pygame

from game.core.setup import Setup
from game.storage.home import data_home
from scenes.catalogue import GAME_UIS
from scenes.cli.environment import load_pygame
from scenes.cli.launch import open_app
from tests.playing import example, position
from tests.scenes.crowd import as_in, at_random, play_to_the_end, play_until
from tests.scenes.driver import Driver, players

FRAME = 1 / 60
PAUSE = 120  # Frames at rest before each press.
RECORDS = {
    "getaway": ("getaway-outburst-facing-offer", "getaway-criminal-escape"),
    "mayday": ("mayday-8-honest",),
}


def clock():
    """Read the wall clock in milliseconds or, with `--cpu`, the CPU time of this thread and the X server."""
    if server := os.environ.get("BENCH_X_SERVER"):
        server_clock = ~int(server) << 3 | 2  # As clock_getcpuclockid(3) gives it on Linux.
        return (time.thread_time() + time.clock_gettime(server_clock)) * 1000
    return time.perf_counter() * 1000


class WindowDriver(Driver):
    """The real window, store and mixer. Only the clock is its own, so that no time goes on waiting."""

    def __init__(self, size):
        load_pygame()
        self.runner = open_app(data_home(), "en")
        self.app = self.runner.app
        self.app.background = None  # Bots think at once, since this clock would not wait for them.
        self.stack, self.devices = self.runner.stack, self.runner._devices
        self.keyboard, self.presses, self.watchers = False, 0, []
        self.beats = defaultdict(list)
        self.changes = []
        self.rests = []
        self.runner.settle_in()
        self.runner.window.native.position = 0, 0
        self.set_size(size)

    def send(self, kind, **fields):
        pygame.event.post(pygame.event.Event(kind, **fields))
        self.wait(0)

    def wait(self, seconds):
        before = self._showing()
        canvas = self.stack._canvas and weakref.ref(self.stack._canvas)  # Holding it would keep its sprites.
        start = clock()
        painted = self.runner.window.frame(self.stack, self.devices, self.stack.now + seconds)
        cost = clock() - start
        screen, event = self._showing()
        # An event's first frame lays out a new table, often after a press and a save, so it is a change of scene.
        # So is a cut to another shot within an event.
        cut = event and canvas and canvas() is not self.stack._canvas
        if painted and (screen is not before[0] or event is not before[1] or cut):
            self.changes.append((type(event or screen).__name__, cost))
        elif painted and event:
            self.beats[type(event).__name__].append(cost)
        elif not painted and seconds:
            start = clock()
            self.preparing = self.runner.spare_time.use()
            self.rests.append(cost + clock() - start)
        return painted

    def press(self, id):
        self.stack.sprite_cache.art.wait()  # People take a second or two, which the art thread uses.
        self.preparing = True
        for _ in range(PAUSE):
            if self.preparing:
                self.wait(1e-6)
        super().press(id)

    def _showing(self):
        match_scene = self.match_scene
        if self.stack.top is not match_scene:
            return self.stack.top, None
        return match_scene.front or match_scene.table, match_scene.context.snapshot.event

    def set_size(self, size):
        """Resize, and return the milliseconds until the picture is shown: by the clock, and of CPU on all threads."""
        start, used = clock(), time.process_time()
        self.runner.window.native.size = size
        while not (self.wait(0) and self.stack.sprite_cache.viewport.size == size):
            pass
        return clock() - start, (time.process_time() - used) * 1000

    def begin(self, name):
        """Through set-up, with the second or two that people spend there, into the deal of an example."""
        record = example(name)
        self.app.set_up(GAME_UIS[record.rules.id])
        self.wait(0)
        self.stack.sprite_cache.art.wait()
        self.open_saved(position(record, 0))
        return record

    def open_saved(self, match):
        file = self.app.library.new_file()
        file.save(match)
        self.app.open_game(file.id)
        self.wait(0)


def percentile_99(costs):
    return quantiles(costs, n=100, method="inclusive")[98]


def floor(size):
    window = pygame.Window("bare", size, resizable=True)
    picture, costs = pygame.Surface(size, 0, 32), []
    picture.fill("navy")  # Untouched memory would all be one cached page, and flatter the blit.
    for _ in range(400):
        start = clock()
        pygame.event.get()
        window.get_surface().blit(picture, (0, 0))
        window.flip()
        costs.append(clock() - start)
    start = clock()
    window.size = size[0] - 16, size[1] - 9
    pygame.event.get()
    window.get_surface().blit(picture, (0, 0))
    window.flip()
    resize = clock() - start
    window.destroy()
    pygame.event.clear()
    return {"median": median(costs), "p99": percentile_99(costs), "resize": resize}


def frames(game, w, h):
    load_pygame()
    size = int(w), int(h)
    result, driver = {"floor": floor(size)}, WindowDriver(size)
    changes = []
    for name in RECORDS[game]:
        record = driver.begin(name)
        driver.wait(0)
        driver.changes.clear()
        play_to_the_end(driver, as_in(record), FRAME)
        changes += driver.changes
    for key, figure in (("median", median), ("p99", percentile_99)):
        figures = ((name, figure(costs)) for name, costs in driver.beats.items() if len(costs) > 10)
        result[key] = max(figures, key=lambda pair: pair[1])
    result["change"] = max(changes, key=lambda pair: pair[1])
    result["usual change"] = median(cost for _, cost in changes)
    result["change p95"] = quantiles((cost for _, cost in changes), n=20)[-1]
    result["rest"] = max(driver.rests)
    record = driver.begin(RECORDS[game][0])
    play_until(driver, as_in(record), lambda driver: len(driver.match.moves) >= 18 and not driver.match_scene.front)
    result["idle"] = sum(driver.wait(FRAME) for _ in range(600))
    resizes = [driver.set_size((size[0] - 16 * step, size[1] - 9 * step)) for step in (1, 2, 3, 0)]
    result["resize"], result["resize cpu"] = map(max, zip(*resizes, strict=True))
    return result


def memory(rematches):
    def megabytes():
        return int(Path("/proc/self/statm").read_text().split()[1]) * resource.getpagesize() / 1e6

    load_pygame()
    window = pygame.Window("bare", (1920, 1080))
    window.get_surface().fill("white")
    window.flip()
    result = {"floor": megabytes()}
    window.destroy()
    del window
    pygame.event.clear()
    driver, last = WindowDriver((1920, 1080)), int(rematches)
    for game, names in RECORDS.items():
        record = driver.begin(names[0])
        play_to_the_end(driver, as_in(record))
        result[f"{game} after one game"] = megabytes()
        # The rematches are at the smallest table, against the bots that need most memory.
        seats = record.rules.seat_counts[0]
        driver.app.start(GAME_UIS[game], Setup(players(seats, bots=[seats], level="hard")))
        for rematch in range(1, last + 1):
            play_to_the_end(driver, at_random(rematch))
            driver.press("ending.rematch")
            for figures in (driver.changes, driver.beats, driver.rests):
                figures.clear()
            if rematch in (max(1, last // 5), last):
                result[f"{game} after {rematch} rematches"] = megabytes()
    for resize in range(1, 4 * last + 1):
        driver.set_size((1920 - resize % 20 * 32, 1080 - resize % 20 * 18))
        if resize in (last, 4 * last):
            driver.wait(2)
            result[f"after {resize} resizes"] = megabytes()
    result["peak"] = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e6
    return result


if __name__ == "__main__":
    print(json.dumps({"frames": frames, "memory": memory}[sys.argv[1]](*sys.argv[2:])))
