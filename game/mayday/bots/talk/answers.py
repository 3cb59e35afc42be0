"""What a bot can answer about its tiles and votes. All of it is public, so no answer gives a team away."""

from collections.abc import Iterator, Sequence
from enum import StrEnum

from game.core.model import Event, Remark, Seat
from game.mayday import events as ev
from game.mayday.bots.talk.story import believed, liars
from game.mayday.deduction.reading import Reading, read_events
from game.mayday.pieces import Team, Tile, Vote


class Topic(StrEnum):
    """What a person can ask a bot."""

    SUSPECT = "suspect"
    VOTE = "vote"
    SEEN = "seen"


class Motive(StrEnum):
    """Why a bot voted as it did."""

    PROOF = "proof"
    MY_TILE = "my_tile"
    TILES = "tiles"
    FIELD = "field"
    HUNCH = "hunch"


NO_LOOK = "no_look"
NO_VOTE = "no_vote"
SHRUG = "shrug"


def sighting(tile: Tile) -> Remark:
    return Remark.neutral(tile.looker, f"saw_{tile.claim}", tile.target)


def what_it_saw(seat: Seat, tiles: Sequence[Tile]) -> list[Remark]:
    """List the answers, newest tile first. The last is a gesture, which may be repeated."""
    mine = [tile for tile in reversed(tiles) if tile.looker == seat]
    if not mine:
        return [Remark.neutral(seat, NO_LOOK), Remark.neutral(seat, SHRUG)]
    return [*map(sighting, mine), Remark.neutral(seat, f"taps_{mine[0].claim}", mine[0].target)]


def why_it_voted(seat: Seat, public: Sequence[Event], reading: Reading) -> list[Remark]:
    """List the answers on its last vote that has been turned over, best first. The last is a gesture."""
    shrug = Remark.neutral(seat, SHRUG)
    for index in range(len(public) - 1, -1, -1):
        tally = public[index]
        if isinstance(tally, ev.Tallied) and (vote := dict(tally.votes).get(seat)):
            before = public[:index]
            margin = read_events(before, reading.size, reading.belief.model).margins[seat]
            tiles = [event.tile for event in before if isinstance(event, ev.Claimed)]
            motives = _motives(seat, tally.holder, vote, margin=margin, tiles=tiles)
            return [*(Remark.neutral(seat, f"{vote}_{motive}", tally.holder) for motive in motives), shrug]
    return [Remark.neutral(seat, NO_VOTE), shrug]


def _motives(seat: Seat, holder: Seat, vote: Vote, margin: float, tiles: Sequence[Tile]) -> Iterator[Motive]:
    """Yield at least one motive that fits the table as it was at the vote."""
    if holder in liars(seat, tiles):
        margin = -1
    support = margin if vote is Vote.PROTECT else -margin
    face = Team.HONEST if vote is Vote.PROTECT else Team.INFILTRATOR
    lookers = {tile.looker for tile in believed(seat, tiles) if tile.target == holder and tile.claim is face}
    if support == 1:
        yield Motive.PROOF
    if support > -1 and seat in lookers:
        yield Motive.MY_TILE
    if support > -1 and len(lookers - {seat}) > 1:
        yield Motive.TILES
    yield Motive.FIELD if support > 0 else Motive.HUNCH
