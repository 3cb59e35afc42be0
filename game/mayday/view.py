"""What the table knows, what a seat knows besides, and how each event adds to them."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from game.core.model import Decision, Ended, Event, Mode, Outcome, Seat, View
from game.mayday import events as ev
from game.mayday.pieces import (
    COUNTS,
    POSITIONS,
    RELIABLE,
    TILES,
    TRIALS,
    Counts,
    Look,
    Phase,
    Position,
    Row,
    Status,
    Team,
    Tile,
    Vote,
    team_of,
)


class Step(StrEnum):
    """The kinds of decision."""

    LOOK = "look"
    CLAIM = "claim"
    VOTE = "vote"
    ASK = "ask"
    ADMIT = "admit"


class Table(NamedTuple):
    size: int
    tie: Vote
    arrows: tuple[int, ...]
    statuses: tuple[Status, ...]
    first: Seat | None = None
    phase: Phase = Phase.NEIGHBOURS
    holder: Seat | None = None  # Of the skirmish card.
    untried: tuple[Seat, ...] = ()  # The holder is one of them until the votes are in.
    placed: tuple[Seat, ...] = ()  # In this phase.
    look: Look | None = None  # Under way.
    tiles: tuple[Tile, ...] = ()
    voters: tuple[Seat, ...] = ()  # Yet to vote in this skirmish.
    tallies: tuple[ev.Tallied, ...] = ()
    at_door: Seat | None = None
    cockpit: tuple[Seat, ...] = ()  # In order of entry.
    intruder: Seat | None = None  # The infiltrator who got in.
    asked: bool = False  # Whoever entered last has had their look.
    outcome: Outcome | None = None

    @property
    def seats(self) -> range:
        return range(1, self.size + 1)

    @property
    def counts(self) -> Counts:
        return COUNTS[self.size]

    @property
    def places(self) -> int:
        """The number of players who pass in this phase."""
        return {Phase.DOUBT: self.counts.doubt, Phase.RELIABLE: RELIABLE}.get(self.phase, 1)

    @property
    def outside(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.seats if seat not in self.cockpit)

    @property
    def pairs(self) -> tuple[tuple[Seat, Seat], ...]:
        """Each looker and target that the cockpit may name."""
        outside = self.outside
        return tuple((looker, target) for looker in outside for target in outside if self.can_look(looker, target))

    @property
    def arrow(self) -> int:
        """The number of seats that the skirmish card's arrow counts. Only the phases of trials have one."""
        return self.arrows[TRIALS.index(self.phase)]

    def clockwise(self, seat: Seat, steps: int = 1) -> Seat:
        """Count seats from one. A step reaches the left neighbour, and minus one the right."""
        return (seat - 1 + steps) % self.size + 1

    def status(self, seat: Seat) -> Status:
        return self.statuses[seat - 1]

    def tiles_left(self, seat: Seat) -> int:
        return TILES - sum(tile.looker == seat for tile in self.tiles)

    def tiles_on(self, seat: Seat, position: Position) -> tuple[Tile, ...]:
        return tuple(tile for tile in self.tiles if tile.target == seat and tile.position is position)

    def can_look(self, looker: Seat, target: Seat) -> bool:
        seen = [tile.target for tile in self.tiles if tile.looker == looker]
        return looker != target and len(seen) < TILES and target not in seen

    @property
    def decision(self) -> Decision | None:
        if self.outcome:
            return None
        if self.look and self.look.position:
            second = self.phase is Phase.NEIGHBOURS and self.tiles_left(self.look.looker) < TILES
            return Decision(self.look.looker, Step.CLAIM, Mode.PRIVATE, continues=second)
        if self.look:
            return Decision(self.look.looker, Step.LOOK, Mode.PUBLIC)
        if self.voters:
            fresh = len(self.voters) == self.size - 1
            return Decision(
                self.voters[0],
                Step.VOTE,
                Mode.SIMULTANEOUS,
                waiting=self.voters,
                debated=fresh,
                unseen=len(self.voters) > 1,
            )
        if self.cockpit:
            return Decision(self.cockpit[-1], Step.ADMIT if self.asked else Step.ASK, Mode.PUBLIC, debated=self.asked)
        return None  # Between two events of one move.

    def after(self, event: Event) -> "Table":
        match event:
            case ev.VoteCast():
                return self._replace(voters=self.voters[1:])
            case ev.Dealt(first):
                return self._replace(first=first, holder=first)
            case ev.PhaseBegan(phase, candidates):
                holder = None if phase is Phase.COCKPIT else self.holder
                return self._replace(phase=phase, untried=candidates, placed=(), holder=holder)
            case ev.SkirmishBegan(holder):
                return self._replace(holder=holder, voters=tuple(self.clockwise(holder, n) for n in self.seats[:-1]))
            case ev.LookCalled(look) | ev.Picked(look):
                return self._replace(look=look, asked=self.phase is Phase.COCKPIT)
            case ev.LookSkipped():
                return self._replace(asked=self.phase is Phase.COCKPIT)
            case ev.Claimed(tile):
                return self._replace(look=None, tiles=(*self.tiles, tile))
            case ev.Tallied(_, holder, _, passed):
                table = self._replace(tallies=(*self.tallies, event))
                if passed:
                    return table
                return table._out((holder,), Status.PUNCHED if self.phase is Phase.DOUBT else Status.NONE)
            case ev.Promoted(seats, status):
                return self._given(seats, status)._replace(placed=self.placed + seats)
            case ev.Dropped(seats):
                return self._out(seats, Status.NONE)
            case ev.Admitted(seat):
                return self._replace(at_door=seat)
            case ev.Entered(seat, team):
                intruder = seat if team is Team.INFILTRATOR else None
                return self._replace(at_door=None, cockpit=(*self.cockpit, seat), intruder=intruder, asked=False)
            case Ended(outcome):
                return self._replace(outcome=outcome)
        return self

    def _out(self, seats: tuple[Seat, ...], status: Status) -> "Table":
        # Whoever is not made captain stays Reliable.
        return self._given(seats, Status.RELIABLE if self.phase is Phase.CAPTAIN else status)

    def _given(self, seats: tuple[Seat, ...], status: Status) -> "Table":
        return self._replace(
            statuses=tuple(status if seat in seats else self.status(seat) for seat in self.seats),
            untried=tuple(seat for seat in self.untried if seat not in seats),
        )


