"""What each screen may show in a state of the match flow."""

from dataclasses import replace

from game.core.host import Host
from game.core.model import Seat
from game.session.pending_decision import PendingDecision
from game.session.playback import Playback
from game.session.snapshot import AnySnapshot, Cue
from game.session.states import InPrivate, Opening, Resting, Running, Showing, Thinking, Visit, Waiting

_CUES = {Opening: Cue.PLAYING, Resting: Cue.RESTING, Thinking: Cue.THINKING}


class SnapshotBuilder:
    def __init__(self, host: Host, playback: Playback, pending: PendingDecision) -> None:
        self._host = host
        self._playback = playback
        self._pending = pending

    def table(self, state: Running) -> AnySnapshot:
        host = self._host
        snapshot = self._playback.snapshot_of(self._playback.shown)
        if isinstance(state, Showing):
            return replace(snapshot, before=state.before, event=state.event, cue=Cue.PLAYING)
        if isinstance(state, Waiting):
            visitor = self._pending.visitor()
            prompts = tuple(filter(None, map(host.prompt, self._pending.in_the_open())))
            cue = Cue.HANDING if visitor else Cue.DECIDING if prompts else Cue.WAITING
            snapshot = replace(snapshot, cue=cue, prompts=prompts, asked=self._pending.humans(), visitor=visitor)
            snapshot = self._with_lines(snapshot, host.humans)
        else:
            snapshot = replace(snapshot, cue=_CUES.get(type(state), Cue.STILL))
        if not isinstance(state, Resting | Waiting):
            return snapshot
        may_talk = bool(host.humans and host.bots) and not self._playback.unshown()
        return replace(snapshot, may_take_back=host.correctable, may_talk=may_talk)

    def seat(self, seat: Seat, state: Running) -> AnySnapshot:
        """Give a seat's secrets, with its prompt if it has one to answer in private."""
        host = self._host
        prompt = host.prompt(seat) if self._pending.asks_in_private(seat, state) else None
        if not prompt:
            return self.secrets(seat, state)
        visiting = state == InPrivate(Visit(seat, deciding=True))
        view = host.view(seat) if visiting else self._playback.view_for(seat, state)
        snapshot = replace(
            self._playback.snapshot_of(view),
            cue=Cue.DECIDING,
            prompts=(prompt,),
            locked=self._pending.locked,
            asked=self._pending.humans(),
            may_take_back=visiting and host.correctable,
        )
        return self._with_lines(snapshot, (seat,))

    def secrets(self, seat: Seat, state: Running) -> AnySnapshot:
        """Give a seat's secrets, no further on than the table, with nothing to answer."""
        table = self.table(state)
        snapshot = self._playback.snapshot_of(self._playback.view_for(seat, state))
        lines = tuple(line for line in table.lines if line.remark.speaker == seat and not line.with_move)
        return replace(snapshot, cue=Cue.WAITING if table.asked else table.cue, asked=table.asked, lines=lines)

    def _with_lines(self, snapshot: AnySnapshot, seats: tuple[Seat, ...]) -> AnySnapshot:
        answering = [prompt.seat for prompt in snapshot.prompts]
        lines = (line for seat in seats for line in self._pending.lines(snapshot.view, seat, seat in answering))
        return replace(snapshot, lines=tuple(lines))
