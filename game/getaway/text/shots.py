"""Which shot the table shows: the board, or one of the close-ups that grow out of it."""

from enum import Enum, auto

from game.core.model import Ended
from game.getaway import events as ev
from game.getaway.pieces import NEGOTIATOR, TURNS, escapes
from game.getaway.text.recent import just_caught
from game.getaway.view import GetawayView, Step
from game.session.snapshot import Snapshot


class Shot(Enum):
    BOARD = auto()
    FACE_OFF = auto()  # The two faces, across the offer.
    HAND = auto()  # The same, while a lone negotiator makes the offer.
    HOTEL = auto()
    OUTBURST = auto()


def shot_before(snapshot: Snapshot[GetawayView]) -> Shot:
    return _shot(snapshot.before, snapshot)


def shot_during(snapshot: Snapshot[GetawayView]) -> Shot:
    """Give the shot in which the snapshot's event plays, or in which the table rests."""
    if isinstance(snapshot.event, ev.Outburst):
        return Shot.OUTBURST
    return shot_after(snapshot) if isinstance(snapshot.event, ev.Offered) else shot_before(snapshot)


def shot_after(snapshot: Snapshot[GetawayView]) -> Shot:
    """Give the shot that the snapshot's event leads to. The ending is a screen of its own."""
    return shot_before(snapshot) if isinstance(snapshot.event, Ended) else _shot(snapshot.view, snapshot)


def _shot(view: GetawayView, snapshot: Snapshot[GetawayView]) -> Shot:
    table = view.table
    if table.outcome:
        return Shot.BOARD
    if table.shown:
        return Shot.OUTBURST
    step = table.decision.kind if table.decision else None
    if table.found or step in (Step.LIGHT, Step.CAMERA):
        return Shot.HOTEL
    # Between the last events of an offer, the table's decision is not yet the real one.
    unfinished = table.slots or any(laid.lie for laid in table.opened) or escapes(table.loot)
    if unfinished or step == Step.WINDOW:
        return Shot.FACE_OFF
    if step == Step.RAID and table.turn < TURNS:
        return Shot.HOTEL
    if step != Step.OFFER:
        return Shot.BOARD
    if snapshot.lone and NEGOTIATOR in snapshot.humans:
        return Shot.HAND
    if table.offers and snapshot.player(NEGOTIATOR).bot:  # Its next offer comes too soon for a trip to the board.
        return Shot.FACE_OFF
    return Shot.FACE_OFF if just_caught(view) else Shot.BOARD  # A lie stays up, for the room to enjoy.
