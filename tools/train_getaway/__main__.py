"""python -m tools.train_getaway [train | exploit]"""

import argparse
from pathlib import Path
from random import Random
from shutil import which

from assets import ROOT, AssetError
from game.getaway.networks.weight_files import FOLDER
from game.getaway.pieces import SIDES, Outbursts

from .check import Drift, check
from .exploit import Study
from .native import COMPILER, Trainer
from .stages import STAGES, run_stage

_EXPLOITER_GAMES = 1_024_000


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.train_getaway")
    jobs = ("train", "exploit")
    parser.add_argument("job", nargs="?", choices=jobs, default="train", help="write the networks, or exploit them")
    parser.add_argument(
        "--games", type=int, help=f"for each exploiter (default: {_EXPLOITER_GAMES}), or each stage that plays games"
    )
    parser.add_argument("--rounds", type=int, help="for each stage of the criminal's")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--folder", type=Path, default=ROOT / FOLDER, help="of the networks")
    stages = range(1, len(STAGES) + 1)
    parser.add_argument("--stage", type=int, choices=stages, default=1, help="go on training from this stage")
    parser.add_argument("--reduced", action="store_true", help="exploit the reduced game, beside its best response")
    parser.add_argument("--insider", action="store_true", help="also exploit with each side's strategy in hand")
    args = parser.parse_args()
    if any(count is not None and count < 1 for count in (args.games, args.rounds)) or args.seed < 0:
        parser.error("--games and --rounds must be at least 1, and --seed at least 0")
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
            _train(args)
    except (Drift, AssetError, OSError) as error:
        raise SystemExit(str(error)) from error


def _train(args: argparse.Namespace) -> None:
    sizes = {size: count for size in ("games", "rounds") if (count := getattr(args, size))}
    for number, (name, stage) in list(enumerate(STAGES.items(), 1))[args.stage - 1 :]:
        print(f"stage {number} of {len(STAGES)}: {name}", flush=True)
        sized = stage._replace(**{size: sizes[size] for size in stage._fields if size in sizes})
        run_stage(sized, args.folder, args.seed * len(STAGES) + number)


def _exploit(trainer: Trainer, args: argparse.Namespace) -> None:
    trainer.c.seed(args.seed)
    print("Percentages of games won, with 95% intervals")
    for rule in Outbursts:
        study = Study(trainer, args.folder, rule is Outbursts.ANYTIME, reduced=args.reduced)
        for side, name in enumerate(SIDES):
            level = study.against_itself(side)
            games = args.games or _EXPLOITER_GAMES
            line = f"{rule} {name}: wins {level} against hard"
            line += f"; loses {level.minus(study.against_exploiter(side, games))} to the exploiter"
            if args.insider:
                line += f"; {level.minus(study.against_insider(side, games))} to the insider"
            if args.reduced:
                line += f"; {level.minus(study.against_best_response(side))} to the exact best response"
            print(line, flush=True)


if __name__ == "__main__":
    main()
