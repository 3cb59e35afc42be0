"""Start-up, frames, idling and memory, beside a bare pygame-ce window or an earlier commit in the same run.

Needs Xvfb. Run: python -m tests.bench.speed [--beside COMMIT] [--built dist/hotseat/hotseat]
"""

import argparse
import compileall
import json
import mmap
import os
import struct
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, nullcontext
from pathlib import Path
from statistics import median

import psutil

from game.catalogue import GAMES
from game.core.settings import LastTable, Settings
from game.records import write_record
from game.storage import Library, SettingsFile
from tests.bench.frames import RECORDS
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
# Compiled modules are kept, and the data folder is looked up, as after any installation.
_UNSET = ("PYTHONDONTWRITEBYTECODE", "HOTSEAT_HOME")
PYTHON = [sys.executable, "-P"]  # Modules come from PYTHONPATH, and not from the current folder.
SOURCE = [*PYTHON, "-m", "scenes"]
HERE = str(Path(__file__).parents[2])
LAUNCHES = 15
CORNER, SIZE = (144, 81), (1632, 918)  # Where a first window opens at 1920x1080.
CONTINUE = 520, 886  # A pixel of the title's Continue button.


@contextmanager
def screen(w, h, cpu=False):
    """Start a virtual display. Yields the environment, with a data folder, and a reader of the screen's pixels."""
    with tempfile.TemporaryDirectory() as folder:
        command = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{w}x{h}x24", "-fbdir", folder, "-noreset"]
        with running(command, None, stdout=subprocess.PIPE) as server:
            display = f":{int(server.stdout.readline())}"
            more = {"SDL_FRAMEBUFFER_ACCELERATION": "0", "PYGAME_HIDE_SUPPORT_PROMPT": "1", "SDL_AUDIODRIVER": "dummy"}
            if cpu:
                more["BENCH_X_SERVER"] = str(server.pid)
            with (Path(folder) / "Xvfb_screen0").open("rb") as file:
                dump = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
            header = struct.unpack(">25I", dump[:100])

            def colour_at(x, y):
                start = header[0] + header[19] * 12 + y * header[12] + x * 4
                return tuple(reversed(dump[start : start + 3]))

            env = {name: value for name, value in os.environ.items() if name not in _UNSET}
            yield {**env, **more, "DISPLAY": display, "XDG_DATA_HOME": folder, "PYTHONPATH": HERE}, colour_at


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


def launch_time(command, env, done, drawn, cpu):
    wait_for(lambda: not drawn())
    start = time.perf_counter()
    with running(command, env) as process:
        wait_for(done)
        if cpu:  # Of the main thread, in nanoseconds.
            return int(Path(f"/proc/{process.pid}/schedstat").read_text().split()[0]) / 1e6
        return (time.perf_counter() - start) * 1000


def idle_share(command, env, drawn):
    wait_for(lambda: not drawn())
    with running(command, env) as process:
        wait_for(drawn)
        time.sleep(30)  # For the app to finish its rehearsal.
        watched = psutil.Process(process.pid)
        return sum(watched.cpu_times()[:2]), watched.cpu_percent(10)


@contextmanager
def checked_out(commit):
    """Yield a folder with that commit's files, compiled as an installation would leave them."""
    with tempfile.TemporaryDirectory() as folder:
        archive = subprocess.run(["git", "archive", commit], cwd=HERE, stdout=subprocess.PIPE, check=True)
        subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)
        compileall.compile_dir(folder, quiet=1)
        yield folder


def row(name, value, floor, earlier=None, unit="ms"):
    beside = f"{earlier:.1f} {unit} | {value / earlier:.2f}x" if earlier else " | "
    print(f"| {name} | {value:.1f} {unit} | {floor:.1f} {unit} | {value / floor:.2f}x | {beside} |", flush=True)


def measured(env, source, *arguments):
    command = [*PYTHON, "-m", "tests.bench.frames", *map(str, arguments)]
    with tempfile.TemporaryDirectory() as home:
        env = {**env, "PYTHONPATH": source, "XDG_DATA_HOME": home}
        return json.loads(subprocess.run(command, env=env, stdout=subprocess.PIPE, check=True).stdout)


def returning_player(home):
    """Fill a data folder as an evening would: a table of each game, a moved window and a game to continue."""
    tables = {game: LastTable(example(names[0]).setup.players, {}) for game, names in RECORDS.items()}
    SettingsFile(home, GAMES).save(Settings(window=(*CORNER, *SIZE), tables=tables))
    Library(home, GAMES).new_file().save(position(example("mayday-8-honest"), 18))


def as_returning_player(env, source):
    """Give the environment of a later launch of that source, whose own code fills the data folder."""
    home = tempfile.mkdtemp(dir=env["XDG_DATA_HOME"])
    env = {**env, "PYTHONPATH": source, "XDG_DATA_HOME": home}
    fill = "from tests.bench.speed import *; returning_player(Path(sys.argv[1], 'hotseat'))"
    subprocess.run([*PYTHON, "-c", fill, home], env=env, check=True)
    return env


