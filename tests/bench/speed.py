"""Start-up, frames, idling and memory, each beside a bare pygame-ce window in the same run. Needs Xvfb.

Run: python -m tests.bench.speed [--built dist/hotseat/hotseat]
"""

import argparse
import json
import mmap
import os
import struct
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from statistics import median

import psutil

from game.catalogue import GAMES
from game.core.records import write_record
from tests.playing import example, position

BARE = """
import pygame
pygame.display.init()
window = pygame.Window("bare", (1632, 918), resizable=True)
clock = pygame.Clock()
window.get_surface().fill("white")
window.flip()
while True:
    kinds = [event.type for event in pygame.event.get()]
    if pygame.QUIT in kinds:
        break
    if pygame.WINDOWEXPOSED in kinds:
        window.flip()
    clock.tick(60)
"""
SOURCE = [sys.executable, "-m", "scenes"]
LAUNCHES = 9


@contextmanager
def screen(w, h):
    """A virtual display and a data folder. Yields the environment, and a test of whether anything is drawn."""
    with tempfile.TemporaryDirectory() as folder:
        command = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{w}x{h}x24", "-fbdir", folder, "-noreset"]
        with running(command, None, stdout=subprocess.PIPE) as server:
            display = f":{int(server.stdout.readline())}"
            more = {"SDL_FRAMEBUFFER_ACCELERATION": "0", "PYGAME_HIDE_SUPPORT_PROMPT": "1", "HOTSEAT_HOME": folder}
            with (Path(folder) / "Xvfb_screen0").open("rb") as file:
                dump = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
            header = struct.unpack(">25I", dump[:100])
            pixel = header[0] + header[19] * 12 + (h * 3 // 4) * header[12] + w // 2 * 4
            # Compiled modules are kept, as they are after any installation.
            env = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
            yield {**env, **more, "DISPLAY": display}, lambda: any(dump[pixel : pixel + 3])


@contextmanager
def running(command, env, stdout=subprocess.DEVNULL):
    with subprocess.Popen(command, env=env, stdout=stdout, stderr=subprocess.DEVNULL) as process:
        try:
            yield process
        finally:
            process.terminate()


def wait_for(condition):
    deadline = time.perf_counter() + 30
    while not condition():
        if time.perf_counter() > deadline:
            raise TimeoutError("the window never changed")
        time.sleep(0.001)


def launch_time(command, env, drawn):
    wait_for(lambda: not drawn())
    start = time.perf_counter()
    with running(command, env):
        wait_for(drawn)
        return (time.perf_counter() - start) * 1000


def idle_share(command, env, drawn):
    wait_for(lambda: not drawn())
    with running(command, env) as process:
        wait_for(drawn)
        time.sleep(6)
        return psutil.Process(process.pid).cpu_percent(10)


def row(name, value, floor, target, unit="ms"):
    print(f"| {name} | {value:.2f} {unit} | {floor:.2f} {unit} | {value / floor:.2f}x | {target} |", flush=True)


def measured(env, *arguments):
    command = [sys.executable, "-m", "tests.bench.frames", *map(str, arguments)]
    return json.loads(subprocess.run(command, env=env, stdout=subprocess.PIPE, check=True).stdout)


def start_up(built):
    with screen(1920, 1080) as (env, drawn):
        commands = {"bare": [sys.executable, "-c", BARE], "source": SOURCE, **({"built": [built]} if built else {})}
        # In turns, so that a busy moment costs all of them alike. The first round warms the disk cache.
        rounds = [{name: launch_time(run, env, drawn) for name, run in commands.items()} for _ in range(LAUNCHES + 1)]
        times = {name: median(times[name] for times in rounds[1:]) for name in commands}
        for name in list(commands)[1:]:
            row(f"launch to title, {name}", times[name], times["bare"], "3x")
        record = Path(env["HOTSEAT_HOME"]) / "table.yaml"
        record.write_bytes(write_record(position(example("mayday-8-honest"), 18)))
        floor = idle_share(commands["bare"], env, drawn)
        row("idle table, share of a core", idle_share([*SOURCE, str(record)], env, drawn), max(floor, 0.1), "2%", "%")


def frames(w, h):
    with screen(w, h) as (env, _):
        for game in GAMES:
            result = measured(env, "frames", game, w, h)
            floor, name = result["floor"], f"{game} at {w}x{h}"
            for key, target in (("median", "2x"), ("p99", "floor + 8 ms")):
                row(f"{name}, worst animation's {key} ({result[key][0]})", result[key][1], floor[key], target)
            row(f"{name}, median change of scene", result["usual change"], floor["median"], "10x")
            row(f"{name}, 95th percentile change of scene", result["change p95"], floor["median"], "10x")
            row(f"{name}, slowest change of scene ({result['change'][0]})", result["change"][1], floor["median"], "10x")
            row(f"{name}, longest spell of preparing ahead", result["ahead"], floor["median"], "")
            row(f"{name}, sharp after a resize", result["resize"], floor["resize"], "500 ms")
            print(f"| {name}, frames painted in 600 idle ones | {result['idle']} | | | 0 |")


def memory():
    with screen(1920, 1080) as (env, _):
        result = measured(env, "memory")
        floor = result.pop("floor")
        for name, megabytes in result.items():
            row(f"memory, {name}", megabytes, floor, "150 MB", "MB")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--built", help="the executable of a folder build")
    parts = {
        "launch": lambda: start_up(arguments.built),
        "1080": lambda: frames(1920, 1080),
        "2160": lambda: frames(3840, 2160),
        "memory": memory,
    }
    parser.add_argument("--only", nargs="+", choices=parts, default=list(parts))
    arguments = parser.parse_args()
    print("| figure | measured | floor | ratio | target |\n|---|---|---|---|---|")
    for name in arguments.only:
        parts[name]()


if __name__ == "__main__":
    main()
