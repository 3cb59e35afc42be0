"""Trains the networks by self-play, in stages."""

from ctypes import byref
from pathlib import Path
from typing import NamedTuple

from game.getaway.bots.weights import OUTPUTS
from game.getaway.pieces import SIDES

from .native import Lesson, Player, Trainer, write
from .optimiser import Optimiser, flat

BATCH = 512  # Games to a step.
_VALUE_AVERAGING = 0.003
_Span = tuple[float, float]  # At the start of a stage, and at its end.


class Stage(NamedTuple):
    games: int
    rate: _Span
    critic_rate: _Span
    entropies: tuple[_Span, _Span]  # By side.
    pull: float
    averaging: float  # The share of the way that a side's running average moves in a step.


# Smaller bonuses for mixing than these left both sides easier to exploit.
_SETTLED = ((0.008, 0.008), (0.012, 0.012))
STAGES = (
    Stage(3_072_000, (3e-3, 2e-4), (4e-3, 3e-4), ((0.04, 0.012), (0.04, 0.012)), 0.2, 0.03),
    Stage(3_072_000, (2e-3, 1e-3), (2.5e-3, 1e-3), _SETTLED, 0.07, 0.0012),
    Stage(2_048_000, (1.2e-3, 3e-4), (1.5e-3, 3e-4), _SETTLED, 0.07, 0.0008),
)


def train(trainer: Trainer, stage: Stage, source: Path | None, folder: Path) -> None:
    """Run one stage, from the networks in `source` or from nothing, and write the result to `folder`."""
    networks = {name: trainer.read(source, name) if source else trainer.new(name) for name in OUTPUTS}
    # Self-play circles a balance rather than resting on it, so a running average of each network is what is kept.
    averages = {name: trainer.copy(network) for name, network in networks.items()}
    optimisers = {name: Optimiser(network, 0 if name in SIDES else 0.8) for name, network in networks.items()}
    lesson = Lesson(
        players=tuple(Player(networks[side], 0) for side in SIDES),
        averages=tuple(averages[side] for side in SIDES),
        critic=networks["critic"],
        judge=networks["judge"],
        anytime=-1,
        other_tenths=0.25,
        pull=stage.pull,
        explore=(0.2, 0.2),
        tremble=(0.005, 0.005),
    )
    steps = max(1, stage.games // BATCH)
    for step in range(steps):
        done = step / steps
        lesson.entropy = tuple(first * (last / first) ** done for first, last in stage.entropies)
        trainer.c.gather(byref(lesson), BATCH)
        for name, optimiser in optimisers.items():
            first, last = stage.rate if name in SIDES else stage.critic_rate
            optimiser.step(first + (last - first) * done)
            share = stage.averaging if name in SIDES else max(stage.averaging, _VALUE_AVERAGING)
            flat(averages[name])[:] += share * (flat(networks[name]) - flat(averages[name]))
        if (step + 1) % 1000 == 0 or step + 1 == steps:
            for name, average in averages.items():
                write(folder, name, average)
            print(f"  {(step + 1) * BATCH:,} of {steps * BATCH:,} games", flush=True)
