"""Seats' views that keep pace with the table."""

from game.core.host import Host
from game.core.match import AnyView
from game.core.model import Event, Viewer


class SeatViews:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._latest: dict[Viewer, AnyView] = {}

    def as_shown(self, seat: Viewer, shown: AnyView) -> AnyView:
        """Give a seat's view no further on than the table's, since a reveal may be saved and not yet shown."""
        left = sum(event.audience is None for event in shown.events)
        events: list[Event] = []
        for _, event in self._host.match.events(seat):
            left -= event.audience is None
            if left < 0:
                break
            events.append(event)
        # Go on from the last view, unless a take-back has cut it off, since eight phones ask after every event.
        view = self._latest.get(seat)
        if not view or view.events != tuple(events[: len(view.events)]):
            view = self._host.match.blank_view(seat)
        for event in events[len(view.events) :]:
            view = view.after(event)
        self._latest[seat] = view
        return view
