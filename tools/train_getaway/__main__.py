"""python -m tools.train_getaway [train | exploit]"""

import argparse
from pathlib import Path
from random import Random
from shutil import which

from assets import ROOT, AssetError
from game.getaway.bots.weights import FOLDER
from game.getaway.pieces import SIDES, Outbursts

from .check import Drift, check
from .exploit import Study
from .native import COMPILER, Trainer
from .selfplay import STAGES, train

_EXPLOITER_GAMES = 1_024_000


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.train_getaway")
    jobs = ("train", "exploit")
    parser.add_argument("job", nargs="?", choices=jobs, default="train", help="write the networks, or exploit them")
    parser.add_argument(
        "--games", type=int, help=f"for each stage or exploiter (default: {_EXPLOITER_GAMES} to exploit)"
    )
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--folder", type=Path, default=ROOT / FOLDER, help="of the networks")
    stages = range(1, len(STAGES) + 1)
    parser.add_argument("--stage", type=int, choices=stages, default=1, help="go on training from this stage")
    parser.add_argument("--reduced", action="store_true", help="exploit the reduced game, beside its best response")
    args = parser.parse_args()
    if (args.games is not None and args.games < 1) or args.seed < 0:
        parser.error("--games must be at least 1 and --seed at least 0")
    if not args.folder.is_dir():
        parser.error(f"cannot find the folder {args.folder}")
    if not which(COMPILER):
        parser.error(f"cannot find the C compiler {COMPILER}: install GCC or Clang, or set CC")
    trainer = Trainer()
    try:
        check(trainer, 50, Random(args.seed))
        if args.job == "exploit":
            _exploit(trainer, args)
        else:
            _train(trainer, args)
    except (Drift, AssetError, OSError) as error:
        raise SystemExit(str(error)) from error


def _train(trainer: Trainer, args: argparse.Namespace) -> None:
    for number, stage in list(enumerate(STAGES, 1))[args.stage - 1 :]:
        print(f"stage {number} of {len(STAGES)}", flush=True)
        trainer.c.seed(args.seed * len(STAGES) + number)
        source = args.folder if number > 1 else None
        train(trainer, stage._replace(games=args.games or stage.games), source, args.folder)


def _exploit(trainer: Trainer, args: argparse.Namespace) -> None:
    trainer.c.seed(args.seed)
    print("Percentages of games won, with 95% intervals")
    for rule in Outbursts:
        study = Study(trainer, args.folder, rule is Outbursts.ANYTIME, args.reduced)
        for side, name in enumerate(SIDES):
            level, exploited = study.against_itself(side), study.against_exploiter(side, args.games or _EXPLOITER_GAMES)
            line = f"{rule} {name}: against hard {level}, the exploiter {exploited}, so loses {level.minus(exploited)}"
            if args.reduced:
                line += f"; to the exact best response {level.minus(study.against_best_response(side))}"
            print(line, flush=True)


if __name__ == "__main__":
    main()
