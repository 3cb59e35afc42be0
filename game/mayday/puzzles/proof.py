"""Proves who the infiltrators are, in steps that a person would take."""

from collections.abc import Iterator, Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple

from game.core.model import Seat
from game.mayday.pieces import COUNTS, Team, Tile
from game.mayday.puzzles.clues import OTHER, Clue

Teams = Mapping[Seat, Team]
Finding = tuple[Seat, Team]
_Live = tuple[Clue, tuple[Finding, ...]]  # A clue that is not yet explained, and the ways that it has left.


class Reason(StrEnum):
    GIVEN = "given"  # The viewer, and whoever is in the cockpit, is honest.
    CLUE = "clue"  # A clue has one way left.
    COUNT = "count"  # One team is full, so the rest are of the other.
    GROUPS = "groups"  # Clues with no suspect in common account for every infiltrator still to be found.
    SUPPOSE = "suppose"
    BROKEN_CLUE = "broken_clue"  # A clue has no way left.
    TOO_MANY = "too_many"  # Clues with no suspect in common need more infiltrators than there are.
    REFUTED = "refuted"  # What was supposed led to one of the last two.
    ANSWER = "answer"


class Group(NamedTuple):
    """A clue, and the seats of which it makes at least one an infiltrator."""

    clue: Clue
    suspects: tuple[Seat, ...]


class Step(NamedTuple):
    reason: Reason
    finds: tuple[Finding, ...] = ()
    uses: tuple[Seat, ...] = ()  # The seats whose teams it takes as known.
    clue: Clue | None = None
    groups: tuple[Group, ...] = ()
    supposing: Finding | None = None  # It holds only if this does.

    @property
    def tiles(self) -> tuple[Tile, ...]:
        used = [self.clue] if self.clue else [group.clue for group in self.groups]
        return tuple(tile for clue in used for tile in clue.tiles)


def prove(clues: Sequence[Clue], size: int, honest: Sequence[Seat]) -> tuple[Step, ...] | None:
    """Prove the team from the seats that are known to be `honest`. None if one supposition at a time is not enough."""
    prover = _Prover(clues, size)
    given = Step(Reason.GIVEN, _all(honest, Team.HONEST))
    steps, known = prover.follow(dict(given.finds))
    while len(known) < size:
        trials = list(prover.refutations(known))
        if not trials:
            return None
        # The one that settles the most, and of those the shortest.
        outcomes = [(trial, *prover.follow({**known, **dict(trial[-1].finds)})) for trial in trials]
        trial, following, known = max(outcomes, key=lambda each: (len(each[2]), -len(each[0]) - len(each[1])))
        steps += [*trial, *following]
    gang = _of(known, Team.INFILTRATOR)
    answer = Step(Reason.ANSWER, tuple(sorted(known.items())), uses=gang)
    return (given, *_needed([*steps, answer]))


def known_after(steps: Sequence[Step]) -> tuple[Teams, Teams]:
    """Give what the steps have proved, and what follows only from a supposition that is still open."""
    proved = {seat: team for step in steps if not step.supposing for seat, team in step.finds}
    open_now = steps[-1].supposing if steps else None
    supposed = {seat: team for step in steps if open_now and step.supposing == open_now for seat, team in step.finds}
    return proved, supposed


