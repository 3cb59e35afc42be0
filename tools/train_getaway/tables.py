"""Many games at once, as arrays with a row for each. `check.py` holds this copy of the rules to the real ones."""

from collections.abc import Callable

from game.core.model import Move
from game.getaway.bots.encoding import CARDS, FIRST_IMPRESSION, INPUTS, MANY_ROOMS, MOVES, OTHER_COLOUR, STEPS
from game.getaway.pieces import LINES, LOOT, OUTBURST_AT, ROOMS, TURNS, TYPE, Card, Slot
from game.getaway.rules import DECLARATIONS
from game.getaway.view import Step

from .arrays import Array, Generator, draw, np, one_of

RED_KEY, BLUE_KEY, RED_CAR, BLUE_CAR, MONEY, FOOD, INFILTRATION, LIGHT, CAMERA = range(len(CARDS))
NONE = len(CARDS)
COUNTS = np.eye(NONE + 1, NONE, dtype="f4")  # A card, or none, as a count of each kind.
RECOLOURED = np.array([*(CARDS.index(OTHER_COLOUR[card]) for card in CARDS), NONE])
LIES = np.array([[TYPE[card] is not slot for card in CARDS] + [False] for slot in Slot])
OPENS = np.array([[slot in slots for slot in Slot] for slots in DECLARATIONS.values()])
IN_LINE = np.array([[line in room for room in ROOMS] for line in LINES])
VERBS = [np.array([move.verb for move in moves]) for moves in MOVES]
OUTBURST, RAID = MOVES[1].index(Move("outburst")), MOVES[0].index(Move("raid"))
# Where two groups lie among the inputs.
PASSED, DECLARED = slice(INPUTS[1] - 10, INPUTS[1] - 8), slice(INPUTS[1] - 4, INPUTS[1])


def _cards(move: Move) -> list[int]:
    return [*(CARDS.index(Card(word)) for word in move.words if word in CARDS), NONE, NONE][:2]


NAMED = [np.array([_cards(move) for move in moves]) for moves in MOVES]  # The cards that each move names.

# Given the games that wait for a step and the entries of MOVES that are legal in each, chooses one in each.
Chooser = Callable[["Tables", Step, Array, Array], Array]


def side_of(step: Step) -> int:
    return int(step in (Step.WINDOW, Step.DECLARE, Step.REMOVE))


def recoloured(counts: Array, swap: Array) -> Array:
    return np.where(swap[:, None], counts[:, RECOLOURED[: counts.shape[1]]], counts)


