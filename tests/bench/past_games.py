"""How long saving, Continue and Past games take with 2,000 games, each beside the least that the disk allows.

python -m tests.bench.past_games [GAMES]
python -m tests.bench.past_games --growth    # Fails if ten times the games cost over twelve times the time.
"""

import os
import sys
import tempfile
import time
from itertools import cycle, islice
from pathlib import Path
from statistics import median

from game.catalogue import GAMES
from game.records import read_record, write_record
from game.storage import Library
from tests.playing import TABLES, begin, random_game

PAGE = 10
STEP = 4  # Files that Past games reads in a frame.
MOST_GROWTH = 12


def report(name, work, before=lambda: None, runs=9):
    """Processor time too, since the clock also counts whatever else the machine is doing."""
    clock, processor = [], []
    for _ in range(runs):
        before()
        start = time.perf_counter(), time.process_time()
        work()
        clock.append(time.perf_counter() - start[0])
        processor.append(time.process_time() - start[1])
    print(f"{name:<58}{median(clock) * 1000:9.2f} ms{median(processor) * 1000:9.2f} ms")


def fill(home, count):
    """Save that many games, and return every position of those that they are copies of."""
    ends = [random_game(begin(*table, seed=seed), seed) for seed in range(20) for table in TABLES]
    folder = Library(home, GAMES).folder
    folder.mkdir(parents=True)
    # The worst case for Continue: the one unfinished game is the oldest.
    records = [write_record(ends[0][1]), *islice(cycle([write_record(game[-1]) for game in ends]), count - 1)]
    for number, data in enumerate(records):
        (folder / f"{number}.yaml").write_bytes(data)
        os.utime(folder / f"{number}.yaml", (number + 10**9,) * 2)
    return ends


def rebuild(home):
    """Read every game as Past games does: in steps, with no index."""
    listing = Library(home, GAMES).listing()
    while listing.unread:
        listing.read(STEP)


def growth(home):
    times = []
    for count in (2000, 20_000):
        fill(home / str(count), count)
        start = time.process_time()
        rebuild(home / str(count))
        times.append(time.process_time() - start)
        print(f"rebuild the index of {count} games: {times[-1]:.1f} s of processor time")
    print(f"{times[1] / times[0]:.1f} times the time, of at most {MOST_GROWTH}")
    return times[1] / times[0] > MOST_GROWTH


def measure(home, count):
    ends, folder = fill(home, count), Library(home, GAMES).folder

    def fresh():
        return Library(home, GAMES)

    def no_index():
        (home / "index").unlink(missing_ok=True)

    print(f"{f'{count} games, median':<58}{'clock':>12}{'processor':>12}")
    report("floor: list the folder with sizes and times", lambda: [file.stat() for file in os.scandir(folder)])
    report(f"first page of {PAGE}, no index", lambda: fresh().entries(PAGE), no_index)
    report("Continue, no index, the oldest game", lambda: fresh().latest_unfinished(), no_index)
    report("rebuild the whole index, in steps", lambda: rebuild(home), no_index, runs=1)
    report("every entry, from the index", lambda: fresh().entries())
    report("Continue, from the index, the oldest game", lambda: fresh().latest_unfinished())

    longest = max(ends, key=len)
    data, file, positions = write_record(longest[-1]), fresh().new_file(), cycle(longest[-2:])
    report(f"read a record of {len(longest) - 1} moves", lambda: read_record(data, "", GAMES), runs=99)
    report("spell it", lambda: write_record(longest[-1]), runs=99)
    report("floor: write and sync its bytes", lambda: _synced(home / "floor", data), runs=99)
    report("autosave it", lambda: file.save(next(positions)), runs=99)


def _synced(path, data):
    with path.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        if "--growth" in sys.argv:
            sys.exit(growth(Path(scratch)))
        measure(Path(scratch), int(sys.argv[1]) if sys.argv[1:] else 2000)
