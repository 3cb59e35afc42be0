"""How far the table has shown a match, which may be saved well beyond that, and what it shows next."""

from dataclasses import replace

from game.core.host import Host
from game.core.match import AnyView
from game.core.model import HINDSIGHT, Aside, Event, Viewer
from game.core.setup import Voting
from game.session.access import SeatAccess
from game.session.game_text import AnyGameText
from game.session.snapshot import AnySnapshot, Cue, Snapshot
from game.session.states import Running, Showing
from game.session.timing import Rest


class Playback:
    def __init__(self, text: AnyGameText, host: Host, access: SeatAccess) -> None:
        self._text = text
        self._host = host
        self._access = access
        self._latest: dict[Viewer, AnyView] = {}
        # The view as far as the table has shown it. A resumed match repeats its last move.
        self.shown: AnyView = host.match.view(access.viewer, len(host.match.moves) - 1)
        self.rest = Rest.NONE
        self.memory_aids = True

    def unshown(self) -> tuple[Event, ...]:
        events: tuple[Event, ...] = self._host.view(self._access.viewer).events
        return events[len(self.shown.events) :]

    def view_for(self, viewer: Viewer, state: Running) -> AnyView:
        """Give a view no further on than the table, since a reveal may be saved and yet to play, or playing."""
        in_sight = state.before if isinstance(state, Showing) else self.shown
        left = sum(event.audience is None for event in in_sight.events)
        events: list[Event] = []
        for _, event in self._host.match.events(viewer):
            left -= event.audience is None
            if left < 0:
                break
            events.append(event)
        # Go on from the last view, unless a take-back has cut it off, since eight phones ask after every event.
        view = self._latest.get(viewer)
        if not view or view.events != tuple(events[: len(view.events)]):
            view = self._host.match.blank_view(viewer)
        for event in events[len(view.events) :]:
            view = view.after(event)
        self._latest[viewer] = view
        return view

    def snapshot_of(self, view: AnyView) -> AnySnapshot:
        """Wrap a view in a snapshot that asks nothing."""
        host = self._host
        own_screens = tuple(filter(self._access.plays_elsewhere, host.humans))
        return Snapshot(
            players=host.match.players,
            view=view,
            before=view,
            answered=tuple(sorted(host.held)),
            own_screens=own_screens,
            lone=not self._access.watched,
            memory_aids=self.memory_aids,
            secret_ballot=bool(own_screens) or host.match.setup.voting is Voting.BALLOT,
            hindsight=host.view(HINDSIGHT) if view.table.outcome else None,
            started=host.match.setup.started,
        )

    def show_next(self, hurried: bool) -> Showing | None:
        """Go on to the next event that has a beat, unless the table must rest first or has shown everything."""
        while event := self._next_event():
            before = self.shown
            self.shown = before.after(event)
            if event.reveals:
                self._host.seal()
            snapshot = replace(self.snapshot_of(self.shown), before=before, event=event, cue=Cue.PLAYING)
            if (rest := self._text.rest(event, snapshot)) is not Rest.NONE:
                self.rest = rest
            beat = self._text.beat(event, snapshot)
            if beat and not (hurried and beat.verdict is None):
                return Showing(before, event, beat, hurried)
        return None

    def jump_to_end(self) -> None:
        """Show the match as it stands, with no animation."""
        self.shown = self._host.view(self._access.viewer)

    def change_viewer(self, state: Running) -> None:
        """Show the same moment to the table's new viewer. An event that was being animated will be shown again."""
        self.shown = self.view_for(self._access.viewer, state)
        if isinstance(state, Showing):
            self.rest = Rest.NONE

    def _next_event(self) -> Event | None:
        if not self.unshown() and (remark := self._host.next_remark()):
            self._host.say(remark)
        event = next(iter(self.unshown()), None)
        return event if self.rest is not Rest.NOW or isinstance(event, Aside) else None
