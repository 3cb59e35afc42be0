"""Kill a saving process at random moments, and see that each time the game resumes with every confirmed move.

python -m tests.bench.kill [KILLS]
"""

import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

from game.catalogue import GAMES
from game.core.host import Host
from game.core.match import Match
from game.core.setup import PORTRAITS, Player, Setup
from game.storage import Library

ROOT = Path(__file__).parents[2]


@dataclass
class Result:
    confirmed: int = 0
    games: int = 0
    mid_write: int = 0
    faults: list[str] = field(default_factory=list)


def play_for_ever(home, seed):
    """Continue, or start a game, and print each move once the host would let it be shown."""
    library, rng = Library(home, GAMES), Random(seed)
    while True:
        if entry := library.latest_unfinished():
            match, file = library.open(entry.id)
        else:
            rules = rng.choice(list(GAMES.values())).rules
            seats = rng.choice(rules.seat_counts)
            players = tuple(Player(portrait, portrait) for portrait in PORTRAITS[:seats])
            match, file = Match.begin(rules, Setup(players, chance=rules.deal(seats, rng))), library.new_file()
        host = Host(match, {}, file.save)
        while host.decision:
            host.play(move := rng.choice(host.match.legal))
            if host.save_error:
                raise host.save_error
            print(f"{file.id},{len(host.match.moves)},{move}", flush=True)


def kill_and_resume(home, kills, seed):
    rng, result, confirmed = Random(seed), Result(), {}
    for kill in range(kills):
        command = [sys.executable, "-m", "tests.bench.kill", "--play", str(home), str(rng.getrandbits(32))]
        with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as player:
            output = player.stdout.readline()
            time.sleep(rng.uniform(0, 0.03))
            if player.poll() is not None:
                result.faults.append(f"kill {kill}: the player could not resume")
            player.kill()
            output += player.stdout.read()
        lines = [line.split(",") for line in output.split("\n")[:-1]]
        for id, number, move in lines:
            if confirmed.setdefault(id, {}).setdefault(int(number), move) != move:
                result.faults.append(f"kill {kill}: move {number} of {id} was made twice")
        result.faults += _faults(home, {id: confirmed[id] for id, _, _ in lines}, f"kill {kill}")
    result.faults += _faults(home, confirmed, "at the end")
    result.confirmed, result.games = sum(map(len, confirmed.values())), len(confirmed)
    result.mid_write = len(list(home.rglob("*.tmp")))
    return result


def _faults(home, confirmed, when):
    library = Library(home, GAMES)
    entries = library.entries()
    yield from (f"{when}: {entry.problem.say('en')}" for entry in entries if entry.problem)
    if sum(entry.resumable for entry in entries) > 1:
        yield f"{when}: a game was left behind"
    for id, moves in confirmed.items():
        saved = dict(enumerate(map(str, library.open(id)[0].moves), 1))
        yield from (f"{when}: move {number} of {id} is lost" for number in moves if saved.get(number) != moves[number])


def main(arguments):
    if arguments[:1] == ["--play"]:
        play_for_ever(Path(arguments[1]), int(arguments[2]))
    kills = int(arguments[0]) if arguments else 200
    with tempfile.TemporaryDirectory() as home:
        result = kill_and_resume(Path(home), kills, seed=1)
    print(f"{kills} kills, {result.mid_write} of them in the middle of a write")
    print(
        f"{result.confirmed} confirmed moves in {result.games} games, {len(result.faults)} faults",
        *result.faults,
        sep="\n",
    )
    return bool(result.faults)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
