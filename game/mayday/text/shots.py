"""Which shot shows a moment, and who is its subject."""

from enum import Enum, auto

from game.core.model import Ended, Event, Seat
from game.mayday import events as ev
from game.mayday.pieces import TRIALS, Phase
from game.mayday.text import reactions, recent, unmasking
from game.mayday.view import MaydayView, Table
from game.session.snapshot import Snapshot


class Shot(Enum):
    BOARD = auto()
    ROLE = auto()
    NEIGHBOURS = auto()
    TRIAL = auto()  # Or a look that the cockpit has ordered.
    VOTE = auto()
    DOOR = auto()
    COCKPIT = auto()
    UNMASKING = auto()


def reveal(snapshot: Snapshot[MaydayView]) -> Shot | None:
    """Give the shot of a reveal, which plays in close-up even for those who have asked for the board."""
    view = snapshot.view
    match snapshot.event:
        case ev.Tallied():
            return Shot.VOTE
        case ev.Entered():
            return Shot.DOOR
        case Ended():
            return Shot.UNMASKING
        case ev.Claimed() if reactions.caught(snapshot):
            return Shot.TRIAL
    briefed = isinstance(view.viewer, int) and view.known.team(view.viewer)
    return Shot.ROLE if briefed and not view.table.first and not snapshot.replay else None


def shown_event(snapshot: Snapshot[MaydayView]) -> Event | None:
    """Give the event that is playing or, since a replay rests after each, the one that it has stopped at."""
    return snapshot.event or (recent.latest(snapshot.view) if snapshot.replay else None)


def close_up(snapshot: Snapshot[MaydayView]) -> Shot:
    """Give the shot for all other moments. Phases open, and places are handed out, on the board."""
    table = snapshot.view.table
    event = shown_event(snapshot)
    match event:
        case ev.Dealt() | ev.PhaseBegan() | ev.Dropped() | ev.Promoted(unopposed=True):
            return Shot.BOARD
        case ev.Tallied() | ev.Promoted():
            return Shot.VOTE
        case ev.Entered():
            return Shot.DOOR
        case Ended() if not unmasking.unmasked(snapshot):  # A replay through one player's eyes.
            return Shot.BOARD
    if table.outcome or recent.decided(table):
        return Shot.UNMASKING
    if table.at_door:
        return Shot.DOOR
    if table.phase is Phase.NEIGHBOURS:
        begun = table.tiles or (table.look and not snapshot.replay)  # A replay opens on all the cards.
        return Shot.NEIGHBOURS if begun else Shot.BOARD
    if table.look or (table.phase in TRIALS and table.holder) or isinstance(event, ev.Claimed):
        return Shot.TRIAL
    return Shot.COCKPIT if table.cockpit else Shot.BOARD


def on_the_spot(table: Table) -> Seat | None:
    """Give the player whom the table is watching."""
    if table.phase is Phase.NEIGHBOURS:
        return table.look.looker if table.look else None
    if table.look:
        return table.look.target
    return table.at_door or table.holder or next(reversed(table.cockpit), None)


def examined(table: Table) -> Seat:
    """Give the player whose cards a trial, or the cockpit's look, is about."""
    return table.look.target if table.look else table.holder or table.tiles[-1].target


def neighbour_looker(snapshot: Snapshot[MaydayView]) -> Seat:
    """Give the player whose tiles on their neighbours are the news or, before there are any, who looks first."""
    table = snapshot.view.table
    if table.tiles:
        return table.tiles[-1].looker
    assert table.look
    return table.look.looker
