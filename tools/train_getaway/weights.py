"""Learners to and from the text of the weights file."""

from collections.abc import Sequence

import yaml

from game.getaway.bots.encoding import MOVES
from game.getaway.bots.network import SCALE, validated
from game.getaway.pieces import SIDES

from .arrays import Generator, np
from .learner import Learner
from .selfplay import new_player

_HEADER = """\
# The hard bot of Money and a Car. Written by `python -m tools.train_getaway`; see docs/bots-getaway.md.
# A row is one unit: its bias, then a weight for each value of the layer before, all in hundredths.
"""


def to_text(players: Sequence[Learner]) -> str:
    data = {}
    for side, moves, player in zip(SIDES, MOVES, players, strict=True):
        layers = [np.rint(layer.T * SCALE).astype(int) for layer in player.weights()]
        rows = [[" ".join(map(str, unit)) for unit in layer] for layer in layers]
        data[side] = {"hidden": rows[:-1], "moves": dict(zip(map(str, moves), rows[-1], strict=True))}
    validated(data)
    return _HEADER + yaml.safe_dump(data, sort_keys=False, width=10_000)


def from_text(text: str, rng: Generator) -> list[Learner]:
    players = [new_player(side, rng) for side in (0, 1)]
    for player, network, moves in zip(players, validated(yaml.safe_load(text)), MOVES, strict=True):
        layers = (*network.hidden, [network.moves[str(move)] for move in moves])
        for layer, units in zip(player.layers, layers, strict=True):
            layer[:] = 0
            layer[:, : len(units)] = np.array([(unit.bias, *unit.weights) for unit in units]).T
    return players
