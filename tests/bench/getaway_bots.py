"""How strong and how quick the Money and a Car bots are: python -m tests.bench.getaway_bots

Exits with 1 if a target is missed.
"""

import argparse
import platform
from functools import cache
from itertools import islice, pairwise
from statistics import quantiles
from time import process_time
from zlib import crc32

from game.core.arena import matches
from game.core.bots import Bot, Game
from game.getaway.bots import BOTS, SPARRING_CRIMINALS, SPARRING_NEGOTIATORS
from game.getaway.networks import criminal_network
from game.getaway.networks.negotiator_network import load
from game.getaway.pieces import SIDES, TENTHS, TURNS
from game.getaway.rules import RULES
from scenes.cli.arena import wilson

NEGOTIATOR, CRIMINAL = SIDES
LEVELS = ("easy", "normal", "hard")
TARGETS = (
    (NEGOTIATOR, "random", 0.55),
    (CRIMINAL, "random", 0.80),
    *((NEGOTIATOR, name, 0.45) for name in SPARRING_CRIMINALS),
    *((CRIMINAL, name, 0.45) for name in SPARRING_NEGOTIATORS),
)
SLOWEST_MS = 300


class Timed(Bot):
    """Times each decision and, as its floor, the listing of the same legal moves, which any bot needs."""

    def __init__(self, bot):
        self.bot, self.times, self.floors = bot, [], []

    def move(self, view, legal, rng):
        start = process_time()
        move = self.bot.move(view, legal, rng)
        middle = process_time()
        rng.choice(RULES.legal(view.table, view.known))
        self.floors.append(process_time() - middle)
        self.times.append(middle - start)
        return move


def verdict(met):
    return "met" if met else "MISSED"


def run(games, other_games, seed):
    start = process_time()
    hard = Timed(BOTS["hard"]())
    load(NEGOTIATOR)
    for turn in range(1, TURNS + 1):
        criminal_network.load(criminal_network.file_name(True, turn))
    loading = process_time() - start
    game = Game(RULES, {**BOTS, "hard": lambda: hard})

    @cache
    def negotiator_wins(pair, tenth, games):
        played = matches(game, pair, 2, crc32(f"{seed} {pair} {tenth}".encode()), {"tenth": tenth})
        return sum(match.outcome.winner == NEGOTIATOR for match in islice(played, games))

    def cell(bot, side, opponent, tenth=str(TENTHS[0]), games=games):
        """Prints it, and returns its interval."""
        if side == NEGOTIATOR:
            wins = negotiator_wins((bot, opponent), tenth, games)
        else:
            wins = games - negotiator_wins((opponent, bot), tenth, games)
        low, high = wilson(wins, games)
        label = f"{bot:6} as {side:10} against {opponent:11} tenth {tenth:12}"
        print(f"{label} {wins / games:6.1%} ({low:.1%} to {high:.1%})", flush=True)
        return low, high

    print(f"{games} games a cell, seed {seed}, Wilson 95% intervals, Python {platform.python_version()}")
    met = []
    print("\nTargets, each met if the whole interval reaches it")
    for side, opponent, target in TARGETS:
        met.append(cell("hard", side, opponent)[0] >= target)
        print(f"  at least {target:.0%}: {verdict(met[-1])}")
    print("\nLevels")
    for side in SIDES:
        intervals = [cell(level, side, "normal") for level in LEVELS]
        met.append(all(weaker[1] < stronger[0] for weaker, stronger in pairwise(intervals)))
        print(f"  each interval above the last: {verdict(met[-1])}")
    for side in SIDES:
        for level in LEVELS:
            cell(level, side, "random")
    print(f"\nOther tenth cards, {other_games} games a cell")
    for tenth in map(str, TENTHS[1:]):
        for side in SIDES:
            cell("hard", side, "normal", tenth, other_games)

    p99, floor = (quantiles(times, n=100)[-1] * 1000 for times in (hard.times, hard.floors))
    met.append(1000 * (loading + max(hard.times)) < SLOWEST_MS)
    print(f"\nCPU time of {len(hard.times)} hard decisions: p99 {p99:.2f} ms, slowest {max(hard.times) * 1000:.1f} ms")
    print(
        f"  floor (list the legal moves and draw one): p99 {floor:.3f} ms, so hard takes {p99 / floor:.0f} times that"
    )
    print(f"  loading both sides' networks: {loading * 1000:.0f} ms")
    print(f"  the slowest, with loading, under {SLOWEST_MS} ms: {verdict(met[-1])}")
    return all(met)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000, help="in a cell")
    parser.add_argument("--seed", type=int, default=2026)
    parser.add_argument("--other-games", type=int, default=200, help="in a cell with another tenth card")
    args = parser.parse_args()
    if min(args.games, args.other_games) < 1:
        parser.error("a cell needs at least one game")
    raise SystemExit(not run(args.games, args.other_games, args.seed))
