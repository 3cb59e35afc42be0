"""The debrief's flow: it steps and plays through a closed match, for any viewer."""

from collections import deque
from collections.abc import Callable
from dataclasses import replace

from game.core.model import HINDSIGHT, Event, Viewer
from game.core.settings import Pace
from game.session.game_text import AnyGameText
from game.session.replay_timeline import ReplayTimeline
from game.session.snapshot import AnySnapshot, Cue, Snapshot
from game.session.states import Showing
from game.session.timing import STRETCH

_LINGER = 1.3  # Seconds at each stop while it plays on; twice that at a lie.


class ReplayFlow:
    """`at` is the stop that it has reached or is animating towards."""

    def __init__(
        self,
        text: AnyGameText,
        timeline: ReplayTimeline,
        clock: Callable[[], float],
        changed: Callable[[], None],
        sounded: Callable[[str], None],
    ) -> None:
        self._text = text
        self._timeline = timeline
        self._clock = clock
        self._changed = changed
        self._sounded = sounded
        self.at = 0
        self.viewer: Viewer = HINDSIGHT
        self.rolling = False
        self.pace = Pace.NORMAL
        self._view = timeline.view(self.viewer, 0)
        self._queue: deque[Event] = deque()
        self._showing: Showing | None = None
        self._since = clock()

    @property
    def progress(self) -> float:
        return self._showing.moment(self.pace) if self._showing else 0

    def snapshot(self) -> AnySnapshot:
        setup = self._timeline.match.setup
        still = Snapshot(setup.players, self._view, self._view, replay=True, started=setup.started)
        showing = self._showing
        return replace(still, before=showing.before, event=showing.event, cue=Cue.PLAYING) if showing else still

    def tick(self) -> None:
        seconds = self._clock() - self._since
        if self._showing:
            self._since = self._clock()
            self._showing, sounds = self._showing.later(seconds, self.pace)
            for name in sounds:
                self._sounded(name)
            if self._showing.progress >= 1:
                self._show_next()
        elif self.rolling and seconds >= _LINGER * STRETCH[self.pace] * (1 + bool(self._timeline.stops[self.at].lies)):
            self._step()

    def skip(self) -> bool:
        """End the animation of a step. Returns whether there was one."""
        skipped = bool(self._showing)
        while self._showing:
            self._show_next()
        return skipped

    def jump(self, at: int) -> None:
        self.at = min(max(at, 0), self._timeline.last)
        self._view = self._timeline.view(self.viewer, self.at)
        self._showing = None
        self._queue.clear()
        self.stop()

    def watch_as(self, viewer: Viewer) -> None:
        self.viewer = viewer
        self.jump(self.at)

    def step(self) -> None:
        self.rolling = False
        self._step()

    def toggle(self) -> None:
        """Start or stop playing on. From the end, it starts over."""
        if self.rolling:
            self.stop()
            return
        if self.at == self._timeline.last:
            self.jump(0)
        self.rolling = True
        self._step()

    def stop(self) -> None:
        self.rolling = False
        self._changed()

    def _step(self) -> None:
        self.at += 1
        self.rolling = self.rolling and self.at < self._timeline.last
        self._queue += (event for event in self._timeline.stops[self.at].events if event.seen_by(self.viewer))
        self._show_next()

    def _show_next(self) -> None:
        self._showing, self._since = None, self._clock()
        while self._queue and not self._showing:
            before = self._view
            event = self._queue.popleft()
            self._view = before.after(event)
            if beat := self._text.beat(event, replace(self.snapshot(), before=before, event=event, cue=Cue.PLAYING)):
                self._showing = Showing(before, event, beat)
        self._changed()
