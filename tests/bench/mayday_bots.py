"""Mayday's bots against one another: python -m tests.bench.mayday_bots [--games N] [--seed S]

Exits with 1 if a goal is missed.
"""

import argparse
import gc
import platform
import sys
from itertools import islice
from time import process_time

from game.core.arena import matches
from game.core.bots import Bot, Game
from game.core.model import Move
from game.mayday.bots import BOTS
from game.mayday.bots.infiltrator import _plan
from game.mayday.deduction.reading import _read
from game.mayday.pieces import Team, Vote
from game.mayday.rules import RULES
from scenes.cli.arena import wilson

TARGETS = {5: 62, 6: 80, 7: 54, 8: 68}
LEVELS = [("hard", level) for level in ("random", "easy", "normal", "hard")] + [("normal", "hard"), ("easy", "hard")]
SPARRING = [("hard", "bloc"), ("erratic", "hard")]
SPARRING_SIZES = (5, 7)  # Where the crew has the hardest time.


class Silent(Bot):
    """A level without its talk, which doubles the time. mayday_talk measures what keeping their word costs bots."""

    def __init__(self, level):
        self.bot = BOTS[level]()

    def move(self, view, legal, rng):
        return self.bot.move(view, legal, rng)


class Bloc(Bot):
    """Infiltrators who protect their own, punch the rest, and lie 30% of the time."""

    def move(self, view, legal, rng):
        table, known = view.table, view.known
        if legal[0].verb == "vote":
            return Move.of("vote", Vote.PROTECT if known.team(table.holder) is Team.INFILTRATOR else Vote.PUNCH)
        if legal[0].verb == "claim":
            truth = Move.of("claim", known.face(table.look.target, table.look.position))
            return next(move for move in legal if move != truth) if rng.random() < 0.3 else truth
        return rng.choice(legal)


class Erratic(Silent):
    """A hard crew, except that whoever sits in seat 1 or 2 votes by tossing a coin."""

    def __init__(self):
        super().__init__("hard")

    def move(self, view, legal, rng):
        return rng.choice(legal) if view.viewer <= 2 and legal[0].verb == "vote" else super().move(view, legal, rng)


class Timed(Bot):
    """Times each real choice and remark with nothing cached, as just after resuming a game, and then the floor."""

    def __init__(self, times, floors):
        self.bot, self.times, self.floors = BOTS["hard"](), times, floors

    def move(self, view, legal, rng):
        return self._timed(view, lambda: self.bot.move(view, legal, rng)) if len(legal) > 1 else legal[0]

    def remark(self, view, rng):
        return self._timed(view, lambda: self.bot.remark(view, rng))

    def _timed(self, view, think):
        _read.cache_clear()
        _plan.cache_clear()
        start = process_time()
        answer = think()
        thought = process_time()
        # The least that a bot with no memory can do: go over its events once.
        again = RULES.blank_view(view.table.size, RULES.default_options(view.table.size), view.viewer)
        for event in view.events:
            again = again.after(event)
        self.floors.append(process_time() - thought)
        self.times.append(thought - start)
        return answer


GAME = Game(RULES, {level: lambda level=level: Silent(level) for level in BOTS} | {"bloc": Bloc, "erratic": Erratic})


def crew_wins(bots, seats, games, seed):
    return sum(match.outcome.winner == "honest" for match in islice(matches(GAME, bots, seats, seed), games))


def strength(games, seed):
    """Prints a row as soon as it is played, and returns the crew's percentages."""
    print("| crew | infiltrators |", " | ".join(f"{seats} players" for seats in TARGETS), "|\n" + "|---" * 6 + "|")
    rates = {}
    for bots in LEVELS + SPARRING:
        cells = dict.fromkeys(TARGETS, "")
        for seats in TARGETS if bots in LEVELS else SPARRING_SIZES:
            wins = crew_wins(bots, seats, games, seed + seats)
            rates[*bots, seats] = 100 * wins / games
            low, high = wilson(wins, games)
            cells[seats] = f"{100 * wins / games:.1f} ({100 * low:.1f}–{100 * high:.1f})"
        print("|", " | ".join((*bots, *cells.values())), "|", flush=True)
    return rates


def misses(rates):
    for seats, target in TARGETS.items():
        against = {level: rates["hard", level, seats] for level in BOTS}
        crews = {level: rates[level, "hard", seats] for level in ("easy", "normal", "hard")}
        goals = {
            f"a hard crew wins {target}% against random": against["random"] >= target,
            "hard infiltrators take 10 points off that": against["hard"] <= against["random"] - 10,
            "the crews rank in order": crews["easy"] < crews["normal"] < crews["hard"],
            "the infiltrators rank in order": against["hard"] < against["normal"] < against["easy"],
        }
        yield from (f"{seats} players: {goal}" for goal, met in goals.items() if not met)


def speed(seed, games=10):
    times, floors = [], []
    for _ in islice(matches(Game(RULES, {"hard": lambda: Timed(times, floors)}), ("hard", "hard"), 8, seed), games):
        pass
    p99, floor = (1000 * sorted(seconds)[len(seconds) * 99 // 100] for seconds in (times, floors))
    print(f"\nhard at 8 players, {len(times)} decisions, nothing cached: p99 {p99:.1f} ms", end="")
    print(f", slowest {1000 * max(times):.1f} ms; floor (rebuilding the view) p99 {floor:.1f} ms")
    return p99


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000, help="a cell")
    parser.add_argument("--seed", type=int, default=2013)
    args = parser.parse_args()
    if args.games < 1:
        parser.error("--games must be at least 1")
    print(f"The crew's wins in %, with Wilson 95% intervals: {args.games} games a cell, seed {args.seed}.\n")
    usual = gc.get_threshold()
    gc.set_threshold(50_000)  # Saves a fifth of the run.
    missed = list(misses(strength(args.games, args.seed)))
    gc.set_threshold(*usual)
    if speed(args.seed) >= 50:
        missed.append("a hard decision takes under 50 ms")
    print(f"{process_time():.0f} s of CPU, Python {platform.python_version()}")
    print("\n".join(f"MISSED: {goal}" for goal in missed) or "Every goal is met.")
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main())