class Tables:
    def __init__(self, tenths: Array, choose: Chooser, rng: Generator) -> None:
        size = len(tenths)
        self.choose, self.rng, self.tenths = choose, rng, tenths
        self.key = rng.integers(2, size=size)  # The one in play.
        self.hostage = rng.integers(len(ROOMS), size=size)
        self.rooms = np.ones((size, len(ROOMS)), bool)
        self.in_play = 1 + COUNTS[tenths]  # With both keys until one is seen, like the next two.
        self.maybe_held = self.in_play.copy()
        self.maybe_offered = np.zeros_like(self.in_play)
        self.hand = self.in_play - COUNTS[1 - self.key]
        self.loot = np.zeros_like(self.in_play)
        self.offer = np.full((size, 2), NONE)
        self.turn, self.distrust = np.ones(size, int), np.zeros(size, int)
        self.key_seen, self.hand_shown = np.zeros(size, bool), np.zeros(size, bool)
        self.passed = np.zeros((size, 2), "f4")
        self.told = np.zeros((size, 2, 2), "f4")
        self.declared = np.zeros((size, len(OPENS)), "f4")
        self.won = np.full(size, -1)  # 1 if the negotiator has, 0 if the criminal has.

    def play(self) -> None:
        while len(games := np.flatnonzero(self.won < 0)):
            window = games[self._may_burst(games)]
            self._outburst(window[self._ask(Step.WINDOW, window, np.isin(VERBS[1], ("outburst", "wait"))) == OUTBURST])
            offering = games[self.hand[games].any(1)]
            self._offer(offering)
            self._declare(offering)
            self._end_turn(games[(self.won[games] < 0) & ~self.hand[games].any(1)])

    def swaps(self, side: int, games: Array) -> Array:
        """Where that side sees the colours exchanged."""
        return (self.key[games] == BLUE_KEY) & (self.key_seen[games] | (side == 0))

    def inputs(self, step: Step, games: Array) -> tuple[Array, Array]:
        """The inputs of the side to move, and the negotiator's together with the face-down offer."""
        held, rooms = self.hand[games].sum(1), self.rooms[games].sum(1)
        seen, told, declared, loot = self.key_seen[games], self.told[games], self.declared[games], self.loot[games]
        short = self._missing(games)
        piles = [self.in_play[games], self.maybe_held[games] * (held > 0)[:, None], self.maybe_offered[games]]
        piles.append(loot[:, : len(LOOT)])
        offer = self.offer[games]
        rest = np.column_stack(
            [
                one_of(len(STEPS), np.full(len(games), STEPS.index(step))),
                one_of(TURNS, self.turn[games] - 1),
                one_of(OUTBURST_AT + 1, self.distrust[games]),
                one_of(MANY_ROOMS, np.minimum(rooms, MANY_ROOMS) - 1),
                one_of(NONE - 1, np.minimum(held, NONE - 2)),
                one_of(3, np.where(seen, short, np.minimum(short, self._missing(games, boxed=True))) - 1),
                seen,
                self.hand_shown[games],
                (offer[:, 0] != NONE) & (offer[:, 1] == NONE),
                2 / rooms.astype("f4"),
                self.passed[games] / 2,
                (2 * told / (told.sum(2, keepdims=True) + FIRST_IMPRESSION)).reshape(-1, 4),
                2 * declared / (declared.sum(1, keepdims=True) + FIRST_IMPRESSION),
            ]
        )
        swap = self.swaps(0, games)
        private = [recoloured(self.hand[games], swap), one_of(4, short)]
        negotiator = np.hstack([*(recoloured(pile, swap) for pile in piles), rest, *private])
        truth = np.hstack([negotiator, *(recoloured(COUNTS[cards], swap) for cards in offer.T)])
        if side_of(step) == 0:
            return negotiator, truth
        swap = self.swaps(1, games)
        return np.hstack([*(recoloured(pile, swap) for pile in piles), rest]), truth

    def named(self, side: int, games: Array, moves: Array) -> Array:
        """The two cards that each move names, in their true colours."""
        cards = NAMED[side][moves]
        return np.where(self.swaps(side, games)[:, None], RECOLOURED[cards], cards)

    def light(self, games: Array) -> Array:
        rooms = self.rooms[games]
        lines = np.abs(2 * rooms.astype(int) @ IN_LINE.T - rooms.sum(1, keepdims=True)).argmin(1)
        self.rooms[games] &= IN_LINE[lines] == IN_LINE[lines, self.hostage[games]][:, None]
        return lines

    def search(self, games: Array) -> Array:
        """A camera or a raid."""
        rooms = draw(self.rooms[games], self.rng)
        self.won[games[rooms == self.hostage[games]]] = 1
        self.rooms[games, rooms] = False
        return rooms

    def _ask(self, step: Step, games: Array, legal: Array) -> Array:
        if not len(games):
            return games
        return self.choose(self, step, games, np.broadcast_to(legal, (len(games), legal.shape[-1])))

    def _naming(self, verb: str, side: int, games: Array, pile: Array) -> Array:
        """Which moves have that verb and name only cards of the pile."""
        counts = np.column_stack([recoloured(pile[games], self.swaps(side, games)), np.full(len(games), 2, "f4")])
        first, second = NAMED[side].T
        return (VERBS[side] == verb) & (counts[:, first] > 0) & (counts[:, second] > (first == second))

    def _missing(self, games: Array, boxed: bool = False) -> Array:
        key, has = self.key[games] ^ boxed, self.loot[games] > 0
        rows = np.arange(len(games))
        return 3 - has[:, MONEY].astype(int) - has[rows, RED_KEY + key] - has[rows, RED_CAR + key]

    def _may_burst(self, games: Array) -> Array:
        return (self.distrust[games] == OUTBURST_AT) & self.hand[games].any(1)

    def _see(self, games: Array, cards: Array) -> None:
        games = games[cards[:, [RED_KEY, BLUE_KEY]].any(1)]
        self.key_seen[games] = True
        for pile in (self.in_play, self.maybe_held, self.maybe_offered):
            pile[games, 1 - self.key[games]] = 0

    def _outburst(self, games: Array) -> None:
        self.distrust[games], self.hand_shown[games] = 0, True
        self.maybe_offered[games] -= self.hand[games] * (self.offer[games, :1] != NONE)
        self.maybe_held[games] = self.hand[games]
        self._see(games, self.hand[games])
        moves = self._ask(Step.REMOVE, games, self._naming("remove", 1, games, self.hand))
        gone = COUNTS[self.named(1, games, moves)[:, 0]]
        for pile in (self.hand, self.maybe_held, self.in_play):
            pile[games] -= gone

    def _offer(self, games: Array) -> None:
        lone = self.hand[games].sum(1) == 1
        pairs = games[~lone]
        moves = self._ask(Step.OFFER, pairs, self._naming("offer", 0, pairs, self.hand))
        self.offer[pairs] = self.named(0, pairs, moves)
        self.offer[games[lone], 0] = self.hand[games[lone]].argmax(1)
        self.hand[games] -= COUNTS[self.offer[games]].sum(1)
        self.maybe_offered[games] = self.maybe_held[games]

    def _declaration(self, games: Array) -> Array:
        legal = np.zeros((len(games), len(MOVES[1])), bool)
        legal[:, : len(OPENS)] = (self.offer[games, 1:] != NONE) | ~OPENS[:, 1]
        legal[:, OUTBURST] = self._may_burst(games)
        return self._ask(Step.DECLARE, games, legal)

    def _declare(self, games: Array) -> None:
        moves = self._declaration(games)
        burst = moves == OUTBURST
        self._outburst(games[burst])
        moves[burst] = self._declaration(games[burst])

        offer, opens = self.offer[games], OPENS[moves]
        cards = np.where(opens, offer, NONE)
        opened, lies = COUNTS[cards].sum(1), LIES[[0, 1], cards]
        self.declared[games, moves] += offer[:, 1] != NONE
        self.told[games] += np.stack([opens & ~lies, lies], 2)
        self.maybe_held[games] -= opened * ~burst[:, None]
        self.maybe_offered[games], self.offer[games] = 0, NONE
        self._see(games, opened)
        self._effects(games, opened)
        self.distrust[games] = np.minimum(OUTBURST_AT, self.distrust[games] + lies.sum(1))
        self.passed[games] += (offer != NONE) & ~opens
        self.won[games[(self.won[games] < 0) & (self._missing(games) == 0)]] = 0

    def _effects(self, games: Array, opened: Array) -> None:
        self.loot[games, : len(LOOT)] += opened[:, : len(LOOT)]
        self.in_play[games, : len(LOOT)] -= opened[:, : len(LOOT)]
        self.distrust[games] = np.maximum(0, self.distrust[games] - opened[:, FOOD])
        for copy in range(2):
            taking = games[(opened[:, INFILTRATION] > copy) & self.loot[games].any(1)]
            moves = self._ask(Step.TAKE, taking, self._naming("take", 0, taking, self.loot))
            taken = COUNTS[self.named(0, taking, moves)[:, 0]]
            self.loot[taking] -= taken
            self.in_play[taking] += taken
        for copy in range(2):
            self.light(games[opened[:, LIGHT] > copy])
        for copy in range(2):
            self.search(games[(opened[:, CAMERA] > copy) & (self.won[games] < 0)])

    def _end_turn(self, games: Array) -> None:
        self.won[games[self.turn[games] == TURNS]] = 1
        games = games[self.turn[games] < TURNS]
        legal = (VERBS[0] == "raid") | (VERBS[0] == "continue") & (self.rooms[games].sum(1, keepdims=True) > 1)
        raids = self._ask(Step.RAID, games, legal) == RAID
        self.won[games[raids]] = 0
        self.search(games[raids])
        games = games[~raids]
        self.turn[games] += 1
        self.maybe_held[games] = self.hand[games] = self.in_play[games]
        self.hand[games, 1 - self.key[games]] = 0
        self.hand_shown[games], self.passed[games] = False, 0
