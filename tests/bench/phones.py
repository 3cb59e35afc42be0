"""Eight phones on loopback: hand-overs, tap to table, frames beside the same game without phones, load and memory.

Run: python -m tests.bench.phones [--only getaway mayday memory] [--games 100]. Needs Xvfb.
With BENCH_FLOOD=1, one more phone asks without a pause, on the six connections that a browser opens.
"""

import argparse
import gc
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random
from statistics import mean, median, quantiles
from threading import Thread

import psutil
import pygame

from game.core.match import Match
from game.core.settings import LastTable
from game.core.setup import Setup
from game.session.match_flow import Observer
from game.session.own_screens import use_own_screens
from game.session.states import AtCurtain, Resting, Waiting
from scenes.app.phones.switch import phones_of
from scenes.app.runner import FRAME_RATE
from scenes.catalogue import GAME_UIS
from scenes.cli.environment import load_pygame
from scenes.cli.launch import open_app
from scenes.phones import files, network
from tests.bench.speed import screen
from tests.playing import NAMES, example
from tests.scenes.driver import Driver, players
from tests.scenes.phones.client import Client, script_of

RECORDS = {"getaway": "getaway-criminal-escape", "mayday": "mayday-8-honest"}
SELF = [sys.executable, "-m", "tests.bench.phones"]
THUMB = 0.3  # The most seconds that a player takes to tap, so that votes arrive nearly at once.


# The phones, in a process of their own.


def phone(address, name, language, script):
    client, rng, answered = Client(address, language=language).sit(name), Random(name), None
    while True:
        now = client.screen(wait=True) or {}
        prompt = now.get("prompt")
        if prompt and not prompt["locked"] and (not script or prompt["decision"] != answered):
            seat, answered = now["seat"], prompt["decision"]
            move = rng.choice([option["move"] for option in prompt["options"] if not option["barred"]])
            if script:
                time.sleep(rng.uniform(0, THUMB))
                move = script[seat, answered]
                os.write(1, f"{seat} {answered} {time.monotonic()}\n".encode())
            client.send("move", seat=seat, decision=answered, move=str(move))
        elif "proceed" in now.get("may", ()) and now["seat"] == 1:
            client.send("proceed", moment=now["moment"])


def flood(address):
    """Ask as fast as the server answers, as a phone gone wrong might."""
    client = Client(address)
    client.secret = client.send("join", code=client.code)["code"]
    while True:
        client.screen()


def run_phones(address, record):
    names = [player.name for player in example(record).players] if record else NAMES
    script = script_of(example(record)) if record else None
    for index, name in enumerate(names):
        Thread(target=phone, args=(address, name, ("en", "ja")[index % 2], script)).start()
    for _ in range(6 if os.environ.get("BENCH_FLOOD") else 0):
        Thread(target=flood, args=(address,)).start()


def seat_phones(app, game, seated, frame, record=""):
    """Switch phones on at set-up, and wait until each has its seat."""
    rules = GAME_UIS[game].game.rules
    app.change(tables={game: LastTable(seated, rules.default_options(len(seated)))}, pace="fast")
    app.set_up(GAME_UIS[game])
    phones = phones_of(app)
    server = phones.serve(network.listen("127.0.0.1", 0))
    process = subprocess.Popen([*SELF, "--phones", server.typed_address, record], stdout=subprocess.PIPE, text=True)
    while len(phones.hub.seats.claims) < len(seated) or phones.hub.board.notices:
        frame()
    return process


# One game in a real window, in real time.


class HandOvers(Observer):
    count = 0

    def changed(self, old, new):
        self.count += isinstance(new, AtCurtain) and old != new


def play(game, with_phones):
    """Without phones, the same moves go straight to the flow, so that the window shows the same pictures."""
    load_pygame()
    home = Path(os.environ["XDG_DATA_HOME"], game + with_phones)
    runner, clock = open_app(home, "en"), pygame.Clock()
    app, record, rng = runner.app, example(RECORDS[game]), Random(0)
    script, costs, shown, due, hand_overs = script_of(record), [], {}, {}, HandOvers()
    runner.settle_in()

    def frame():
        clock.tick(FRAME_RATE)
        return runner.frame()

    process = with_phones and seat_phones(app, game, record.players, frame, RECORDS[game])
    app.change(pace="fast")
    # As a deal, since phones carry their seats into no saved game.
    app._play(Match.begin(record.rules, record.setup), app.library.new_file(), resumed=False, saved=False)
    flow = app.stack.scenes[0].flow
    host, used = flow.host, time.process_time()
    flow.observers.append(hand_overs)
    if not process:
        use_own_screens(flow, frozenset(record.seats), frozenset())
    while app.match_scene:
        clock.tick(FRAME_RATE)
        number, asked, start = host.number, host.asked, time.monotonic()
        if not process:
            answer_directly(flow, script, due, rng)
        worked, end = runner.frame(), time.monotonic()
        if worked:
            costs.append((end - start) * 1000)
        shown |= {(seat, number): end for seat in asked if host.number != number or seat not in host.asked}
    result = {"frames": costs, "hand-overs": hand_overs.count, "cpu": (time.process_time() - used) * 1000 / len(costs)}
    assert host.match.moves == record.moves
    if process:
        process.kill()
        taps = (line.split() for line in process.stdout)
        result["taps"] = [(shown[int(seat), int(number)] - float(at)) * 1000 for seat, number, at in taps]
    return result