class Secrets(NamedTuple):
    teams: tuple[Team | None, ...]
    faces: tuple[tuple[Team | None, ...], ...]
    votes: tuple[tuple[Seat, Vote], ...] = ()  # In a ballot that is still open.

    @classmethod
    def none(cls, size: int) -> "Secrets":
        return cls((None,) * size, ((None,) * len(POSITIONS),) * size)

    def team(self, seat: Seat) -> Team | None:
        return self.teams[seat - 1]

    def face(self, seat: Seat, position: Position) -> Team | None:
        return self.faces[seat - 1][POSITIONS.index(position)]

    def after(self, event: Event, table: Table) -> "Secrets":
        match event:
            case ev.VoteChosen(voter, vote):
                return self._replace(votes=(*self.votes, (voter, vote)))
            case ev.Tallied():
                return self._replace(votes=())
            case ev.CardsLaid(rows):
                return self._laid(rows)
            case ev.Briefed(teams):
                return self._learn(teams)
            case ev.Entered(seat, team):
                return self._learn(team if other == seat else None for other in table.seats)
            case ev.Saw(target, position, face):
                row = tuple(face if other is position else self.face(target, other) for other in POSITIONS)
                return self._replace(faces=(*self.faces[: target - 1], row, *self.faces[target:]))
        return self

    def _laid(self, rows: tuple[Row, ...]) -> "Secrets":
        return self._replace(teams=tuple(map(team_of, rows)), faces=rows)

    def _learn(self, teams: Iterable[Team | None]) -> "Secrets":
        return self._replace(teams=tuple(old or new for old, new in zip(self.teams, teams, strict=True)))


MaydayView = View[Table, Secrets]
