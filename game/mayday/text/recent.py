"""What a view's latest events leave in sight."""

from collections.abc import Collection
from itertools import takewhile

from game.core.model import Aside, Corrected, Event, Hinted, Peeked, Remark, Resigned, Seat, Substituted
from game.mayday import events as ev
from game.mayday.pieces import Phase
from game.mayday.view import MaydayView, Table
from game.session.snapshot import Snapshot


def latest(view: MaydayView) -> Event | None:
    """Give the last public event of the game itself, or the taking back of one."""
    public = (event for event in reversed(view.events) if event.audience is None)
    return next((event for event in public if not isinstance(event, Aside) or isinstance(event, Corrected)), None)


def result(view: MaydayView) -> list[Event]:
    """List the last tally and all that has followed it, until the next skirmish or entry begins."""
    return _since_tally(view, (ev.SkirmishBegan, ev.Entered))


def tally(view: MaydayView) -> ev.Tallied | None:
    """Give the tally that is still the news. It is until the next move, so the table needs no rest for it."""
    return view.table.tallies[-1] if _since_tally(view, (ev.Picked, ev.VoteCast, ev.Entered)) else None


def face_up(view: MaydayView) -> ev.Tallied | None:
    """Give the tally whose votes lie face up. They are cleared before the next trial."""
    return view.table.tallies[-1] if result(view) else None


def _since_tally(view: MaydayView, enders: tuple[type[Event], ...]) -> list[Event]:
    for index in range(len(view.events) - 1, -1, -1):
        if isinstance(view.events[index], ev.Tallied):
            return list(view.events[index:])
        if isinstance(view.events[index], enders):
            break
    return []


def asides(view: MaydayView) -> list[tuple[Seat, Event]]:
    """List each seat's last remark, and its last other aside, since the last move. The oldest comes first."""
    last: dict[tuple[Seat, bool], Event] = {}
    for event in takewhile(lambda event: isinstance(event, Aside), reversed(view.events)):
        if isinstance(event, Remark):
            last.setdefault((event.speaker, True), event)
        elif isinstance(event, Peeked | Hinted | Substituted | Resigned):
            last.setdefault((event.seat, False), event)
    return [(seat, event) for (seat, _), event in reversed(last.items())]


def cast(view: MaydayView, answered: Collection[Seat] = ()) -> list[Seat]:
    """List whose votes lie covered. `answered` holds the early voters, who are in no view yet."""
    table = view.table
    if table.phase in (Phase.NEIGHBOURS, Phase.COCKPIT) or result(view):
        return []
    if not table.voters and not isinstance(latest(view), ev.VoteCast):
        return []
    return [seat for seat in table.seats if seat != table.holder and (seat not in table.voters or seat in answered)]


def awaited(snapshot: Snapshot[MaydayView], view: MaydayView) -> list[Seat]:
    """List the people whose votes the table waits for, once one is cast or they are asked on their own screens."""
    covered = cast(view, snapshot.answered)
    by_phone = any(seat in snapshot.own_screens for seat in snapshot.asked)
    if not covered and (not by_phone or view.table.look or tally(view)):
        return []
    return [seat for seat in snapshot.asked if seat in view.table.voters and seat not in covered]


def last_door(table: Table) -> bool:
    """Tell whether the next entry ends the game, whoever makes it."""
    return len(table.cockpit) == table.counts.honest - 1


def decided(table: Table) -> bool:
    """Tell whether the deciding entry has been shown, which is a moment before the table has its outcome."""
    return table.intruder is not None or len(table.cockpit) == table.counts.honest