def answer_directly(flow, script, due, rng):
    host = flow.host
    if isinstance(flow.state, Resting):
        flow.proceed()
    for seat in host.asked if isinstance(flow.state, Waiting) else ():
        key = seat, host.number
        if time.monotonic() > due.setdefault(key, time.monotonic() + rng.uniform(0, THUMB)):
            if flow.seat_snapshot(seat).locked:
                due[key] += THUMB
            else:
                flow.submit(seat, script[key], host.number)
                return


# Many games, with no picture.


def memory(games):
    """List the resident megabytes after each game. Every fifth is Money and a Car, at which six phones look on."""
    with tempfile.TemporaryDirectory() as home:
        driver, sizes = Driver(home), []
        app = driver.app
        driver.watchers.append(lambda driver: app.phones and app.phones.after_frame())
        process = seat_phones(app, "mayday", players(8), lambda: (driver.wait(0.1), time.sleep(0.002)))
        app.phones.hub.attendance._clock = (
            time.monotonic
        )  # The table's clock runs fast, and the phones must not seem away.
        for index in range(games):
            game, seats = ("getaway", 2) if index % 5 == 4 else ("mayday", 8)
            app.start(GAME_UIS[game], Setup(players(seats)))
            while app.match_scene:
                waiting = isinstance(driver.match_scene.flow.state, Waiting | Resting)
                driver.wait(3)
                time.sleep(0.002 if waiting and not app.phones.hub.busy else 0)
            gc.collect()
            sizes.append(psutil.Process().memory_info().rss / 1e6)
            print(f"game {index + 1}: {sizes[-1]:.1f} MB", file=sys.stderr)
        process.kill()
        return sizes


def first_load():
    """Give the compressed kilobytes of all that a phone can fetch, which it does at once."""
    return sum(len(files.find(path).gzipped) for path in files._sources()) / 1000


def percentile_95(figures):
    return quantiles(figures, n=20, method="inclusive")[-1]


def played(game, phones):
    with screen(1920, 1080) as (env, _):
        return json.loads(subprocess.check_output([*SELF, "--play", game, phones], env=env))


def report_play(games, runs):
    """Take turns with and without phones, and keep the quickest run of each, since other work only ever adds time."""
    for game in games:
        pairs = [(played(game, ""), played(game, "yes")) for _ in range(runs)]
        without, got = (min(side, key=lambda run: mean(run["frames"])) for side in zip(*pairs, strict=True))
        taps = got["taps"]
        print(f"| {game}: hand-overs | {got['hand-overs']} | | | 0 |")
        print(f"| {game}: tap to table, median of {len(taps)} | {median(taps):.0f} ms | | | |")
        print(f"| {game}: tap to table, 95th percentile | {percentile_95(taps):.0f} ms | | | 100 ms |")
        for name, figure in (("median", median), ("mean", mean), ("95th percentile", percentile_95)):
            cost, floor = figure(got["frames"]), figure(without["frames"])
            print(f"| {game}: frame, {name} | {cost:.2f} ms | {floor:.2f} ms | {cost / floor:.2f}x | 1.3x |")
        cost, floor = got["cpu"], without["cpu"]
        print(
            f"| {game}: CPU a frame, all threads | {cost:.2f} ms | {floor:.2f} ms | {cost / floor:.2f}x | |", flush=True
        )


def report_memory(games):
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    sizes = memory(games)
    for played in (games // 10, games // 2, games):
        print(f"| memory after {played} games | {sizes[played - 1]:.1f} MB | | | flat |")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=(*RECORDS, "memory"), default=(*RECORDS, "memory"))
    parser.add_argument("--games", type=int, default=100, help="for memory")
    parser.add_argument("--runs", type=int, default=2, help="of each game, with and without phones")
    parser.add_argument("--phones", nargs=2, help=argparse.SUPPRESS)
    parser.add_argument("--play", nargs=2, help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.phones:
        run_phones(*arguments.phones)
    elif arguments.play:
        print(json.dumps(play(*arguments.play)))
    else:
        print("| figure | with phones | without | ratio | target |\n|---|---|---|---|---|")
        print(f"| first load, at most | {first_load():.0f} kB | | | 250 kB |", flush=True)
        report_play([game for game in RECORDS if game in arguments.only], arguments.runs)
        if "memory" in arguments.only:
            report_memory(arguments.games)


if __name__ == "__main__":
    main()
