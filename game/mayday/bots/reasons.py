"""The cases that a speaker can truthfully make from what lies on the table."""

from collections.abc import Iterator, Mapping
from enum import StrEnum
from typing import NamedTuple

from game.core.model import Seat, Stance
from game.mayday.deduction.odds import Odds
from game.mayday.deduction.votes import Race
from game.mayday.pieces import POSITIONS, Team, Tile, Vote
from game.mayday.view import Table


class Reason(StrEnum):
    # For or against.
    PROVEN = "proven"
    TWO_MARKS = "two_marks"
    MY_TILE = "my_tile"
    TILE = "tile"
    RIVAL = "rival"
    # Against.
    DISPUTES_ME = "disputes_me"
    DISPUTED = "disputed"
    THREE_ALIKE = "three_alike"
    FRAMED_ME = "framed_me"
    FRAMED_CREW = "framed_crew"
    PUNCHED_CREW = "punched_crew"
    SHIELDED = "shielded"
    WORST = "worst"
    UNSURE = "unsure"
    # For.
    AGREES_WITH_ME = "agrees_with_me"
    CONFIRMED = "confirmed"
    BACKED_CREW = "backed_crew"
    BEST = "best"
    LIKELY = "likely"
    # What changed the speaker's mind.
    TURNED_BY_LOOK = "turned_by_look"
    TURNED_BY_TILE = "turned_by_tile"
    TURNED_BY_VOTES = "turned_by_votes"
    TURNED_BY_ENTRY = "turned_by_entry"
    TURNED_BY_TALK = "turned_by_talk"
    TURNED_BY_FIELD = "turned_by_field"  # No one fact: how the player compares with the others in the running.


TURNS = tuple(reason for reason in Reason if reason.startswith("turned_by"))


class Case(NamedTuple):
    stance: Stance
    target: Seat
    reason: Reason
    about: Seat | None = None


_Trust = Mapping[Seat, float]
_Grounds = Iterator[tuple[Reason, Seat | None]]


def cases(speaker: Seat, table: Table, race: Race | None, trust: _Trust, possible: Odds) -> Iterator[Case]:
    """Yield at least one case on each other player outside the cockpit. `trust` supposes the speaker honest."""
    for target in table.outside:
        if target != speaker:
            # The word on the holder matches the vote that the evidence calls for.
            likes = race.margin(trust) >= 0 if race and target == race.holder else trust[target] > 0.5
            yield from cases_on(speaker, target, Stance.VOUCH if likes else Stance.ACCUSE, table, race, trust, possible)


def cases_on(
    speaker: Seat, target: Seat, stance: Stance, table: Table, race: Race | None, trust: _Trust, possible: Odds
) -> list[Case]:
    """List the cases for taking that stance on one player. There is always at least one."""
    likes = stance is Stance.VOUCH
    grounds = [
        *_marks(speaker, target, table, trust, likes),
        *(_for if likes else _against)(speaker, target, table, trust),
    ]
    gangs = [gang for gang in possible if speaker not in gang]
    if gangs and all((target in gang) is not likes for gang in gangs):
        grounds.append((Reason.PROVEN, None))
    if race and target == race.holder:
        rivals = [seat for seat in race.rivals if seat != speaker]
        grounds += [(Reason.RIVAL, seat) for seat in rivals if _leads(trust[target] - trust[seat], likes)]
    if all(_leads(trust[target] - trust[seat], likes) for seat in table.outside if seat not in (speaker, target)):
        grounds.append((Reason.BEST if likes else Reason.WORST, None))
    grounds.append((Reason.LIKELY if likes else Reason.UNSURE, None))
    return [Case(stance, target, reason, about) for reason, about in dict.fromkeys(grounds)]


def _leads(gap: float, likes: bool) -> bool:
    return (gap if likes else -gap) > 0.02


def _marks(speaker: Seat, target: Seat, table: Table, trust: _Trust, likes: bool) -> _Grounds:
    """Yield the grounds that lie in the tiles on the target's cards."""
    face = Team.HONEST if likes else Team.INFILTRATOR
    tiles = [tile for tile in table.tiles if tile.target == target and tile.claim is face]
    if len({tile.position for tile in tiles}) == 2:
        yield Reason.TWO_MARKS, None
    for tile in tiles:
        if tile.looker == speaker:
            yield Reason.MY_TILE, None
        elif trust[tile.looker] > 0.5:
            yield Reason.TILE, tile.looker


def _against(speaker: Seat, target: Seat, table: Table, trust: _Trust) -> _Grounds:
    for tile in _placed_by(target, table):
        for other in table.tiles_on(tile.target, tile.position):
            if other.claim is not tile.claim and other.looker == speaker:
                yield Reason.DISPUTES_ME, None
            elif other.claim is not tile.claim and trust[other.looker] > trust[target]:
                yield Reason.DISPUTED, other.looker
        alike = {other.position for other in table.tiles if (other.target, other.claim) == (tile.target, tile.claim)}
        if len(alike) == len(POSITIONS) and tile.target != speaker:
            yield Reason.THREE_ALIKE, tile.target
        if len(alike) == 2 and tile.claim is Team.INFILTRATOR:
            if tile.target == speaker:
                yield Reason.FRAMED_ME, None
            elif tile.target in table.cockpit:
                yield Reason.FRAMED_CREW, tile.target
    yield from (
        (Reason.PUNCHED_CREW, seat)
        for seat in _voted(target, Vote.PUNCH, table)
        if seat in table.cockpit and seat != speaker
    )
    yield from (
        (Reason.SHIELDED, seat)
        for seat in _voted(target, Vote.PROTECT, table)
        if trust[seat] < 0.35 and seat != speaker
    )


def _for(speaker: Seat, target: Seat, table: Table, trust: _Trust) -> _Grounds:
    for tile in _placed_by(target, table):
        for other in table.tiles_on(tile.target, tile.position):
            if other.claim is tile.claim and other.looker == speaker:
                yield Reason.AGREES_WITH_ME, None
            elif other.claim is tile.claim and other.looker != target and trust[other.looker] > 0.5:
                yield Reason.CONFIRMED, other.looker
    yield from (
        (Reason.BACKED_CREW, seat)
        for seat in _voted(target, Vote.PROTECT, table)
        if seat in table.cockpit and seat != speaker
    )


def _placed_by(looker: Seat, table: Table) -> list[Tile]:
    return [tile for tile in table.tiles if tile.looker == looker]


def _voted(voter: Seat, vote: Vote, table: Table) -> list[Seat]:
    """List the players on whom the voter's latest vote was this one."""
    latest = {tally.holder: cast for tally in table.tallies for seat, cast in tally.votes if seat == voter}
    return [holder for holder, cast in latest.items() if cast is vote]
