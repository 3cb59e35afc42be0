"""Mines the analyst over games of easy and normal bots: python -m tests.bench.ideas GAME [--games N] [--seed S]

For each idea it prints the share of faults and of lost points that it explains, and how often the same test fires on
a sound move, set against the best other move. `--unexplained` lists the faults in which to look for a new idea, and
`--examples` prints the clearest position of each idea, for assets/ideas/. Exits with 1 if under 85% are explained.
"""

import argparse
import sys
from collections import Counter, defaultdict
from itertools import cycle, islice, product

import yaml

from game.catalogue import GAMES
from game.core.arena import matches
from game.core.ideas import advise
from game.core.review import choosings, good_moves, judge
from tests.playing import NAMES

LEAST_EXPLAINED = 0.85
OPTIONS = {"getaway": {"outburst": "anytime"}}


class Evaluated:
    def __init__(self, found):
        self.evaluate = lambda view, legal: found


def decisions(game, games, seed):
    """Yield each decision that had a choice: its match, its judgement and the evaluations."""
    rules = game.rules
    tables = zip(product(("easy", "normal"), repeat=2), cycle(rules.seat_counts))
    for at, (bots, seats) in enumerate(tables):
        for match in islice(matches(game, bots, seats, seed + at, OPTIONS.get(rules.id)), games // 4):
            for choosing in choosings(match):
                if len(choosing.legal) > 1:
                    found = game.analyst.evaluate(choosing.view, choosing.legal)
                    yield match, judge(choosing, Evaluated(found)), found


def applying(game, match, worse, better, view):
    names = NAMES[: len(match.seats)]
    return list(dict.fromkeys(idea for idea, _ in game.analyst.ideas_behind(view, worse, better, names)))


def as_example(match, judgement):
    choosing = judgement.choosing
    return {
        "seats": len(match.seats),
        "options": dict(match.setup.options),
        **match.setup.chance,
        "moves": ", ".join(map(str, match.moves[: choosing.number - 1])),
        "played": str(choosing.played),
        "better": str(judgement.best),
    }


def clarity(case):
    """Prefer a large loss that no other idea shares in, early in a game at a small table."""
    match, judgement, ideas = case
    return min(judgement.loss, 0.25) - 0.05 * len(ideas) - 0.004 * judgement.choosing.number - 0.05 * len(match.seats)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=5000, help="the ideas were mined from 100")
    parser.add_argument("--unexplained", action="store_true")
    parser.add_argument("--examples", action="store_true")
    args = parser.parse_args()
    if args.games < 4:
        parser.error("--games must be at least 4")
    game = GAMES[args.game]
    faults, sound, fired, hints = defaultdict(list), Counter(), Counter(), Counter()
    for at, (match, judgement, found) in enumerate(decisions(game, args.games, args.seed)):
        view, played = judgement.choosing.view, judgement.choosing.played
        if judgement.grade:
            ideas = applying(game, match, played, judgement.best, view)
            faults[next(iter(ideas), None)].append((match, judgement, ideas))
        else:
            other = max((each for each in found if each.move != played), key=lambda each: each.chance)
            sound[view.table.decision.kind] += 1
            fired.update(applying(game, match, played, other.move, view))
        if at % 5 == 0:
            advice = advise(game.analyst, view, None, good_moves(found)[0].move, NAMES[: len(match.seats)])
            hints["an idea" if advice.idea else advice.why.key.partition(".")[2]] += 1
    unexplained = faults.pop(None, [])
    if args.examples:
        clearest = {str(idea): as_example(*max(cases, key=clarity)[:2]) for idea, cases in faults.items()}
        print(yaml.safe_dump(clearest, default_flow_style=None, sort_keys=False, width=110))
        return False
    for match, judgement, _ in unexplained if args.unexplained else ():
        print(as_example(match, judgement))
    return report(faults, unexplained, sound, fired, hints) < LEAST_EXPLAINED


def report(faults, unexplained, sound, fired, hints):
    lost = {idea: sum(judgement.loss for _, judgement, _ in cases) for idea, cases in faults.items()}
    all_lost = sum(lost.values()) + sum(judgement.loss for _, judgement, _ in unexplained)
    count = len(unexplained) + sum(map(len, faults.values()))
    print("| idea | faults | of points lost | fires on faults of its kind | on sound moves of its kind |")
    print("|---|---|---|---|---|")
    every = [case for cases in (*faults.values(), unexplained) for case in cases]
    for idea in sorted(lost, key=lost.get, reverse=True):
        kinds = {judgement.choosing.view.table.decision.kind for _, judgement, ideas in every if idea in ideas}
        alike = [idea in ideas for _, judgement, ideas in every if judgement.choosing.view.table.decision.kind in kinds]
        shares = lost[idea] / all_lost, sum(alike) / len(alike), fired[idea] / sum(sound[kind] for kind in kinds)
        print(f"| {idea} | {len(faults[idea])} | {' | '.join(f'{share:.0%}' for share in shares)} |")
    explained = 1 - len(unexplained) / max(count, 1)
    print(f"\nexplained: {explained:.1%} of {count} faults, {sum(lost.values()) / (all_lost or 1):.1%} of points lost")
    print(f"sound moves: {sound.total()}")
    print(f"{hints.total()} hints:", ", ".join(f"{key} {n / hints.total():.0%}" for key, n in hints.most_common()))
    return explained


if __name__ == "__main__":
    sys.exit(main())
