"""The table that phones can join, and how each of its seats stands."""

from collections.abc import Mapping
from concurrent.futures import Executor
from enum import StrEnum
from typing import Any, NamedTuple

from game.core.model import Seat
from game.core.setup import Player
from game.session.game_text import AnyGameText
from game.session.match_flow import MatchFlow
from game.session.states import Waiting
from scenes.phones.attendance import Attendance
from scenes.phones.match_link import MatchLink
from scenes.phones.newcomers import Usher
from scenes.phones.screens import Look
from scenes.phones.seats import Seats


class Status(StrEnum):
    BOT = "bot"
    FREE = "free"
    ASKING = "asking"  # A phone waits for a press at the computer.
    HERE = "here"
    AWAY = "away"


class Table(NamedTuple):
    """The table that phones can join. It has an usher until the deal, then a flow, and an id if the game is saved."""

    text: AnyGameText
    look: Look
    players: tuple[Player, ...]
    flow: MatchFlow | None = None
    game_id: str = ""
    options: Mapping[str, Any] = {}
    usher: Usher | None = None
    background: Executor | None = None  # Where advice is worked out.


class Applicant(NamedTuple):
    key: str
    number: int  # Shown on the phone and at the computer, so that the right phone is let in.


class Roster:
    def __init__(self, seats: Seats, attendance: Attendance) -> None:
        self.seats = seats
        self._attendance = attendance
        self.table: Table | None = None
        self.link: MatchLink | None = None  # From the deal on.
        self.applicants: dict[str, Applicant] = {}  # By the name of the seat's player.
        # The keys that may be sent secrets: those there at the deal, and those whose arrival is in the record.
        self.arrived: set[str] = set()

    @property
    def present(self) -> set[str]:
        return self._attendance.present

    def seat_named(self, name: str) -> Seat | None:
        seated = enumerate(self.table.players if self.table else (), 1)
        return next((seat for seat, player in seated if player.name == name and not player.bot), None)

    def seat_of(self, key: str) -> Seat | None:
        return next((self.seat_named(name) for name, claim in self.seats.claims.items() if claim == key), None)

    def status(self, player: Player) -> Status:
        key = self.seats.claims.get(player.name)
        if player.bot:
            return Status.BOT
        if player.name in self.applicants:
            return Status.ASKING
        if key:
            return Status.HERE if key in self.present else Status.AWAY
        return Status.FREE

    def awaited_away(self) -> tuple[str, ...]:
        """Name the players whom the table is waiting for, and whose phones are away."""
        if not self.link or not self.table or not isinstance(self.link.flow.running, Waiting):
            return ()
        asked = (self.table.players[seat - 1] for seat in self.link.flow.host.asked)
        return tuple(player.name for player in asked if self.status(player) is Status.AWAY)

    def rematch_votes(self) -> dict[Seat, bool]:
        """Tell for each seat with a phone whether it is ready for a rematch."""
        ready = self.link.ready if self.link else ()
        seats = filter(None, map(self.seat_of, self.seats.claims.values()))
        return {seat: seat in ready for seat in sorted(seats)}

    def ready_keys(self) -> set[str]:
        ready = self.link.ready if self.link else ()
        return {key for key in self.seats.claims.values() if self.seat_of(key) in ready}
