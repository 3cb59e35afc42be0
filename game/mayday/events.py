"""The events of a game. Each carries data only, and the seats that witness it."""

from dataclasses import dataclass
from typing import ClassVar

from game.core.model import Event, Seat
from game.mayday.pieces import Look, Phase, Position, Row, Status, Team, Tile, Vote


@dataclass(frozen=True, slots=True)
class CardsLaid(Event):
    """How every player's cards lie. No seat witnesses it."""

    rows: tuple[Row, ...]


@dataclass(frozen=True, slots=True)
class Briefed(Event):
    """One player's briefing: an honest player learns their own team, an infiltrator everyone's."""

    teams: tuple[Team | None, ...]


@dataclass(frozen=True, slots=True)
class Dealt(Event):
    first: Seat


@dataclass(frozen=True, slots=True)
class PhaseBegan(Event):
    phase: Phase
    candidates: tuple[Seat, ...]


@dataclass(frozen=True, slots=True)
class SkirmishBegan(Event):
    holder: Seat


@dataclass(frozen=True, slots=True)
class LookCalled(Event):
    """A look is due. A neighbour look comes with its position; `asker` named the pair from the cockpit."""

    look: Look
    asker: Seat | None = None


@dataclass(frozen=True, slots=True)
class LookSkipped(Event):
    """Nobody can look: at the holder or, if that is None, at anyone outside the cockpit."""

    holder: Seat | None


@dataclass(frozen=True, slots=True)
class Picked(Event):
    look: Look


@dataclass(frozen=True, slots=True)
class Saw(Event):
    """The face of a card, which only the looker witnesses."""

    target: Seat
    position: Position
    face: Team


@dataclass(frozen=True, slots=True)
class Claimed(Event):
    tile: Tile


@dataclass(frozen=True, slots=True)
class VoteChosen(Event):
    """A vote, which only the voter witnesses until the tally."""

    voter: Seat
    vote: Vote


@dataclass(frozen=True, slots=True)
class VoteCast(Event):
    voter: Seat


@dataclass(frozen=True, slots=True)
class Tallied(Event):
    phase: Phase
    holder: Seat
    votes: tuple[tuple[Seat, Vote], ...]
    passed: bool

    @property
    def won(self) -> Vote:
        return Vote.PROTECT if self.passed else Vote.PUNCH

    def count(self, vote: Vote) -> int:
        return sum(cast is vote for _, cast in self.votes)


@dataclass(frozen=True, slots=True)
class Promoted(Event):
    """Players gain a status. If `unopposed`, they take the last free places with no look or vote."""

    seats: tuple[Seat, ...]
    status: Status
    unopposed: bool


@dataclass(frozen=True, slots=True)
class Dropped(Event):
    """The places are full, so these untried candidates are out."""

    seats: tuple[Seat, ...]


@dataclass(frozen=True, slots=True)
class Admitted(Event):
    """A player stands at the cockpit door. `by` is None for the captain."""

    seat: Seat
    by: Seat | None


@dataclass(frozen=True, slots=True)
class Entered(Event):
    seat: Seat
    team: Team
    reveals: ClassVar[bool] = True
