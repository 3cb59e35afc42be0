"""Trains the hard negotiator against a criminal who knows its strategy, as beliefs.c explains."""

from ctypes import byref
from pathlib import Path
from typing import NamedTuple

from game.getaway.networks.negotiator_inputs import CAMERA, MONEY

from .criminal_network import read_networks
from .graph import Graph
from .native import Drill, Player, Trainer, write
from .optimiser import flat, optimiser_of

_LINES = {MONEY: 96}  # In a step, for each outburst rule.
_OTHER_LINES = 8
_SOFTNESS = 0.004  # Of the response that values the graph.
_SCALE = 10  # Makes the gradient as large as that of a batch of games, which the optimiser's constants suit.


class Drills(NamedTuple):
    games: int
    rate: float
    softness: tuple[float, float]  # At the start, and at the end.
    afresh: bool
    habitual: float = 0  # The share of lines against a criminal of habit.

    def run(self, trainer: Trainer, folder: Path) -> None:
        lines = {
            valued_graph(trainer, folder, tenth, anytime=anytime): _LINES.get(tenth, _OTHER_LINES)
            for tenth in range(MONEY, CAMERA + 1)
            for anytime in (False, True)
        }
        negotiator = trainer.new("negotiator") if self.afresh else trainer.read(folder, "negotiator")
        drill = new_drill(trainer, folder, Player(negotiator))
        drill.entropy = 0.005
        drill.faint = 0.02
        drill.carry = 0.88
        drill.wander = 0.1
        drill.habitual = self.habitual
        optimiser = optimiser_of(negotiator)
        scouting = optimiser_of(drill.scout)
        steps = max(1, self.games // sum(lines.values()))
        for step in range(steps):
            done = step / steps
            drill.softness = self.softness[0] * (self.softness[1] / self.softness[0]) ** done
            for graph, count in lines.items():
                trainer.c.drill(byref(drill), graph.pointer, count)
            flat(negotiator, "gradient")[:] *= _SCALE
            optimiser.step(self.rate * (1 - 0.98 * done))
            scouting.step(2e-3 * (1 - 0.7 * done))
            if (step + 1) % 1000 == 0 or step + 1 == steps:
                write(folder, "negotiator", negotiator)
                print(f"  {step + 1} of {steps} steps", flush=True)


def valued_graph(trainer: Trainer, folder: Path, tenth: int, anytime: bool, reduced: bool = False) -> Graph:
    """Build a graph, and value it for the hard criminal in `folder`."""
    graph = Graph(trainer, read_networks(folder, tenth == MONEY), tenth, anytime=anytime, reduced=reduced)
    graph.refresh()
    graph.evaluate(_SOFTNESS)
    return graph


def new_drill(trainer: Trainer, folder: Path, negotiator: Player) -> Drill:
    return Drill(negotiator, Player(dense=trainer.read_dense(folder)), trainer.new("judge"), doubt=0.2, explore=0.15)
