"""Mayday's analyst on games of hard bots: python -m tests.bench.mayday_analyst [--games N] [--seed S]

Exits with 1 if 3% of their moves are flagged, or if an eight-seat game takes 4 s.
"""

import argparse
import sys
from collections import Counter, defaultdict
from itertools import islice
from math import sqrt
from time import process_time

from game.core.arena import matches
from game.mayday.deduction.reading import _read
from tests.bench.mayday_talk import SIZES, share
from tests.game.mayday.bot_games import MAYDAY, gang_of, positions
from tests.game.mayday.grading import flagged, much_to_lose, plainly_bad

BINS = 5


def judged(match):
    """Yield each position with its move, its evaluations and the CPU seconds that they took."""
    _read.cache_clear()
    for position, move in zip(positions(match, talk=True), match.moves, strict=True):
        view, start = position.view(position.decision.seat), process_time()
        found = MAYDAY.analyst.evaluate(view, position.legal)
        yield position, move, {each.move: each for each in found}, process_time() - start


def calibration(forecasts):
    """Print how often seats won, by the chance that they were given. Errors are clustered by game."""
    print("\n| team | estimate | moves | mean estimate | won |\n|---|---|---|---|---|")
    for (team, band), by_game in sorted(forecasts.items()):
        rows = [row for game in by_game.values() for row in game]
        mean, won = (sum(column) / len(rows) for column in zip(*rows, strict=True))
        error = sqrt(sum(sum(result - won for _, result in game) ** 2 for game in by_game.values())) / len(rows)
        span = f"{100 * band // BINS}–{100 * (band + 1) // BINS}%"
        print(f"| {team} | {span} | {len(rows):,} | {100 * mean:.0f}% | {100 * won:.0f}% ± {196 * error:.0f} |")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100, help="at each size of table")
    parser.add_argument("--seed", type=int, default=2013)
    args = parser.parse_args()
    if args.games < 1:
        parser.error("--games must be at least 1")
    forecasts, flags, bad, times = defaultdict(lambda: defaultdict(list)), Counter(), defaultdict(Counter), []
    for size in SIZES:
        start = process_time()
        played = list(islice(matches(MAYDAY, ("hard", "hard"), size, args.seed + size), args.games))
        floor, times = (process_time() - start) / args.games, []
        for number, match in enumerate(played):
            times.append(0.0)
            for position, move, found, seconds in judged(match):
                times[-1] += seconds
                team = "infiltrators" if position.decision.seat in gang_of(match) else "honest"
                chance = found[move].chance
                band = min(BINS - 1, int(chance * BINS))
                forecasts[team, band][size, number].append((chance, match.outcome.winner == team))
                flags.update([flagged(found, move)] * (len(found) > 1))
                for blunder in plainly_bad(position) if number % 2 else ():
                    bad[blunder.verb, much_to_lose(position, found)][flagged(found, blunder)] += 1
    print(f"flagged: {share(flags[True], flags.total())} moves that were not forced")
    for (verb, much), counts in sorted(bad.items()):
        stake = "much" if much else "little"
        print(f"plainly bad {verb}, with {stake} to lose: flagged {share(counts[True], counts.total())}")
    calibration(forecasts)
    print(f"\n{SIZES[-1]} seats: a game's evaluations take {sum(times) / len(times):.2f} s of CPU", end="")
    print(f", the slowest {max(times):.2f} s; floor (bots playing the game) {floor:.2f} s")
    print(f"{process_time():.0f} s of CPU")
    return flags[True] >= 0.03 * flags.total() or max(times) >= 4


if __name__ == "__main__":
    sys.exit(main())
