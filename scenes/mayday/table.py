"""The shared table: the board, or the close-up of the moment."""

from game.mayday.text import shots
from game.mayday.text.shots import Shot
from game.mayday.view import MaydayView
from scenes.app.parts.toolbar import shot_switch, toolbar
from scenes.app.screen_context import ScreenContext, TableScreen
from scenes.mayday import pieces
from scenes.mayday.board import layout
from scenes.mayday.board.controls import Controls
from scenes.mayday.board.screen import Board
from scenes.mayday.close_ups import caught, cockpit, door, neighbours, role, trial, unmasking, vote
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

    def reset(self) -> None:
        self.back()

    def back(self) -> bool:
        return bool(self._controls and self._controls.choices.clear())

    def update(self) -> None:
        if self._stage and self._stage.outdated:
            self._stage = None
            self.context.stack.refresh()

    def build(self) -> Node:
        context = self.context
        reveal = shots.reveal(context.snapshot)
        shot = reveal or shots.close_up(context.snapshot)
        switch = None if reveal or shot is Shot.BOARD else shot_switch(context, pieces.SKY_BUTTON)
        tools = toolbar(context, pieces.SKY_BUTTON, switch)
        if shot is Shot.BOARD or (context.on_board and not reveal):
            self._stage = None
            return Stack(self._board.build(tools), vote.back_to_the_board(context))
        self._stage = stage = Stage(context, self._controls, shot)
        close_up = caught.close_up if caught.stops_the_show(stage) else _CLOSE_UPS[shot]
        return Stack(close_up(stage), tools.margin(bottom=14).at(layout.HEADER))