class _Prover:
    def __init__(self, clues: Sequence[Clue], size: int) -> None:
        self._clues = clues
        self._seats = range(1, size + 1)
        self._places = {Team.INFILTRATOR: COUNTS[size].infiltrators, Team.HONEST: COUNTS[size].honest}

    def follow(self, start: Teams) -> tuple[list[Step], Teams]:
        """Take every step that needs no supposition. A last step that finds nothing is a contradiction."""
        known = dict(start)
        steps = []
        live = [(clue, clue.ways) for clue in self._clues]
        while True:
            live = _narrowed(live, known)
            step = self._count(known) or _last_way(live, known) or self._groups(live, known)
            if not step:
                break
            steps.append(step)
            if not step.finds:
                break
            known.update(step.finds)
        return steps, known

    def refutations(self, known: Teams) -> Iterator[list[Step]]:
        """Try each open seat on each team, and give every trial that ends in a contradiction."""
        for guess in ((seat, team) for seat in self._open(known) for team in Team):
            seat, team = guess
            steps, _ = self.follow({**known, seat: team})
            if steps and not steps[-1].finds:
                trial = [Step(Reason.SUPPOSE, (guess,)), *_needed(steps)]
                uses = sorted({used for step in trial for used in step.uses if used in known})
                verdict = Step(Reason.REFUTED, ((seat, OTHER[team]),), tuple(uses))
                yield [*(step._replace(supposing=guess) for step in trial), verdict]

    def _open(self, known: Teams) -> list[Seat]:
        return [seat for seat in self._seats if seat not in known]

    def _count(self, known: Teams) -> Step | None:
        for team, places in self._places.items():
            if len(found := _of(known, team)) == places and (rest := self._open(known)):
                return Step(Reason.COUNT, _all(rest, OTHER[team]), found)
        return None

    def _groups(self, live: Sequence[_Live], known: Teams) -> Step | None:
        groups: dict[tuple[Seat, ...], Group] = {}
        for clue, ways in live:
            if ways[-1][1] is Team.INFILTRATOR:  # Only a row's owner, who comes last, can have to be honest.
                suspects = tuple(sorted([seat for seat, _ in ways]))
                groups.setdefault(suspects, Group(clue, suspects))
        smallest_first = sorted(groups.values(), key=lambda group: len(group.suspects))
        found = _of(known, Team.INFILTRATOR)
        left = self._places[Team.INFILTRATOR] - len(found)
        for count in (left + 1, left) if live else ():
            for some, cleared in _apart(smallest_first, count, frozenset(self._open(known))):
                uses = (*found, *(seat for group in some for seat, _ in group.clue.ways if seat in known))
                if count > left:
                    return Step(Reason.TOO_MANY, uses=uses, groups=some)
                if cleared:
                    return Step(Reason.GROUPS, _all(sorted(cleared), Team.HONEST), uses, groups=some)
        return None


def _narrowed(live: Sequence[_Live], known: Teams) -> list[_Live]:
    """Drop the clues that are explained, and from the others the ways that are shut."""
    facts = set(known.items())
    return [
        (clue, tuple([way for way in ways if way[0] not in known])) for clue, ways in live if facts.isdisjoint(ways)
    ]


def _last_way(live: Sequence[_Live], known: Teams) -> Step | None:
    tightest = min(live, key=lambda each: len(each[1]), default=None)
    if not tightest or len(tightest[1]) > 1:
        return None
    clue, ways = tightest
    uses = tuple(seat for seat, _ in clue.ways if seat in known)
    return Step(Reason.CLUE if ways else Reason.BROKEN_CLUE, ways, uses, clue=clue)


def _apart(
    groups: Sequence[Group], count: int, seats: frozenset[Seat]
) -> Iterator[tuple[tuple[Group, ...], frozenset[Seat]]]:
    """Give each choice of that many groups among the seats with no suspect in common, and the seats left over."""
    if not count:
        yield (), seats
    elif len(seats) >= 2 * count:
        for index, group in enumerate(groups):
            if seats.issuperset(group.suspects):
                for others, rest in _apart(groups[index + 1 :], count - 1, seats.difference(group.suspects)):
                    yield (group, *others), rest


def _needed(steps: Sequence[Step]) -> list[Step]:
    """Leave out the steps that the last one does not rest on."""
    *earlier, last = steps
    kept = [last]
    wanted = set(last.uses)
    for step in reversed(earlier):
        if step.supposing:
            seat, team = step.supposing
            if any(later.finds == ((seat, OTHER[team]),) for later in kept if later.reason is Reason.REFUTED):
                kept.append(step)
        elif any(seat in wanted for seat, _ in step.finds):
            kept.append(step)
            wanted.update(step.uses)
    return kept[::-1]


def _of(known: Teams, team: Team) -> tuple[Seat, ...]:
    return tuple(sorted(seat for seat in known if known[seat] is team))


def _all(seats: Sequence[Seat], team: Team) -> tuple[Finding, ...]:
    return tuple((seat, team) for seat in seats)
