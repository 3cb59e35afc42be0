"""A closed match cut into stops: the moments of it that are worth a look."""

from bisect import bisect_left, bisect_right
from itertools import accumulate
from typing import NamedTuple

from game.core.match import AnyView, Match
from game.core.model import HINDSIGHT, Aside, Event, View, Viewer
from game.session.game_text import AnyGameText, Lie
from game.session.log import LogEntry


class Stop(NamedTuple):
    events: tuple[Event, ...]  # Since the stop before, secret ones too.
    line: LogEntry | None
    lies: tuple[Lie, ...]


class ReplayTimeline:
    """The stops are the same for every viewer: the opening, each line of the log, each lie and the end."""

    def __init__(self, text: AnyGameText, match: Match) -> None:
        self.match = match
        self._views: dict[Viewer, list[AnyView]] = {}
        self.hindsight = match.view(HINDSIGHT)
        events = self.hindsight.events
        players = match.setup.players
        # By identity, since two events may well be equal.
        places = {id(event): index for index, event in enumerate(events)}
        lines = {places[id(line.event)] + 1: line for line in text.log(self.hindsight, players)}
        lies = [(places[id(lie.event)], lie) for lie in text.lies(self.hindsight, players)]
        # A lie told in secret shows with the public event that follows it.
        public = [index + 1 for index, event in enumerate(events) if event.audience is None] + [len(events)]
        told = {public[bisect_right(public, index)] for index, _ in lies}
        opening = sum(not move and not isinstance(event, Aside) for move, event in match.events(HINDSIGHT))
        marks = sorted(end for end in {opening, *lines, *told, len(events)} if end >= opening)
        ends = _to_ends_of_moves(marks, [move for move, _ in match.events(HINDSIGHT)])
        self._ends = ends
        self._places = places
        self.stops = [
            Stop(
                events[start:end],
                lines.get(mark) if mark > opening else None,
                tuple(lie for index, lie in lies if start <= index < end),
            )
            for start, end, mark in zip([0, *ends], ends, marks, strict=False)
        ]
        self.last = len(self.stops) - 1
        self.lies = [(at, lie) for at, stop in enumerate(self.stops) for lie in stop.lies]

    def view(self, viewer: Viewer, at: int) -> AnyView:
        if viewer not in self._views:
            views = list(accumulate(self.hindsight.events, View.after, initial=self.match.blank_view(viewer)))
            self._views[viewer] = [views[end] for end in self._ends]
        return self._views[viewer][at]

    def stop_of(self, event: Event) -> int:
        """Find the stop at which that very event has just happened."""
        return bisect_left(self._ends, self._places[id(event)] + 1)

    def stop_before(self, number: int) -> int:
        """Find the last stop at which the move of that number has yet to be made."""
        _, first = next(self.match.events(HINDSIGHT, number))
        return max(0, self.stop_of(first) - 1)

    def lie_after(self, at: int) -> int | None:
        return next((stop for stop, _ in self.lies if stop > at), None)

    def lie_before(self, at: int) -> int | None:
        return next((stop for stop, _ in reversed(self.lies) if stop < at), None)


def _to_ends_of_moves(marks: list[int], moves: list[int]) -> list[int]:
    """Let a move's last stop take in the rest of its events, so that it shows the position that the next move faced."""
    ends = [bisect_right(moves, moves[mark - 1]) if mark else 0 for mark in marks]
    return [end if end < following else mark for mark, end, following in zip(marks, ends, [*marks[1:], 0], strict=True)]
