"""The stages of training, in order. Each reads what the earlier ones wrote."""

from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from game.getaway.networks.negotiator_inputs import CAMERA, FOOD, MONEY

from .descent import Descent
from .drills import Drills
from .lessons import Analysis, Rivalry
from .native import Trainer

Stage = Descent | Drills | Analysis | Rivalry
_OTHERS = range(FOOD, CAMERA + 1)

# The second pass refines the first with the same methods, and takes a third of the time.
STAGES: dict[str, Stage] = {
    "the criminal, with money as the tenth card": Descent(
        tenths=(MONEY,), rounds=240, rate=(3e-3, 1e-4), softness=(0.03, 0.003), from_money=None
    ),
    "the criminal, with the others": Descent(
        tenths=_OTHERS, rounds=200, rate=(2e-3, 1e-4), softness=(0.015, 0.004), from_money=True
    ),
    "the negotiator": Drills(3_072_000, 3e-3, (0.02, 0.006), afresh=True),
    "the analyst's critic and judge": Analysis(3_072_000, afresh=True),
    "the criminal again, with money": Descent(
        tenths=(MONEY,), rounds=140, rate=(1.8e-3, 5e-5), softness=(0.01, 0.003), from_money=True
    ),
    "the criminal again, with the others": Descent(
        tenths=_OTHERS, rounds=80, rate=(1.5e-3, 1e-4), softness=(0.012, 0.005), from_money=False
    ),
    "the negotiator again": Drills(768_000, 1.2e-3, (0.008, 0.006), afresh=False, habitual=0.35),
    "the critic and the judge again": Analysis(1_536_000, afresh=False),
    "the criminal that the exploiter starts from": Rivalry(1_024_000),
}


def run_stage(stage: Stage, folder: Path, seed: int) -> None:
    """Run a stage in a process of its own, which gives back the gigabytes of its graphs when it ends."""
    with ProcessPoolExecutor(1) as process:
        process.submit(_run, stage, folder, seed).result()


def _run(stage: Stage, folder: Path, seed: int) -> None:
    trainer = Trainer()
    trainer.c.seed(seed)
    stage.run(trainer, folder)
