"""Money and a Car's analyst on games of hard bots: python -m tests.bench.getaway_analyst [--games N] [--seed S]

Exits with 1 if 3% of their moves are flagged, or if a game's review takes 5 s.
"""

import argparse
from collections import defaultdict
from itertools import islice
from statistics import median
from time import process_time

from game.catalogue import GAMES
from game.core.arena import matches
from game.core.review import review
from game.getaway.pieces import SIDES, Outbursts
from scenes.cli.arena import wilson
from tests.bench.mayday_analyst import BINS, calibration

GAME = GAMES["getaway"]


def run(games, seed):
    forecasts, times, flags = defaultdict(lambda: defaultdict(list)), [], []
    for rule in Outbursts:
        for match in islice(matches(GAME, ("hard", "hard"), 2, seed + len(times), {"outburst": rule}), games):
            start = process_time()
            judgements = list(review(match, GAME.analyst))
            times.append(process_time() - start)
            for each in judgements:
                side = SIDES[each.choosing.seat - 1]
                band = min(BINS - 1, int(each.chance * BINS))
                forecasts[side, band][len(times)].append((each.chance, match.outcome.winner == side))
                flags.append(each.grade is not None)
    low, high = wilson(sum(flags), len(flags))
    print(f"{len(times)} games, seed {seed}: {sum(flags)} of {len(flags)} moves flagged ({low:.2%} to {high:.2%})")
    print(f"CPU time of a review: median {median(times):.2f} s, slowest {max(times):.2f} s")
    calibration(forecasts)
    return high < 0.03 and max(times) < 5


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200, help="for each outburst rule")
    parser.add_argument("--seed", type=int, default=2026)
    args = parser.parse_args()
    if args.games < 1:
        parser.error("--games must be at least 1")
    raise SystemExit(not run(args.games, args.seed))