def start_up(built, cpu, beside):
    with screen(1920, 1080) as (env, colour_at):
        used = as_returning_player(env, HERE)

        def drawn():
            return any(colour_at(960, 810))

        def ready():
            # Continue turns amber on the first frame that takes input.
            red, _, blue = colour_at(*CONTINUE)
            return red > 200 and blue < 140

        launches = {"bare": ([*PYTHON, "-c", BARE], env, drawn)}
        if beside:
            launches["earlier title"] = SOURCE, {**env, "PYTHONPATH": beside}, drawn
            launches["earlier input"] = SOURCE, as_returning_player(env, beside), ready
        commands = {"source": SOURCE, **({"built": [built]} if built else {})}
        for name, command in commands.items():
            launches[f"{name} title"] = command, env, drawn
            launches[f"{name} input"] = command, used, ready
        # In turns, so that a busy moment costs all of them alike. The first round warms the disk cache.
        rounds = [{name: launch_time(*run, drawn, cpu) for name, run in launches.items()} for _ in range(LAUNCHES + 1)]
        times = {name: median(times[name] for times in rounds[1:]) for name in launches}
        for name in commands:
            for until, words in (
                ("title", "first launch to the title"),
                ("input", "later launch until it takes input"),
            ):
                row(f"{name}, {words}", times[f"{name} {until}"], times["bare"], times.get(f"earlier {until}"))


def idle():
    with screen(1920, 1080) as (env, colour_at):
        record = Path(env["XDG_DATA_HOME"]) / "table.yaml"
        record.write_bytes(write_record(position(example("mayday-8-honest"), 18)))
        (bare_used, floor), (used, share) = (
            idle_share(command, env, lambda: any(colour_at(960, 810)))
            for command in ([sys.executable, "-c", BARE], [*SOURCE, str(record)])
        )
        row("CPU in the first 30 s at a table", used, bare_used, unit="s")
        row("idle table, share of a core", share, max(floor, 0.1), unit="%")


def frame_figures(result):
    """Name the figures of one game's run, each with its floor."""
    floor = result["floor"]
    return {
        "worst animation's median": (result["median"][1], floor["median"]),
        "worst animation's 99th percentile": (result["p99"][1], floor["p99"]),
        "median change of scene": (result["usual change"], floor["median"]),
        "95th percentile change of scene": (result["change p95"], floor["median"]),
        "slowest change of scene": (result["change"][1], floor["median"]),
        "sharp after a resize": (result["resize"], floor["resize"]),
    }


def middle(results):
    """Give the median of each figure, and of its floor, over several runs."""
    runs = [frame_figures(result) for result in results]
    return {name: [median(run[name][part] for run in runs) for part in (0, 1)] for name in runs[0]}


def frames(size, cpu, beside, rounds):
    sources = [HERE, beside] if beside else [HERE]
    with screen(*size, cpu) as (env, _):
        for game in GAMES:
            # In turns, so that a busy moment costs both alike.
            turns = [[measured(env, source, "frames", game, *size) for source in sources] for _ in range(rounds)]
            results, *others = zip(*turns, strict=True)
            earlier = middle(others[0]) if beside else {}
            name = f"{game} at {size[0]}x{size[1]}"
            for figure, (value, floor) in middle(results).items():
                row(f"{name}, {figure}", value, floor, earlier[figure][0] if beside else None)
            floor = median(result["floor"]["median"] for result in results)
            row(f"{name}, longest frame at rest", median(result["rest"] for result in results), floor)
            print(f"| {name}, worst animations | {', '.join(result['p99'][0] for result in results)} |")
            print(f"| {name}, slowest changes | {', '.join(result['change'][0] for result in results)} |")
            print(f"| {name}, frames painted in 600 idle ones | {max(result['idle'] for result in results)} |")


def memory(rematches):
    with screen(1920, 1080) as (env, _):
        result = measured(env, HERE, "memory", rematches)
        floor = result.pop("floor")
        for name, megabytes in result.items():
            row(f"memory, {name}", megabytes, floor, unit="MB")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--beside", metavar="COMMIT", help="also measure this commit's launch and frames")
    parser.add_argument("--built", help="the executable of a folder build")
    parser.add_argument("--rematches", type=int, default=10, help="of each game, for memory")
    parser.add_argument("--rounds", type=int, default=5, help="of each game, for frames")
    parser.add_argument("--cpu", action="store_true", help="time launches and frames by CPU, for a busy machine")
    parts = {
        "launch": lambda: start_up(arguments.built, arguments.cpu, beside),
        "idle": idle,
        "1080": lambda: frames((1920, 1080), arguments.cpu, beside, arguments.rounds),
        "2160": lambda: frames((3840, 2160), arguments.cpu, beside, arguments.rounds),
        "memory": lambda: memory(arguments.rematches),
    }
    parser.add_argument("--only", nargs="+", choices=parts, default=list(parts))
    arguments = parser.parse_args()
    print("| figure | measured | floor | ratio | that commit | ratio |\n|---|---|---|---|---|---|")
    with checked_out(arguments.beside) if arguments.beside else nullcontext() as beside:
        for name in arguments.only:
            parts[name]()


if __name__ == "__main__":
    main()
