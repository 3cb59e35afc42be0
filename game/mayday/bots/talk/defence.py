"""What a player can truthfully cite from the table in their own defence."""

from collections.abc import Iterator
from enum import StrEnum

from game.core.model import Remark, Seat
from game.mayday.bots.talk.story import believed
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
    MY_WORD = "my_word"
    # To another player's face.
    DENIAL = "denial"
    AGAIN = "again"
    STAND_BY = "stand_by"  # Of a tile that clashes with one placed by someone in the cockpit.
    GRATEFUL = "grateful"
    # In place of a sentence that has been said before.
    GESTURE = "gesture"


# The reason of each remark in a speaker's own defence.
DEFENCES = {f"{occasion}_{plea}": (occasion, plea) for occasion in Occasion for plea in Plea}


def defence(speaker: Seat, occasion: Occasion, plea: Plea, about: Seat | None = None) -> Remark:
    return Remark.neutral(speaker, f"{occasion}_{plea}", about)


def pleas(speaker: Seat, table: Table, possible: Odds) -> Iterator[tuple[Plea, Seat | None]]:
    """Yield at least one plea, each with the player that it cites. `possible` holds the teams that logic allows."""
    if speaker in table.cockpit:
        yield Plea.INSIDE, None
        return
    yield Plea.MY_WORD, None
    credible = believed(speaker, table.tiles)
    if not any(speaker in gang for gang in possible):
        yield Plea.PROVEN, None
    on_me = [tile for tile in table.tiles if tile.target == speaker]
    cards = {face: {tile.position for tile in on_me if tile.claim is face} for face in Team}
    yield (Plea.NO_MARK, Plea.ONE_MARK, Plea.FRAMED, Plea.FRAMED)[len(cards[Team.INFILTRATOR])], None
    kind = [tile for tile in credible if tile.target == speaker and tile.claim is Team.HONEST]
    if len(cards[Team.HONEST]) == len({tile.position for tile in kind}) == 2:
        yield Plea.TWO_MARKS, None
    yield from ((Plea.TILE, tile.looker) for tile in kind)
    for mine in table.tiles:
        if mine.looker == speaker:
            for other in table.tiles_on(mine.target, mine.position):
                if other.looker != speaker and other in credible:
                    yield Plea.CONFIRMED, other.looker
    for tally in table.tallies:
        if tally.holder in table.cockpit and (speaker, Vote.PROTECT) in tally.votes:
            yield Plea.BACKED_CREW, tally.holder
