"""One player's work on a puzzle: pencil marks, hints and answers."""

from typing import TypeVar

from game.core.model import Seat
from game.mayday.deduction.odds import Gang
from game.mayday.pieces import Position, Team
from game.mayday.puzzles.clues import Clue
from game.mayday.puzzles.generator import Puzzle, unexplained
from game.mayday.puzzles.proof import Step, Teams, known_after

K = TypeVar("K")


class Attempt:
    def __init__(self, puzzle: Puzzle) -> None:
        self.view = puzzle.view
        self.seat = puzzle.seat
        self.steps = puzzle.steps
        self.seat_marks: dict[Seat, Team] = {}
        self.card_marks: dict[tuple[Seat, Position], Team] = {}
        self.at = 0  # The step in sight. The first only repeats the task.
        self.objection: Clue | None = None  # To the answer just given.
        self.solved: bool | None = None  # False if the proof gave the answer first.

    @property
    def step(self) -> Step | None:
        return self.steps[self.at] if self.at else None

    @property
    def at_the_end(self) -> bool:
        return self.at == len(self.steps) - 1

    @property
    def known(self) -> tuple[Teams, Teams]:
        """What the steps so far prove, and what they only suppose."""
        return known_after(self.steps[: self.at + 1])

    @property
    def accused(self) -> Gang:
        teams = {**self.seat_marks, **self.known[0]}
        return frozenset(seat for seat, team in teams.items() if team is Team.INFILTRATOR)

    @property
    def next_gives_it_away(self) -> bool:
        return self.solved is None and self._names_them_all(self.at + 1)

    def mark_seat(self, seat: Seat) -> None:
        self._turn(self.seat_marks, seat)

    def mark_card(self, seat: Seat, position: Position) -> None:
        self._turn(self.card_marks, (seat, position))

    def rub_out(self) -> None:
        self.seat_marks.clear()
        self.card_marks.clear()
        self.objection = None

    def go_to(self, at: int) -> None:
        self.at = at
        self.objection = None
        if self.solved is None and self._names_them_all(at):
            self.solved = False

    def answer(self) -> None:
        """Accuse the seats that are marked, which must be as many as the infiltrators."""
        self.objection = unexplained(self.view.table, self.accused)
        if not self.objection:
            self.solved = True
            self.at = len(self.steps) - 1

    def _names_them_all(self, at: int) -> bool:
        proved, _ = known_after(self.steps[: at + 1])
        return list(proved.values()).count(Team.INFILTRATOR) == self.view.table.counts.infiltrators

    def _turn(self, marks: dict[K, Team], key: K) -> None:
        """Turn a mark from none to Infiltrator, to Honest, and back to none."""
        self.objection = None
        match marks.pop(key, None):
            case None:
                marks[key] = Team.INFILTRATOR
            case Team.INFILTRATOR:
                marks[key] = Team.HONEST
