"""Proximal policy optimisation with a fading bonus for mixing. Only the critic, which is not shipped, sees secrets."""

from collections.abc import Sequence
from typing import NamedTuple

from game.getaway.bots.encoding import CARDS, INPUTS, MOVES
from game.getaway.bots.hard import SLIP
from game.getaway.view import Step

from .arrays import Array, Generator, draw, np, softmax
from .learner import Learner
from .tables import COUNTS, LIES, NAMED, OPENS, VERBS, Tables, side_of

HIDDEN = (64, 64)
GAMES = 1024  # In a round.
BATCHES = 8  # Steps of descent in a round.
TRUST = 0.2  # How far a round may move a chance.
FORESIGHT = 0.7  # The lambda of generalised advantage estimation.
_ILLEGAL = -40.0
_OFFERS = VERBS[0] == "offer"
_STYLE = 9  # Numbers that describe a game's creature of habit to the critic.


def new_player(side: int, rng: Generator) -> Learner:
    spread = np.eye(len(MOVES[side]), dtype="f4")
    if side == 0:
        spread = np.vstack([spread, *(COUNTS[cards].T * _OFFERS for cards in NAMED[0].T)])
    return Learner((INPUTS[side], *HIDDEN, len(MOVES[side])), rng, spread)


def new_critic(rng: Generator) -> Learner:
    return Learner((INPUTS[0] + 2 * len(CARDS) + _STYLE, 128, 64, 1), rng)


class _Choices(NamedTuple):
    side: int
    games: Array
    inputs: Array
    truth: Array
    legal: Array
    moves: Array
    chances: Array


class Round:
    """Games played to their end. In the share `habits` of them, one side has leanings drawn at random.

    A side that is not `learning` plays as the shipped bot does.
    """

    def __init__(
        self, players: Sequence[Learner], learning: Sequence[int], tenths: Array, habits: float, rng: Generator
    ) -> None:
        size = len(tenths)
        self.players, self.learning, self.rng = players, learning, rng
        self.creature = np.where(rng.random(size) < habits, rng.integers(2, size=size), -1)
        careless = (self.creature >= 0) & (rng.random(size) < 0.4)
        strength = rng.uniform(0, 8, (size, 1))
        lying = rng.normal(size=(size, 2)) * strength * (self.creature == 0)[:, None]
        opening = rng.normal(size=(size, len(OPENS))) * strength * (self.creature == 1)[:, None]
        self.skill = [1 - (careless & (self.creature == side)).astype("f4") for side in (0, 1)]
        self.leaning = [
            (lying @ (LIES[[0, 1], NAMED[0]].T * _OFFERS)).astype("f4"),
            (opening - opening.max(1, keepdims=True)) @ np.eye(len(OPENS), len(MOVES[1])),
        ]
        style = [self.creature == 0, self.creature == 1, careless, np.tanh(lying / 3), 2 * softmax(opening) - 0.5]
        self.style = np.column_stack(style).astype("f4")
        self.choices: list[_Choices] = []
        tables = Tables(tenths, self._choose, rng)
        tables.play()
        self.won = tables.won.astype("f4")

    def teach(self, critic: Learner, rate: float, mixing: float) -> None:
        truth = np.vstack([choices.truth for choices in self.choices])
        values = 0.5 + critic(truth)[:, 0]
        targets, ahead, end = np.empty_like(values), self.won.copy(), len(values)
        for choices in reversed(self.choices):
            span = slice(end - len(choices.games), end)
            targets[span], end = ahead[choices.games], span.start
            ahead[choices.games] = FORESIGHT * targets[span] + (1 - FORESIGHT) * values[span]
        for rows in self._batches(np.arange(len(truth))):
            critic.descend(0.5 + critic(truth[rows]) - targets[rows, None], rate)

        sides = np.concatenate([np.full(len(choices.games), choices.side) for choices in self.choices])
        for side in self.learning:
            gains = (targets - values)[sides == side] * (1 - 2 * side)
            self._improve(side, gains, rate, mixing)

    def _choose(self, tables: Tables, step: Step, games: Array, legal: Array) -> Array:
        side = side_of(step)
        inputs, truth = tables.inputs(step, games)
        scores = self.players[side](inputs) * self.skill[side][games, None]
        scores += self.leaning[side][games]
        chances = _chances(scores, legal)
        if side not in self.learning:
            chances *= chances >= SLIP * chances.max(1, keepdims=True)
        moves = draw(chances * legal, self.rng)
        truth = np.hstack([truth, self.style[games]])
        chosen = chances[np.arange(len(games)), moves]
        self.choices.append(_Choices(side, games, inputs, truth, legal, moves.copy(), chosen))
        return moves

    def _improve(self, side: int, gains: Array, rate: float, mixing: float) -> None:
        own = [choices for choices in self.choices if choices.side == side]
        games, inputs, legal, moves, before = (
            np.concatenate([getattr(choices, name) for choices in own])
            for name in ("games", "inputs", "legal", "moves", "chances")
        )
        player = self.players[side]
        for rows in self._batches(np.flatnonzero(self.creature[games] != side)):
            chances = _chances(player(inputs[rows]), legal[rows])
            made = np.arange(len(rows)), moves[rows]
            ratio, gain = chances[made] / before[rows], gains[rows]
            push = gain * ratio * (np.sign(gain) * (ratio - 1) < TRUST)
            logs = np.log(chances)
            slope = chances * (push[:, None] + mixing * (logs - (chances * logs).sum(1, keepdims=True)))
            slope[made] -= push
            player.descend(slope * legal[rows], rate)

    def _batches(self, rows: Array) -> Array:
        return np.array_split(self.rng.permutation(rows), BATCHES)


def _chances(scores: Array, legal: Array) -> Array:
    scores = np.where(legal, scores, -np.inf)
    odds = np.exp(np.maximum(scores - scores.max(1, keepdims=True), _ILLEGAL))
    return odds / odds.sum(1, keepdims=True)
