"""Plays events on a table, one beat at a time. Skipping and every pace end on the same frame."""

from collections import deque
from collections.abc import Callable, Iterable
from typing import Any

from game.core.model import Event, Remark, View
from game.core.settings import Pace
from scenes.shell.sitting import Beat, Cue, Rest, TableScreen

STRETCH = {Pace.SLOW: 1.5, Pace.NORMAL: 1.0, Pace.FAST: 0.5, Pace.REDUCED: 1.0}


class Playhead:
    def __init__(self, table: TableScreen[Any], on_show: Callable[[Event], None] | None = None) -> None:
        self.table = table
        self.sitting = table.sitting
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
        self.sitting.view = view
        self.table.reset()
        self._stop()

    def play(self, events: Iterable[Event] = ()) -> None:
        """Add events, and go on up to the next beat or rest. A replay never rests."""
        self.queue.extend(events)
        sitting = self.sitting
        while not self._beat and self.queue and (self.rest is not Rest.NOW or isinstance(self.queue[0], Remark)):
            event = self.queue.popleft()
            sitting.before, sitting.view, sitting.event = sitting.view, sitting.view.after(event), event
            self.table.reset()
            if self._on_show:
                self._on_show(event)
            if not sitting.replay and (rest := self.table.rest(event)) is not Rest.NONE:
                self.rest = rest
            if beat := self.table.beat(event):
                self._start(beat)
            else:
                self._stop()

    def update(self) -> None:
        if not self._beat:
            return
        pace = self.sitting.settings.pace
        t = (self.sitting.stage.now - self._began) / (self._beat.seconds * STRETCH[pace])
        while self._sounds and self._sounds[0][0] <= t < 1.2:
            self.sitting.stage.play(self._sounds.popleft()[1])
        if t >= 1:
            self._stop()
            self.play()
        elif pace is not Pace.REDUCED:
            self.sitting.t = t

    def skip(self) -> None:
        while self._beat:
            self._stop()
            self.play()

    def _start(self, beat: Beat) -> None:
        sitting = self.sitting
        self._beat, self._began, self._sounds = beat, sitting.stage.now, deque(sorted(beat.sounds))
        sitting.cue, sitting.t = Cue.PLAYING, 0
        if sitting.settings.pace is Pace.REDUCED:
            sitting.t = beat.still
            self._sounds = deque((0.0, name) for _, name in sorted(beat.sounds)[-1:])
        sitting.stage.refresh()

    def _stop(self) -> None:
        sitting = self.sitting
        self._beat = None
        sitting.before, sitting.event, sitting.t, sitting.cue = sitting.view, None, 0, Cue.STILL
        sitting.stage.refresh()
