"""What a view's latest events leave in sight."""

from itertools import takewhile

from game.core.model import Aside, Corrected, Event, Remark, Seat
from game.mayday import events as ev
from game.mayday.pieces import Phase
from game.mayday.view import MaydayView, Table


def latest(view: MaydayView) -> Event | None:
    """The last public event, talk aside."""
    public = (event for event in reversed(view.events) if event.audience is None)
    return next((event for event in public if not isinstance(event, Aside) or isinstance(event, Corrected)), None)


def result(view: MaydayView) -> list[Event]:
    """The tally whose votes still lie on the table, and all that has followed it."""
    for index in range(len(view.events) - 1, -1, -1):
        if isinstance(view.events[index], ev.Tallied):
            return list(view.events[index:])
        if isinstance(view.events[index], ev.SkirmishBegan | ev.Entered):
            break
    return []


def tally(view: MaydayView) -> ev.Tallied | None:
    return view.table.tallies[-1] if result(view) else None


def talk(view: MaydayView) -> list[Remark]:
    """The last thing that each player has said since the last move, oldest first."""
    last: dict[Seat, Remark] = {}
    for event in takewhile(lambda event: isinstance(event, Aside), reversed(view.events)):
        if isinstance(event, Remark):
            last.setdefault(event.speaker, event)
    return list(reversed(last.values()))


def cast(view: MaydayView) -> list[Seat]:
    """Whose votes lie face down."""
    table = view.table
    if table.phase in (Phase.NEIGHBOURS, Phase.COCKPIT) or result(view):
        return []
    if not table.voters and not isinstance(latest(view), ev.VoteCast):
        return []
    return [seat for seat in table.seats if seat != table.holder and seat not in table.voters]


def decided(table: Table) -> bool:
    """True from the last entry on, a moment before the table has its outcome."""
    return table.intruder is not None or len(table.cockpit) == table.counts.honest
