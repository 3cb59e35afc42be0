"""The count of a vote: which votes turn when. A pause depends only on the votes that have turned before it."""

from collections.abc import Iterable
from itertools import zip_longest
from typing import NamedTuple

from game.core.model import Seat
from game.mayday.events import Tallied
from game.mayday.pieces import Vote
from game.mayday.view import MaydayView
from game.session.snapshot import Snapshot

Ballot = tuple[Seat, Vote]

# Seconds: for the voters to line up, for a vote to turn and join its camp, and before a last vote that decides.
GATHERING = 0.4
TURNING = 0.4
SUSPENSE = 0.9


class Turn(NamedTuple):
    """Votes that turn together, from `start` seconds into the count."""

    start: float
    votes: tuple[Ballot, ...]

    @property
    def end(self) -> float:
        return self.start + TURNING


def turns(tally: Tallied, snapshot: Snapshot[MaydayView]) -> list[Turn]:
    """Turn the secret votes singly, from each camp in turn, so that the race stays open for as long as it can.

    Hands that the room has seen go first, together. Votes that can change nothing turn with the one that decides.
    """
    tie = snapshot.view.table.tie
    seen = () if snapshot.secret_ballot else snapshot.humans
    turned = [ballot for ballot in tally.votes if ballot[0] in seen]
    found = [Turn(GATHERING, tuple(turned))] if turned else []
    waiting = _alternating([ballot for ballot in tally.votes if ballot not in turned], tie)
    while waiting:
        start = found[-1].end if found else GATHERING
        if decider(tally, turned, tie):
            start += SUSPENSE
        votes = waiting[:] if _settled(tally, [*turned, waiting[0]], tie) else waiting[:1]
        found.append(Turn(start, tuple(votes)))
        turned += votes
        del waiting[: len(votes)]
    return found


def decider(tally: Tallied, turned: list[Ballot], tie: Vote) -> Seat | None:
    """Give the only voter left, if the result hangs on their vote."""
    waiting = [seat for seat, vote in tally.votes if (seat, vote) not in turned]
    return waiting[0] if len(waiting) == 1 and not _settled(tally, turned, tie) else None


def count(ballots: Iterable[Ballot], vote: Vote) -> int:
    return sum(cast is vote for _, cast in ballots)


def _settled(tally: Tallied, turned: list[Ballot], tie: Vote) -> bool:
    return any(2 * count(turned, vote) + (vote is tie) > len(tally.votes) for vote in Vote)


def _alternating(ballots: list[Ballot], tie: Vote) -> list[Ballot]:
    """Start with the camp that loses a tie, since it needs more votes."""
    needier = [ballot for ballot in ballots if ballot[1] is not tie]
    other = [ballot for ballot in ballots if ballot[1] is tie]
    return [ballot for pair in zip_longest(needier, other) for ballot in pair if ballot]
