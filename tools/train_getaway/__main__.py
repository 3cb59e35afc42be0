"""python -m tools.train_getaway [train | exploit]"""

import argparse
from pathlib import Path

from assets import ROOT
from game.getaway.bots.network import FILE
from game.getaway.pieces import SIDES

from .arrays import np
from .check import check
from .selfplay import GAMES
from .stages import balance, exploit, temper

ROUNDS = {"train": 2400, "exploit": 200}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.train_getaway")
    parser.add_argument("job", nargs="?", choices=ROUNDS, default="train", help="write the weights, or exploit them")
    parser.add_argument("--rounds", type=int, help=f"of {GAMES} games each; by default {ROUNDS}")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--file", type=Path, default=ROOT / FILE)
    args = parser.parse_args()
    rounds = ROUNDS[args.job] if args.rounds is None else args.rounds
    if rounds < 1 or args.seed < 0:
        parser.error("--rounds must be at least 1 and --seed at least 0")
    if not (args.file.parent.is_dir() if args.job == "train" else args.file.is_file()):
        parser.error(f"cannot find {args.file}")
    seeded = np.random.default_rng
    check(300, seeded(args.seed))
    if args.job == "train":
        text = balance(rounds, seeded(args.seed))
        args.file.write_bytes(temper(text, seeded(args.seed)).encode())
        return
    for side, name in enumerate(SIDES):
        won = exploit(args.file.read_text("utf-8"), side, rounds, seeded(args.seed))
        print(f"a {name} trained to exploit hard wins {won:.1%}", flush=True)


if __name__ == "__main__":
    main()
