"""Learning from whole games against the hard players, as learn.c explains: for the analyst, and for an exploiter."""

from ctypes import byref
from pathlib import Path
from typing import Any, NamedTuple

from .native import Lesson, Player, Trainer, write
from .optimiser import optimiser_of

_BATCH = 512  # Games to a step.


def teach(trainer: Trainer, lesson: Lesson, games: int, entropy: tuple[float, float] = (0.005, 0.001)) -> None:
    """Train the lesson's critic, its judge and the player that learns, at a rate that falls to nothing."""
    learners = [player.network for player, learns in zip(lesson.players, lesson.learns, strict=True) if learns]
    optimisers = [optimiser_of(network) for network in (*learners, lesson.critic, lesson.judge) if network]
    steps = max(1, games // _BATCH)
    for step in range(steps):
        left = 1 - step / steps
        lesson.entropy = entropy[1] + (entropy[0] - entropy[1]) * left
        trainer.c.gather(byref(lesson), _BATCH)
        for optimiser in optimisers:
            optimiser.step(2e-3 * left)


def _lesson(players: tuple[Player, Player], **settings: Any) -> Lesson:
    return Lesson(players=players, anytime=-1, other_tenths=0.25, **settings)


class Analysis(NamedTuple):
    """Learns the value of every move between hard players, bad moves included."""

    games: int
    afresh: bool

    def run(self, trainer: Trainer, folder: Path) -> None:
        networks = {
            name: trainer.new(name) if self.afresh else trainer.read(folder, name) for name in ("critic", "judge")
        }
        lesson = _lesson(trainer.read_hard(folder), explore=(0.2, 0.2), tremble=(0.005, 0.005), **networks)
        teach(trainer, lesson, self.games)
        for name, network in networks.items():
            write(folder, name, network)


class Rivalry(NamedTuple):
    """Trains a criminal who reads the order of the cards, since an exploiter copied from the hard one could not."""

    games: int

    def run(self, trainer: Trainer, folder: Path) -> None:
        rival = trainer.new("criminal")
        critic = trainer.read(folder, "critic")
        players = trainer.read_hard(folder)[0], Player(rival)
        teach(
            trainer,
            _lesson(players, critic=critic, learns=(False, True), explore=(0, 0.15)),
            self.games,
            entropy=(0.03, 0.008),
        )
        write(folder, "criminal", rival)
