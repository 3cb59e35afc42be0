"""The looks at secrets that one copy of a game must hear of from another."""

from collections import Counter
from collections.abc import Iterator
from functools import reduce
from itertools import takewhile

from game.core.match import Match
from game.core.model import Mode, Peeked, Seat
from game.core.setup import Voting


def looks_in(match: Match) -> Counter[Peeked]:
    return Counter(aside for _, aside in match.asides if isinstance(aside, Peeked))


def looks_due(match: Match, other: Match) -> Counter[Peeked]:
    """Count the looks that a match must have on record, given what has happened in another copy of it.

    They are the other's own, and one for each seat whose secrets came out in moves that only the other has.
    """
    shared = shared_moves(match, other)
    humans = sum(not player.bot for player in match.setup.players)
    if shared == len(other.moves) or humans < 2:
        return looks_in(other)
    shown = set(_shown_since(other, shared))
    return looks_in(other) + Counter(Peeked(seat) for seat in sorted(shown) if _has_secrets(other, seat, shared))


def shared_moves(match: Match, other: Match) -> int:
    """Count the moves with which both begin."""
    pairs = zip(match.moves, other.moves, strict=False)
    return len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))


def _shown_since(match: Match, made: int) -> Iterator[Seat]:
    """Go through the later moves. A secret one showed its own seat's secrets, and a reveal may show any other's."""
    position = reduce(Match.play, match.moves[:made], Match.begin(match.rules, match.setup))
    for move in match.moves[made:]:
        decision = position.decision
        assert decision
        position = position.play(move)
        by_ballot = decision.mode is Mode.SIMULTANEOUS and match.setup.voting is Voting.BALLOT
        if (decision.mode is Mode.PRIVATE or by_ballot) and not match.setup.players[decision.seat - 1].bot:
            yield decision.seat
        if match.rules.reveals(move):
            yield from (seat for seat in match.seats if seat != decision.seat)


def _has_secrets(match: Match, seat: Seat, made: int) -> bool:
    return any(number <= made and event.audience is not None for number, event in match.events(seat))
