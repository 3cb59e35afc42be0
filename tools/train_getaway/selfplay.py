"""Trains the networks by self-play, in stages."""

from ctypes import byref
from pathlib import Path
from typing import Any, NamedTuple

from game.getaway.bots.policy import SLIP
from game.getaway.bots.weights import OUTPUTS
from game.getaway.pieces import SIDES

from .native import FIRST, Lesson, Player, Trainer, write
from .optimiser import Optimiser, flat

BATCH = 512  # Games to a step.
_VALUE_AVERAGING = 0.003
# The inputs that tell in which order and slots the cards were opened, as `inputs` in rules.c lays them out.
_ORDER = (range(296, 386), range(422, 445))
_FADING = 200  # Steps.
_Span = tuple[float, float]  # At the start of a stage, and at its end.


class Stage(NamedTuple):
    games: int
    learners: tuple[str, ...]
    kept: tuple[str, ...]  # The networks that are written.
    critic_rate: _Span
    rate: _Span = (0, 0)
    entropies: tuple[_Span, _Span] = ((1, 1), (1, 1))  # By side.
    pull: float = 0
    averaging: float = 0  # The share of the way that a side's running average moves in a step.
    forgetful: bool = False  # Nobody remembers the order of the cards.


_PLAYING, _VALUING = (*SIDES, "critic"), ("critic", "judge")
STAGES = (
    Stage(3_072_000, tuple(OUTPUTS), tuple(OUTPUTS), (4e-3, 3e-4), (3e-3, 2e-4), ((0.04, 0.012),) * 2, 0.2, 0.03),
    Stage(3_072_000, _PLAYING, _PLAYING, (2.5e-3, 1e-3), (2e-3, 1e-3), ((0.008, 0.008), (0.012, 0.012)), 0.07, 0.0012),
    Stage(
        3_584_000,
        _PLAYING,
        SIDES[1:],
        (2.5e-3, 5e-4),
        (2e-3, 5e-4),
        ((0.006, 0.004), (0.01, 0.006)),
        0.06,
        0.0025,
        True,
    ),
    Stage(1_024_000, _VALUING, _VALUING, (2e-3, 1e-4)),
)


def train(trainer: Trainer, stage: Stage, source: Path | None, folder: Path) -> None:
    """Run one stage, from the networks in `source` or from nothing, and write the result to `folder`."""
    networks = {name: trainer.read(source, name) if source else trainer.new(name) for name in OUTPUTS}
    # Self-play circles a balance rather than resting on it, so a running average of each network is what is kept.
    averages = {name: trainer.copy(networks[name]) for name in stage.learners}
    optimisers = {name: Optimiser(networks[name], 0 if name in SIDES else 0.8) for name in stage.learners}
    lesson = Lesson(
        players=tuple(Player(networks[side], 0 if side in averages else SLIP) for side in SIDES),
        averages=tuple(averages.get(side) for side in SIDES),
        critic=networks["critic"],
        judge=networks["judge"] if "judge" in averages else None,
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
            network, average = networks[name], averages[name]
            if stage.forgetful:
                _forget(network, "gradient", 0)
            first, last = stage.rate if name in SIDES else stage.critic_rate
            optimiser.step(first + (last - first) * done)
            share = stage.averaging if name in SIDES else max(stage.averaging, _VALUE_AVERAGING)
            flat(average)[:] += share * (flat(network) - flat(average))
            if stage.forgetful:
                for one in (network, average):
                    _forget(one, "weights", 1 - 1 / max(1, _FADING - step))
        if (step + 1) % 1000 == 0 or step + 1 == steps:
            for name in stage.kept:
                write(folder, name, averages[name])
            print(f"  {(step + 1) * BATCH:,} of {steps * BATCH:,} games", flush=True)


def _forget(network: Any, field: str, kept: float) -> None:
    for rows in _ORDER:
        flat(network, field)[rows.start * FIRST : rows.stop * FIRST] *= kept
