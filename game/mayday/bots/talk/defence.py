"""What a player can truthfully cite from the table in their own defence."""

from collections.abc import Iterator
from enum import StrEnum

from game.core.model import Seat
from game.mayday.deduction.odds import Odds
from game.mayday.pieces import Team, Vote
from game.mayday.view import Table


class Occasion(StrEnum):
    TRIAL = "trial"
    ACCUSED = "accused"
    THANKS = "thanks"


class Plea(StrEnum):
    INSIDE = "inside"
    PROVEN = "proven"
    TWO_MARKS = "two_marks"
    TILE = "tile"
    CONFIRMED = "confirmed"
    BACKED_CREW = "backed_crew"
    NO_MARK = "no_mark"
    ONE_MARK = "one_mark"
    FRAMED = "framed"


def pleas(speaker: Seat, table: Table, possible: Odds) -> Iterator[tuple[Plea, Seat | None]]:
    """Yield at least one plea, each with the player that it cites. `possible` holds the teams that logic allows."""
    if speaker in table.cockpit:
        yield Plea.INSIDE, None
        return
    if not any(speaker in gang for gang in possible):
        yield Plea.PROVEN, None
    on_me = [tile for tile in table.tiles if tile.target == speaker]
    cards = {face: {tile.position for tile in on_me if tile.claim is face} for face in Team}
    yield (Plea.NO_MARK, Plea.ONE_MARK, Plea.FRAMED, Plea.FRAMED)[len(cards[Team.INFILTRATOR])], None
    if len(cards[Team.HONEST]) == 2:
        yield Plea.TWO_MARKS, None
    yield from ((Plea.TILE, tile.looker) for tile in on_me if tile.claim is Team.HONEST)
    for mine in table.tiles:
        if mine.looker == speaker:
            for other in table.tiles_on(mine.target, mine.position):
                if other.looker != speaker and other.claim is mine.claim:
                    yield Plea.CONFIRMED, other.looker
    for tally in table.tallies:
        if tally.holder in table.cockpit and (speaker, Vote.PROTECT) in tally.votes:
            yield Plea.BACKED_CREW, tally.holder
