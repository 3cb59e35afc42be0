"""Mayday's table talk: python -m tests.bench.mayday_talk [words] [manner] [strength] [--games N] [--seed S]

Exits with 1 if a bot breaks its word, goes against its own tiles or repeats itself, if clashes go unmentioned, if
manner gives a team away, if a planted tell goes unnoticed, or if talk moves the hard bots' strength.
"""

import argparse
import gc
import sys
from collections import Counter
from itertools import islice
from time import process_time

from game.core.arena import matches
from game.mayday.bots.levels import SKILLS
from scenes.cli.arena import wilson
from tests.game.mayday.bot_games import MAYDAY, heckled
from tests.game.mayday.talk_audit import FAULTS, Nervous, accuracy, arguments, audit, transcripts

SIZES = (5, 6, 7, 8)
# The crew's wins between silent hard bots, as mayday_bots measures them: Wilson 95% intervals.
SILENT = {5: (0.587, 0.630), 7: (0.580, 0.623), 6: (0.794, 0.828), 8: (0.772, 0.808)}


def share(count, total):
    low, high = wilson(count, total)
    return f"{100 * count / total:.1f}% ({100 * low:.1f}–{100 * high:.1f}) of {total}"


def words(games, seed):
    counts = Counter()
    for n in range(games):
        match = heckled(SIZES[n % 4], seed + n)
        counts += audit(match) + arguments(match)
    for team in ("honest", "infiltrator"):
        print(f"{team} bots in {games} games: {counts[team, 'kept']} words kept, {counts[team, 'broke']} broken")
    clashes = counts["clash", "called out"] + counts["clash", "let pass"]
    print(f"sides of a clash called out in time: {share(counts['clash', 'called out'], clashes)}")
    lines = counts["sentences"] + counts["gestures"]
    for kind in ("accusations", "gestures", *FAULTS):
        print(f"{kind}: {counts[kind]} of {lines} lines")
    for kind in ("games with a case against an honest player", "games with an ally accused"):
        print(f"{kind}: {share(counts[kind], games)}")
    faults = (("honest", "broke"), ("infiltrator", "broke"), *FAULTS)
    return not any(counts[fault] for fault in faults) and counts["clash", "called out"] >= 0.95 * clashes


def manner(games, seed):
    tables = zip(*[matches(MAYDAY, ("hard", "hard"), size, seed + size) for size in SIZES], strict=True)
    played = [match for table in islice(tables, games // 16) for match in table]
    lines = [count for match in played for count in Counter(at for at, _ in match.asides).values()]
    print(f"lines a debate, in {len(played)} games of hard bots: mean {sum(lines) / len(lines):.2f}", end=", ")
    print(", ".join(f"{count}: {100 * n / len(lines):.1f}%" for count, n in sorted(Counter(lines).items())))
    halves, found = (played[: len(played) // 2], played[len(played) // 2 :]), []
    for name, bot in (("hard", MAYDAY.bot("hard")), ("planted tell", Nervous(SKILLS["hard"]))):
        training, held_out = ([pair for match in half for pair in transcripts(match, bot)] for half in halves)
        right = round(accuracy(training, held_out) * len(held_out))
        print(f"classifier, {name}: right on {share(right, len(held_out))} held-out pairs")
        found.append(wilson(right, len(held_out))[0] > 0.5)
    return found == [False, True]


def strength(games, seed):
    met = True
    for size, (low, high) in SILENT.items():
        played = islice(matches(MAYDAY, ("hard", "hard"), size, seed + size), games)
        wins = sum(match.outcome.winner == "honest" for match in played)
        print(f"talking hard bots, {size} players: the crew wins {share(wins, games)} games", flush=True)
        met &= low <= wins / games <= high
    return met


PARTS = {"words": words, "manner": manner, "strength": strength}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help="all three unless named")
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=2013)
    args = parser.parse_args()
    if args.games < 32 or not set(args.parts) <= set(PARTS):
        parser.error(f"--games must be at least 32, and the parts are {', '.join(PARTS)}")
    gc.set_threshold(50_000)  # Saves a fifth of the run.
    missed = [name for name in args.parts or PARTS if not PARTS[name](args.games, args.seed)]
    print(f"{process_time():.0f} s of CPU")
    print("\n".join(f"MISSED: {name}" for name in missed) or "Every goal is met.")
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main())
