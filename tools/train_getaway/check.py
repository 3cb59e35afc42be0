"""Plays the trainer's copy of the rules and the real ones side by side, so that they cannot drift apart unnoticed."""

from game.core.model import Move, View
from game.getaway.bots.encoding import CARDS, MOVES, entry, inputs
from game.getaway.bots.reading import key_in_play, read
from game.getaway.pieces import LINES, ROOMS, SIDES, TENTHS
from game.getaway.rules import RULES
from game.getaway.view import Step

from .arrays import Array, Generator, draw, np
from .tables import Tables, side_of


class _Shadow:
    """One real game."""

    def __init__(self, tenth: str, hostage: int, key: int) -> None:
        self.state, _ = RULES.start(2, {"tenth": tenth}, {})
        self.views = [View(seat, self.state.table, self.state.secrets) for seat in (1, 2)]
        self.play(Move.of("hide", ROOMS[hostage]))
        self.play(Move.of("box", CARDS[1 - key]))

    def play(self, move: Move) -> None:
        self.state, events = RULES.apply(self.state, move)
        for event in events:
            self.views = [view.after(event) for view in self.views]
        if (decision := self.state.table.decision) and decision.forced:
            self.play(RULES.legal(self.state.table, self.state.secrets)[0])

    def follow(self, side: int, values: Array, legal: Array, choice: int) -> None:
        view = self.views[side]
        reading = read(view)
        moves = {entry(move, key_in_play(view, reading)): move for move in RULES.legal(view.table, view.known)}
        if len(view.table.possible_rooms) == 1:
            moves.pop(Move("continue"), None)
        _same("legal moves", set(moves) == {MOVES[side][index] for index in np.flatnonzero(legal)})
        _same("inputs", np.allclose(values, inputs(view, reading)))
        if MOVES[side][choice].verb != "raid":
            self.play(moves[MOVES[side][choice]])


class _Shadowed(Tables):
    def __init__(self, tenths: Array, rng: Generator) -> None:
        super().__init__(tenths, self._at_random, rng)
        deals = zip(tenths, self.hostage, self.key, strict=True)
        self.shadows = [_Shadow(CARDS[tenth], hostage, key) for tenth, hostage, key in deals]

    def light(self, games: Array) -> Array:
        lines = super().light(games)
        for game, line in zip(games, lines, strict=True):
            self.shadows[game].play(Move.of("light", LINES[line]))
        return lines

    def search(self, games: Array) -> Array:
        rooms = super().search(games)
        for game, room in zip(games, rooms, strict=True):
            shadow = self.shadows[game]
            shadow.play(Move.of("camera" if shadow.state.table.pending else "raid", ROOMS[room]))
        return rooms

    def _at_random(self, _: Tables, step: Step, games: Array, legal: Array) -> Array:
        choices = draw(legal, self.rng)
        for game, *decision in zip(games, self.inputs(step, games)[0], legal, choices, strict=True):
            self.shadows[game].follow(side_of(step), *decision)
        return choices


def check(games: int, rng: Generator) -> None:
    tables = _Shadowed(rng.choice([CARDS.index(tenth) for tenth in TENTHS], games), rng)
    tables.play()
    for shadow, won in zip(tables.shadows, tables.won, strict=True):
        outcome = shadow.state.table.outcome
        _same("winners", outcome is not None and outcome.winner == SIDES[1 - won])


def _same(what: str, agree: bool) -> None:
    if not agree:
        raise SystemExit(f"The trainer and the game disagree about the {what}: bring tables.py up to date.")
