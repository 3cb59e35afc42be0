"""Plays the trainer's copy of the rules beside the game's own, so that the two cannot drift apart unnoticed."""

from collections import Counter
from ctypes import byref, c_float, c_uint8, c_uint16, create_string_buffer
from math import isclose
from random import Random

from game.core.model import Move, View
from game.getaway.bots.frequencies import frequencies
from game.getaway.deduction.worlds import worlds
from game.getaway.networks.negotiator_inputs import CARDS, Position
from game.getaway.pieces import CRIMINAL, KEYS, NEGOTIATOR, ROOMS, ROWS, SIDES, TENTHS, Card, Outbursts, Room
from game.getaway.rules import RULES
from game.getaway.view import GetawayView

from .native import Outcome, Player, Rooms, Trainer

_LIGHT_ROW, _LIGHT_COLUMN, _LIGHT_WASTED, _CAMERA_AIMED, _CAMERA_WASTED = range(21, 26)
_CAR = 1
_OTHER_CAR = 2
_PARTS = {"money": 3, "food": 4, "infiltration": 5, "light": 6, "camera": 7}


class Drift(Exception):
    """The trainer and the game disagree."""


def check(trainer: Trainer, games: int, rng: Random, players: tuple[Player, ...] = ()) -> Counter[str]:
    """Play random games on both copies, and count the decisions compared by kind.

    With the shipped `players`, also compare how often each copy makes each move.
    """
    compared: Counter[str] = Counter()
    for _ in range(games):
        pair = _Pair(trainer, rng)
        while decision := pair.state.table.decision:
            compared[decision.kind] += 1
            pair.step(players)
    return compared


