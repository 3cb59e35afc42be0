"""Fits the analyst's forecast to games of hard bots: python -m tools.fit_mayday [--games N] [--seed S]

Rewrites game/mayday/analyst/coefficients.py. Needs numpy, from the `train` extra.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import numpy as np

from game.catalogue import GAMES
from game.core.arena import matches
from game.core.match import Match
from game.core.model import HINDSIGHT, TABLE
from game.mayday import events as ev
from game.mayday.analyst import coefficients, forecast
from game.mayday.bots.infiltrator import gang_of
from game.mayday.bots.levels import WARY
from game.mayday.deduction.reading import read
from game.mayday.pieces import COUNTS, SIDE, Phase, Team

Sample = tuple[forecast.Features, bool]

_RIDGE = 1.0  # Keeps the slopes finite where the features all but settle the result.
_HEADER = '''"""The forecast's coefficients, by table size and stage. Written by tools/fit_mayday.py."""

COEFFICIENTS: dict[str, tuple[float, ...]] = {
'''


def samples(match: Match) -> Iterator[tuple[str, Sample]]:
    """Yield the features and the result at each tile and cockpit reveal, under the name of their regression."""
    assert match.outcome
    gang = gang_of(match.view(HINDSIGHT))
    view = match.blank_view(TABLE)
    won = match.outcome.winner == SIDE[Team.HONEST]
    honest_captain = match.outcome.reason != "captain"
    for _, event in match.events(TABLE):
        view = view.after(event)
        if isinstance(event, ev.Claimed | ev.Entered | ev.LookSkipped) and not view.table.intruder:
            stage = forecast.Stage.of(view.table)
            odds = read(view, WARY).odds
            if honest_captain and len(odds) > 1:
                yield stage.name, (forecast.cockpit_features(odds[gang], sorted(odds.values())), won)
            if stage.phase is not Phase.COCKPIT and (
                features := forecast.captain_features(forecast.captain_pulls(stage, odds), gang)
            ):
                yield f"{stage.name} vote", (features, honest_captain)


def fit(rows: list[Sample]) -> tuple[float, ...]:
    """Fit a ridge logistic regression by Newton's method."""
    x = np.array([features for features, _ in rows])
    y = np.array([result for _, result in rows])
    weights = np.zeros(x.shape[1])
    ridge = _RIDGE * np.eye(x.shape[1])
    for _ in range(25):
        p = 1 / (1 + np.exp(-x @ weights))
        weights += np.linalg.solve((x.T * p * (1 - p)) @ x + ridge, x.T @ (y - p) - ridge @ weights)
    return tuple(round(float(weight), 3) for weight in weights)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=800, help="at each size of table")
    parser.add_argument("--seed", type=int, default=100)
    args = parser.parse_args()
    if args.games < 50:
        parser.error("--games must be at least 50, so that every stage is reached")
    rows: dict[str, list[Sample]] = defaultdict(list)
    for seats in COUNTS:
        for match in islice(matches(GAMES["mayday"], ("hard", "hard"), seats, seed=args.seed + seats), args.games):
            for name, sample in samples(match):
                rows[name].append(sample)
    lines = [f'    "{name}": {fit(rows[name])},\n' for name in sorted(rows)]
    Path(coefficients.__file__).write_text(_HEADER + "".join(lines) + "}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
