"""Plays events on a table, one beat at a time. Skipping and every pace end on the same frame."""

from collections import deque
from collections.abc import Callable, Iterable
from typing import Any

from game.core.model import Event, Remark, View
from game.core.settings import Pace
from scenes.app.screen_context import Beat, Cue, Rest, TableScreen

STRETCH = {Pace.SLOW: 1.5, Pace.NORMAL: 1.0, Pace.FAST: 0.5, Pace.REDUCED: 1.0}


class Playhead:
    def __init__(self, table: TableScreen[Any], on_show: Callable[[Event], None] | None = None) -> None:
        self.table = table
        self.context = table.context
        self.queue: deque[Event] = deque()
        self.rest = Rest.NONE
        self._on_show = on_show
        self._beat: Beat | None = None
        self._began = 0.0
        self._sounds: deque[tuple[float, str]] = deque()

    @property
    def playing(self) -> bool:
        return self._beat is not None

    def jump(self, view: View[Any, Any]) -> None:
        self.queue.clear()
        self.rest = Rest.NONE
        self.context.view = view
        self.table.reset()
        self._stop()

    def play(self, events: Iterable[Event] = ()) -> None:
        """Add events, and go on up to the next beat or rest. A replay never rests."""
        self.queue.extend(events)
        context = self.context
        while not self._beat and self.queue and (self.rest is not Rest.NOW or isinstance(self.queue[0], Remark)):
            event = self.queue.popleft()
            context.before, context.view, context.event = context.view, context.view.after(event), event
            self.table.reset()
            if self._on_show:
                self._on_show(event)
            if not context.replay and (rest := self.table.rest(event)) is not Rest.NONE:
                self.rest = rest
            if beat := self.table.beat(event):
                self._start(beat)
            else:
                self._stop()

    def update(self) -> None:
        if not self._beat:
            return
        pace = self.context.settings.pace
        t = (self.context.stack.now - self._began) / (self._beat.seconds * STRETCH[pace])
        while self._sounds and self._sounds[0][0] <= t < 1.2:
            self.context.stack.play(self._sounds.popleft()[1])
        if t >= 1:
            self._stop()
            self.play()
        elif pace is not Pace.REDUCED:
            self.context.t = t

    def skip(self) -> None:
        while self._beat:
            self._stop()
            self.play()

    def _start(self, beat: Beat) -> None:
        context = self.context
        self._beat, self._began, self._sounds = beat, context.stack.now, deque(sorted(beat.sounds))
        context.cue, context.t = Cue.PLAYING, 0
        if context.settings.pace is Pace.REDUCED:
            context.t = beat.still
            self._sounds = deque((0.0, name) for _, name in sorted(beat.sounds)[-1:])
        context.stack.refresh()

    def _stop(self) -> None:
        context = self.context
        self._beat = None
        context.before, context.event, context.t, context.cue = context.view, None, 0, Cue.STILL
        context.stack.refresh()
