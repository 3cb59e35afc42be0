"""The shared table: the board, or the close-up of the moment."""

from dataclasses import replace

from game.core.model import Event
from game.mayday.text import recent, shots
from game.mayday.text.shots import Shot
from game.mayday.view import MaydayView
from game.session.snapshot import Snapshot
from scenes.app.parts.toolbar import shot_switch, toolbar
from scenes.app.screen_context import ScreenContext, TableScreen
from scenes.mayday import pieces
from scenes.mayday.board import layout, seats
from scenes.mayday.board.controls import Controls
from scenes.mayday.board.screen import Board
from scenes.mayday.close_ups import caught, cockpit, door, neighbours, role, talk, trial, unmasking, vote
from scenes.mayday.close_ups.stage import Stage
from scenes.ui.layout import Node, Stack

_CLOSE_UPS = {
    Shot.ROLE: role.close_up,
    Shot.NEIGHBOURS: neighbours.close_up,
    Shot.TRIAL: trial.close_up,
    Shot.VOTE: vote.close_up,
    Shot.DOOR: door.close_up,
    Shot.COCKPIT: cockpit.close_up,
    Shot.UNMASKING: unmasking.close_up,
}


class MaydayTable(TableScreen[MaydayView]):
    def __init__(self, context: ScreenContext[MaydayView]) -> None:
        super().__init__(context)
        self._controls = None if context.snapshot.replay else Controls(context)
        self._board = Board(context, self._controls)
        self._stage: Stage | None = None
        self._at_board: bool | None = None  # Unknown until the first picture.
        self._left: tuple[Shot, Snapshot[MaydayView]] | None = None  # The last close-up.
        self._grew_at: Event | None = None
        self._since = context.stack.now

    def reset(self) -> None:
        self.back()
        self._since = self.context.stack.now
        at_board = self._shot is Shot.BOARD
        if self._at_board is (not at_board):
            self.context.set_off()
            self._at_board = at_board
            self._grew_at = self.context.event

    def back(self) -> bool:
        return bool(self._controls and self._controls.choices.clear())

    def update(self) -> None:
        if self._stage and (self._stage.outdated or self._stage.talk_turn != self._talk_turn):
            self._stage = None
            self.context.stack.refresh()

    @property
    def _shot(self) -> Shot:
        snapshot = self.context.snapshot
        return shots.reveal(snapshot) or (Shot.BOARD if self.context.on_board else shots.close_up(snapshot))

    @property
    def _talk_turn(self) -> int:
        """How many turns the remarks have had since the table came to rest."""
        several = not self.context.event and len(recent.asides(self.context.view)) > 1
        return int((self.context.stack.now - self._since) / talk.TURN) if several else 0

    def build(self) -> Node:
        context = self.context
        snapshot = context.snapshot
        switches = not shots.reveal(snapshot) and shots.close_up(snapshot) is not Shot.BOARD
        switch = shot_switch(context, pieces.SKY_BUTTON) if switches else None
        shot = self._shot
        self._at_board = shot is Shot.BOARD
        if self._at_board:
            self._stage = None
            return context.switched(self._close_up_left, self._board.build(toolbar(context, pieces.SKY_BUTTON, switch)))
        grown = context.event is self._grew_at
        self._stage = stage = Stage(context, self._controls, shot, grown=grown, talk_turn=self._talk_turn)
        self._left = shot, snapshot
        close_up = caught.close_up if caught.stops_the_show(stage) else _CLOSE_UPS[shot]
        tools = toolbar(context, pieces.SKY_BUTTON, switch, stage.log_tool())
        whole = Stack(close_up(stage), tools.margin(bottom=14).at(layout.HEADER))
        return context.switched(lambda: seats.origins(context.before.table), whole)

    def _close_up_left(self) -> Node:
        """Build the last close-up again, at rest, for its pieces to go back from."""
        if not self._left:
            return Node()
        shot, snapshot = self._left
        still = replace(self.context, snapshot=replace(snapshot, before=snapshot.view, event=None))
        return _CLOSE_UPS[shot](Stage(still, None, shot, grown=True, talk_turn=0))
