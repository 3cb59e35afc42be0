"""Actor-critic learning. Only the critics, which are not shipped, see secrets."""

from collections.abc import Sequence
from typing import NamedTuple

from game.getaway.bots.encoding import CARDS, INPUTS, MOVES
from game.getaway.bots.hard import SLIP
from game.getaway.view import Step

from .arrays import Array, Generator, draw, np, one_of, softmax
from .learner import Learner
from .tables import COUNTS, LIES, NAMED, OPENS, VERBS, Tables, side_of

HIDDEN = (64, 64)
GAMES = 1024  # In a round.
BATCHES = 8  # Steps of descent in a round.
FORESIGHT = 0.6  # The share of a surprise that is passed back to the move before.
_ILLEGAL = -25.0
_OFFERS = VERBS[0] == "offer"
_STYLE = 9  # Numbers that describe a game's creature of habit to the critic.


def _spread(side: int) -> Array:
    spread = np.eye(len(MOVES[side]), dtype="f4")
    return spread if side else np.vstack([spread, *(COUNTS[cards].T * _OFFERS for cards in NAMED[0].T)])


def new_player(side: int, rng: Generator) -> Learner:
    return Learner((INPUTS[side], *HIDDEN, len(MOVES[side])), rng, _spread(side))


def new_critic(side: int, rng: Generator) -> Learner:
    """Estimates the negotiator's chance, less a half, after each move of one side."""
    spread = np.vstack([_spread(side), np.full(len(MOVES[side]), 2, "f4")])
    return Learner((INPUTS[0] + 2 * len(CARDS) + 1 + _STYLE, 96, 64, len(MOVES[side])), rng, spread)


class Lesson(NamedTuple):
    rate: float
    mixing: float  # The bonus for an even mix.
    pull: float = 0  # The pull towards `anchor`, which keeps the two sides from chasing each other in circles.
    anchor: Learner | None = None


class _Choices(NamedTuple):
    order: Array  # The same number for choices made at the same time.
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
        self.choices: tuple[list[_Choices], ...] = ([], [])
        self.asked = 0
        tables = Tables(tenths, self._choose, rng)
        tables.play()
        self.won = tables.won.astype("f4")

    def teach(self, critics: Sequence[Learner], lessons: Sequence[Lesson]) -> None:
        """Both are by side."""
        sides = [_Choices(*map(np.concatenate, zip(*own, strict=True))) for own in self.choices]
        rate = max(lesson.rate for lesson in lessons)
        worths = [critic(own.truth) for critic, own in zip(critics, sides, strict=True)]
        for side, surprises in enumerate(self._surprises(sides, worths)):
            own, worth, critic = sides[side], worths[side], critics[side]
            targets = _at(worth, own.moves) + surprises
            for rows in self._batches(np.arange(len(worth))):
                errors = _at(critic(own.truth[rows]), own.moves[rows]) - targets[rows]
                critic.descend(one_of(len(MOVES[side]), own.moves[rows]) * errors[:, None], rate)
            if side in self.learning:
                sign = 1 - 2 * side
                self._improve(side, own, sign * worth, sign * surprises, lessons[side])

    def _surprises(self, sides: Sequence[_Choices], worths: Sequence[Array]) -> list[Array]:
        """How much better each move went than its critic expected, leaving out the luck of later choices."""
        pairs = list(zip(sides, worths, strict=True))
        before = np.concatenate([(own.chances * worth).sum(1) for own, worth in pairs])
        after = np.concatenate([_at(worth, own.moves) for own, worth in pairs])
        order, games = np.concatenate([own.order for own in sides]), np.concatenate([own.games for own in sides])
        surprises, ahead = np.empty_like(after), self.won - 0.5
        for number in reversed(range(self.asked)):
            rows = np.flatnonzero(order == number)
            surprises[rows] = ahead[games[rows]] - after[rows]
            ahead[games[rows]] = before[rows] + FORESIGHT * surprises[rows]
        return list(np.split(surprises, [len(worths[0])]))

    def _choose(self, tables: Tables, step: Step, games: Array, legal: Array) -> Array:
        side = side_of(step)
        inputs, truth = tables.inputs(step, games)
        scores = self.players[side](inputs) * self.skill[side][games, None]
        scores += self.leaning[side][games]
        chances = _chances(scores, legal) * legal
        if side not in self.learning:
            chances *= chances >= SLIP * chances.max(1, keepdims=True)
            chances /= chances.sum(1, keepdims=True)
        moves = draw(chances, self.rng)
        if self.learning:
            mirrored = tables.swaps(side, games) != tables.swaps(0, games)
            truth = np.column_stack([truth, mirrored, self.style[games]])
            order = np.full(len(games), self.asked)
            self.choices[side].append(_Choices(order, games, inputs, truth, legal, moves.copy(), chances))
            self.asked += 1
        return moves

    def _improve(self, side: int, own: _Choices, worth: Array, surprises: Array, lesson: Lesson) -> None:
        player = self.players[side]
        for rows in self._batches(np.flatnonzero(self.creature[own.games] != side)):
            inputs, legal, moves = own.inputs[rows], own.legal[rows], own.moves[rows]
            scores = player(inputs)
            chances = _chances(scores, legal)
            gains = worth[rows] - lesson.mixing * scores
            if lesson.anchor:
                gains += lesson.pull * (lesson.anchor(inputs) - scores)
            gains[np.arange(len(rows)), moves] += surprises[rows] / _at(own.chances[rows], moves)
            player.descend(legal * chances * ((chances * gains).sum(1, keepdims=True) - gains), lesson.rate)

    def _batches(self, rows: Array) -> Array:
        return np.array_split(self.rng.permutation(rows), BATCHES)


def _chances(scores: Array, legal: Array) -> Array:
    scores = np.where(legal, scores, -np.inf)
    odds = np.exp(np.maximum(scores - scores.max(1, keepdims=True), _ILLEGAL))
    return odds / odds.sum(1, keepdims=True)


def _at(values: Array, moves: Array) -> Array:
    return values[np.arange(len(moves)), moves]