class _Pair:
    """One game, played on both copies."""

    def __init__(self, trainer: Trainer, rng: Random) -> None:
        self.c = trainer.c
        self.rng = rng
        tenth = rng.choice(TENTHS)
        rule = rng.choice(list(Outbursts))
        boxed = rng.choice(KEYS)
        self.state, _ = RULES.start(2, {"tenth": tenth, "outburst": rule}, {})
        self.views: list[GetawayView] = [View(seat, self.state.table, self.state.secrets) for seat in (1, 2)]
        self.moves: list[Move] = []
        self._play(Move.of("hide", rng.choice(ROOMS)))
        self._play(Move.of("box", boxed))
        self.game = create_string_buffer(self.c.game_size())
        self.c.start(
            self.game, _PARTS[tenth], rule is Outbursts.ANYTIME, _CAR if boxed is Card.BLUE_KEY else _OTHER_CAR
        )

    def step(self, players: tuple[Player, ...]) -> None:
        decision = self.state.table.decision
        assert decision
        view = self.views[decision.seat - 1]
        legal = RULES.legal(view.table, view.known)
        # The trainer still chooses an effect that cannot change the winner, unless the escape is sure.
        if decision.forced and (view.table.escape_is_sure or not view.table.pending):
            self._play(legal[0])
            return
        self._same("winners", self.c.winner(self.game), -1)
        self._same("seats to move", self.c.mover(self.game), decision.seat - 1)
        self._same("hopeless positions", self.c.escape_impossible(self.game), worlds(self.views[0]).escape_impossible)
        for seat in (NEGOTIATOR, CRIMINAL):
            active = (c_uint16 * 128)()
            count = self.c.inputs(self.game, seat - 1, active)
            self._same("inputs", sorted(active[:count]), sorted(Position(self.views[seat - 1], seat).inputs))
        actions = {move: action for move in legal if (action := self._action(move)) is not None}
        listed = (c_uint8 * 128)()
        count = self.c.legal(self.game, listed)
        self._same("legal moves", set(listed[:count]), set(actions.values()))
        if players:
            self._compare_mixes(players[decision.seat - 1], view, legal, actions=listed[:count])
        # Few raids and many opened cards, so that games reach outbursts and the last turn.
        liking = [{"continue": 100, "open both": 2}.get(str(move), 1) for move in actions]
        move = self.rng.choices(list(actions), liking)[0]
        self._compare_outcomes(move, actions[move])
        self._play(move)
        table = self.state.table
        if table.found:
            return
        self.c.play(self.game, actions[move], Rooms(*_shape(table.possible_rooms)))
        if table.outcome:
            self._same("winners", self.c.winner(self.game), SIDES.index(table.outcome.winner))

    def _action(self, move: Move) -> int | None:
        """Give the trainer's number for a move. It has none for lighting a lone room while a column has two."""
        rooms = self.state.table.possible_rooms
        inside = sum(move.words[0] in room for room in rooms) if move.words else 0
        if move.verb == "camera":
            return _CAMERA_AIMED if inside else _CAMERA_WASTED
        if move.verb == "raid" and not inside:
            return None
        if move.verb != "light":
            return Position(self.views[0], NEGOTIATOR).outputs(move)[0]
        if inside in (0, len(rooms)):
            return _LIGHT_WASTED
        if move.words[0] in ROWS:
            return _LIGHT_ROW
        return None if inside == 1 and _shape(rooms)[0] else _LIGHT_COLUMN

    def _compare_mixes(self, player: Player, view: GetawayView, legal: tuple[Move, ...], actions: list[int]) -> None:
        theirs = (c_float * CARDS**2)()
        self.c.mix(byref(player), self.game, theirs)
        ours: dict[int | None, float] = dict.fromkeys(actions, 0)
        for move, share in zip(legal, frequencies(view, legal), strict=True):
            if share:
                ours[self._action(move)] = ours.get(self._action(move), 0) + share
        if any(abs(ours[action] - share) > 1e-4 for action, share in zip(actions, theirs, strict=False)):
            self._same("frequencies", theirs[: len(actions)], list(ours.values()))

    def _compare_outcomes(self, move: Move, action: int) -> None:
        """Compare the chance of each set of rooms being left, over every move that the action stands for."""
        if move.verb not in ("light", "camera", "raid"):
            return
        table = self.state.table
        alike = [one for one in RULES.legal(table, self.state.secrets) if self._action(one) == action]
        left: Counter[tuple[int, ...]] = Counter()
        for one in alike:
            for room in table.possible_rooms:
                state = type(self.state)(table, self.state.secrets._replace(hostage=room))
                after = RULES.apply(state, one)[0].table
                if not after.found:
                    left[_shape(table.possible_rooms if move.verb == "raid" else after.possible_rooms)] += 1
        listed = (Outcome * 5)()
        theirs = dict.fromkeys(left, 0.0)
        for outcome in listed[: self.c.outcomes(self.game, action, listed)]:
            shape = outcome.rooms.pairs, outcome.rooms.more, outcome.rooms.fewer
            theirs[shape] = theirs.get(shape, 0) + outcome.chance * len(alike) * len(table.possible_rooms)
        if not all(isclose(left[shape], ways, rel_tol=1e-4) for shape, ways in theirs.items()):
            self._same("results of a search", theirs, dict(left))

    def _play(self, move: Move) -> None:
        self.moves.append(move)
        self.state, events = RULES.apply(self.state, move)
        for event in events:
            self.views = [view.after(event) for view in self.views]

    def _same(self, what: str, theirs: object, ours: object) -> None:
        if theirs != ours:
            moves = ", ".join(map(str, self.moves))
            raise Drift(f"The trainer and the game disagree about the {what} after {moves}: {theirs} against {ours}")


def _shape(rooms: tuple[Room, ...]) -> tuple[int, ...]:
    """Count the columns with both rooms left, and the lone rooms in the fuller row and in the other."""
    pairs = len(rooms) - len({room[1] for room in rooms})
    return pairs, *sorted((sum(row in room for room in rooms) - pairs for row in ROWS), reverse=True)
