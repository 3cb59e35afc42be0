"""python -m tools.train_getaway [train | exploit]"""

import argparse
from collections.abc import Sequence
from pathlib import Path

import yaml

from assets import ROOT
from game.getaway.bots.encoding import CARDS, MOVES
from game.getaway.bots.network import FILE, SCALE, Network, validated
from game.getaway.pieces import SIDES, TENTHS

from .arrays import Array, Generator, np
from .check import check
from .learner import Learner
from .selfplay import GAMES, Round, new_critic, new_player

ROUNDS = {"train": 3000, "exploit": 300}
RATE = (2e-3, 1e-4)  # From the first round to the last.
MIXING = (0.04, 0.008)
HABITS = 0.25
_TENTHS = [CARDS.index(tenth) for tenth in TENTHS]
_HEADER = """\
# The hard bot of Money and a Car. Written by `python -m tools.train_getaway`; see docs/bots-getaway.md.
# A row is one unit: its bias, then a weight for each value of the layer before, all in hundredths.
"""


def train(rounds: int, rng: Generator) -> list[list[Array]]:
    """Each side's weights, averaged over the last rounds: self-play circles a balance rather than resting on it."""
    players, critic = [new_player(side, rng) for side in (0, 1)], new_critic(rng)
    averages = [[layer.copy() for layer in player.weights()] for player in players]
    recent = []
    for number in range(rounds):
        done = number / rounds
        tenths = np.where(rng.random(GAMES) < 0.4, _TENTHS[0], rng.choice(_TENTHS, GAMES))
        games = Round(players, (0, 1), tenths, HABITS, rng)
        games.teach(critic, RATE[0] + (RATE[1] - RATE[0]) * done, MIXING[0] * (MIXING[1] / MIXING[0]) ** done)
        for player, average in zip(players, averages, strict=True):
            for layer, mean in zip(player.weights(), average, strict=True):
                mean += (layer - mean) * min(1, 20 / rounds)
        recent.append(games.won[(games.creature < 0) & (tenths == _TENTHS[0])].mean())
        if len(recent) == 100:
            print(f"round {number + 1}: the negotiator wins {np.mean(recent):.1%} of self-play", flush=True)
            recent.clear()
    return averages


def exploit(networks: Sequence[Network], side: int, rounds: int, rng: Generator) -> float:
    """How often a copy of one side wins after it has learnt against nothing but the other, with the default tenth."""
    players, critic = [_player(network, index, rng) for index, network in enumerate(networks)], new_critic(rng)
    tenths = np.full(GAMES, _TENTHS[0])
    for number in range(rounds):
        Round(players, (side,), tenths, 0, rng).teach(critic, RATE[0] * (1 - number / rounds), 0.004)
    players[side].layers[-1] *= 10  # Against a fixed opponent there is no need to mix.
    won = float(Round(players, (), np.full(20 * GAMES, _TENTHS[0]), 0, rng).won.mean())
    return 1 - won if side else won


def _player(network: Network, side: int, rng: Generator) -> Learner:
    player = new_player(side, rng)
    layers = (*network.hidden, [network.moves[str(move)] for move in MOVES[side]])
    for layer, units in zip(player.layers, layers, strict=True):
        layer[:] = 0
        layer[:, : len(units)] = np.array([(unit.bias, *unit.weights) for unit in units]).T
    return player


def _text(weights: Sequence[Sequence[Array]]) -> str:
    data = {}
    for side, moves, layers in zip(SIDES, MOVES, weights, strict=True):
        rows = [[" ".join(map(str, unit)) for unit in np.rint(layer.T * SCALE).astype(int)] for layer in layers]
        data[side] = {"hidden": rows[:-1], "moves": dict(zip(map(str, moves), rows[-1], strict=True))}
    validated(data)
    return _HEADER + yaml.safe_dump(data, sort_keys=False, width=10_000)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.train_getaway")
    parser.add_argument("job", nargs="?", choices=ROUNDS, default="train", help="write the weights, or attack them")
    parser.add_argument("--rounds", type=int, help=f"of {GAMES} games each; by default {ROUNDS}")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--file", type=Path, default=ROOT / FILE)
    args = parser.parse_args()
    rounds = ROUNDS[args.job] if args.rounds is None else args.rounds
    if rounds < 1 or args.seed < 0:
        parser.error("--rounds must be at least 1 and --seed at least 0")
    if not (args.file.parent.is_dir() if args.job == "train" else args.file.is_file()):
        parser.error(f"cannot find {args.file}")
    rng = np.random.default_rng(args.seed)
    check(300, rng)
    if args.job == "train":
        args.file.write_bytes(_text(train(rounds, rng)).encode())
        return
    networks = validated(yaml.safe_load(args.file.read_bytes()))
    for side, name in enumerate(SIDES):
        print(f"a {name} trained to exploit hard wins {exploit(networks, side, rounds, rng):.1%}", flush=True)


if __name__ == "__main__":
    main()
