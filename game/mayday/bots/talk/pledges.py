"""What bots have said about other players, and which of those words bind their next vote or admission.

Infiltrators keep their word too: if only they broke it, one broken word would unmask them.
"""

from collections.abc import Sequence
from typing import NamedTuple

from game.core.model import Event, Remark, Seat, Stance
from game.mayday import events as ev
from game.mayday.pieces import Vote
from game.mayday.view import Table

VOTE_FOR = {Stance.VOUCH: Vote.PROTECT, Stance.ACCUSE: Vote.PUNCH}


class Opinion(NamedTuple):
    """A bot's latest word on one player."""

    stance: Stance
    said_at: int  # Its index among the events.
    binding: bool  # The speaker has not voted or admitted anyone since.


def opinions(speaker: Seat, events: Sequence[Event]) -> dict[Seat, Opinion]:
    """Return the speaker's latest word on each other player, newest first. A person's words give no reason, and are
    left out."""
    found: dict[Seat, Opinion] = {}
    binding = True
    for index in range(len(events) - 1, -1, -1):
        event = events[index]
        if type(event) is Remark:
            if event.reason and event.speaker == speaker != event.target:
                found.setdefault(event.target, Opinion(event.stance, index, binding))
        elif (type(event) is ev.VoteCast and event.voter == speaker) or (
            type(event) is ev.Admitted and event.by == speaker
        ):
            binding = False
    return found


def pledged_vote(voter: Seat, table: Table, events: Sequence[Event]) -> Vote | None:
    """Return the vote that the voter's words call for in the open ballot, if any. It stays the same once cast, so
    infiltrators who vote later work out the same plan."""
    assert table.holder
    if voter not in table.voters:
        cast = max(index for index, event in enumerate(events) if type(event) is ev.VoteCast and event.voter == voter)
        events = events[:cast]
    opinion = opinions(voter, events).get(table.holder)
    return VOTE_FOR[opinion.stance] if opinion and opinion.binding else None


def favourite(speaker: Seat, table: Table, events: Sequence[Event]) -> tuple[Seat, Opinion] | None:
    """Return the player outside the cockpit for whom the speaker last vouched, while that word binds."""
    for seat, opinion in opinions(speaker, events).items():
        if opinion.binding and opinion.stance is Stance.VOUCH and seat not in table.cockpit:
            return seat, opinion
    return None


def pledged_admission(speaker: Seat, table: Table, events: Sequence[Event]) -> Seat | None:
    """Return the player whom the speaker has announced in this debate that it will admit."""
    named = favourite(speaker, table, events)
    return named[0] if named and named[1].said_at >= debate_start(events) else None


def debate_start(events: Sequence[Event]) -> int:
    """Return the index just past the latest tile, tally or cockpit reveal."""
    evidence = (ev.Claimed, ev.Tallied, ev.Entered)
    return next((index for index in range(len(events), 0, -1) if type(events[index - 1]) in evidence), 0)
