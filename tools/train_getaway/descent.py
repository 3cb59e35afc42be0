"""Trains the hard criminal by exploitability descent: each step lowers what the best response to it wins."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from game.getaway.networks.negotiator_inputs import MONEY

from .criminal_network import new_networks, read_networks, write_networks
from .graph import Graph, Numbers
from .native import Trainer
from .optimiser import Matrix

_STEPS = 16  # In a round, all on one graph.
_REFRESHED = 30_000  # Situations whose odds are brought up to date before a round.
_COMMON = 4e-4  # A situation that arises this often is in every step. Rarer ones are sampled.
_RARE = 2e-6
_STRAYS = (0.005, 0.03)  # By side.
_ENTROPY = 0.002
_REVIVAL = 0.05
_SCALE = 3000  # Makes the gradient as large as that of a batch of games, which the optimiser's constants suit.


class Descent(NamedTuple):
    tenths: Sequence[int]
    rounds: int  # These go through the tenths and the outburst rules in turn.
    rate: tuple[float, float]  # At the start, and at the end.
    softness: tuple[float, float]  # The best response jumps about, so a softened one is followed, ever less so.
    from_money: bool | None  # Which networks to start from: those for money, the others, or None for new ones.

    def run(self, trainer: Trainer, folder: Path) -> None:
        rng = np.random.default_rng(int(trainer.c.uniform() * 2**24))
        networks = new_networks(rng) if self.from_money is None else read_networks(folder, self.from_money)
        games = [(tenth, anytime) for anytime in (False, True) for tenth in self.tenths]
        courses = [Course(Graph(trainer, networks, *game), rng) for game in games]
        for number in range(self.rounds):
            done = number / self.rounds
            rate = self.rate[0] + (self.rate[1] - self.rate[0]) * done
            softness = self.softness[0] * (self.softness[1] / self.softness[0]) ** done
            courses[number % len(courses)].learn(rate, softness)
            if (number + 1) % 20 == 0 or number + 1 == self.rounds:
                write_networks(folder, MONEY in self.tenths, networks)
                conceded = ", ".join(f"{course.graph.evaluate():.1%}" for course in courses)
                print(f"  {number + 1} of {self.rounds} rounds: the best response wins {conceded}", flush=True)


class Course:
    """Learning on one graph. Running the networks in every situation takes seconds, so most odds lag behind them."""

    def __init__(self, graph: Graph, rng: np.random.Generator) -> None:
        self.graph = graph
        self._rng = rng
        self._interest = np.zeros(graph.size)
        self._overdue = 1e-4 * rng.random(graph.size)
        graph.refresh()
        graph.evaluate()

    def learn(self, rate: float, softness: float) -> None:
        """Take a round of steps."""
        graph = self.graph
        self._catch_up(softness)
        graph.evaluate(softness)
        visited, how_often = graph.trace(softness, _STRAYS, _RARE)
        for _ in range(_STEPS):
            before = _spread(graph, visited, how_often)
            chosen = visited[_COMMON * self._rng.random(len(visited)) < how_often]
            runs = [(network, part, graph.run(network, part)) for network, part in graph.by_turn(chosen)]
            graph.evaluate(softness, every=False)
            visited, how_often = graph.trace(softness, _STRAYS, _RARE)
            now = _spread(graph, visited, how_often)
            for network, part, scores in runs:
                graph.to_errors(part, scores, _ENTROPY, revival=_REVIVAL)
                # Makes up for the sampling, but not in full where a rare situation has just become common.
                sampled = np.minimum(1, np.maximum(before[part], now[part] / 3) / _COMMON)
                scores *= _SCALE / sampled[:, None]
                network.learn(scores, rate)

    def _catch_up(self, softness: float) -> None:
        """Refresh the odds that have waited longest, counting the wait for more near the best line."""
        visited, how_often = self.graph.trace(2 * softness, (0.1, 0.1), _RARE / 4)
        self._interest *= 0.7
        self._interest[visited] += 0.3 * how_often
        self._overdue += np.sqrt(np.minimum(self._interest, 1e-5) + 1e-8)
        count = min(_REFRESHED, self.graph.size)
        chosen = np.sort(np.argpartition(self._overdue, -count)[-count:])
        self._overdue[chosen] = 0
        self.graph.refresh(chosen)


def _spread(graph: Graph, chosen: Numbers, values: Matrix) -> Matrix:
    """Give a value for every situation, with 0 for those not chosen."""
    spread = np.zeros(graph.size, np.float32)
    spread[chosen] = values
    return spread
