"""A debate's timer on the table: a fuse along the top edge, a clock under the tools, and two nudges."""

import math

from assets.phrases import Phrase
from game.night.debate_timer import LAST_CALL, DebateTimer, Nudge
from game.session.match_flow import MatchFlow
from scenes.ui.geometry import STAGE, Box
from scenes.ui.layout import START, Child, Moving, Node, Panel, Stack
from scenes.ui.scene_stack import SceneStack
from scenes.ui.sizes import TEXT_M
from scenes.ui.theme import AMBER, CORAL, CREAM, CRIMSON, INK, PAPER
from scenes.ui.widgets import tag

_FUSE = Box(0, 0, STAGE.w, 10)
_CLOCK = Box(1690, 70, 222, 36)  # Where a practice game has its sign.
_SOUNDS = {Nudge.LAST_CALL: "tick", Nudge.TIME_UP: "alarm"}


class TimerSign:
    def __init__(self, stack: SceneStack, flow: MatchFlow, seconds: int) -> None:
        self._stack = stack
        self.timer = DebateTimer(flow, seconds, lambda: stack.now)

    def tick(self, in_sight: bool) -> None:
        timer = self.timer
        was_running = timer.left is not None
        old_nudge = timer.nudge
        timer.tick(in_sight)
        if timer.nudge and timer.nudge is not old_nudge:
            self._stack.play(_SOUNDS[timer.nudge])
            if timer.nudge is Nudge.TIME_UP:
                self._stack.notify(Phrase("night.timer.wrap_up"))
        if timer.nudge is not old_nudge or was_running != (timer.left is not None):
            self._stack.refresh()

    def build(self) -> Child:
        """The digits are drawn apart from the tree, so that a voice says the nudges and not every second."""
        timer = self.timer
        if timer.left is None:
            return None
        if timer.nudge is Nudge.TIME_UP:
            sign = tag(Phrase("night.timer.up"), CRIMSON, PAPER, icon="icon/clock", size=TEXT_M)
            return Stack(Panel(fill=CRIMSON).at(_FUSE), sign.at(_CLOCK).covering())
        words = Phrase("night.timer.left", seconds=LAST_CALL if timer.nudge else timer.seconds)
        return Stack(Moving(self._running), Stack().at(_CLOCK).told(words))

    def _running(self) -> Node:
        timer = self.timer
        left = math.ceil(timer.left or 0)
        digits = f"{left // 60}:{left % 60:02}"
        fuse = Panel(fill=CORAL if timer.nudge else AMBER).sized(STAGE.w * left / timer.seconds).aligned(START)
        clock = tag(digits, CORAL if timer.nudge else CREAM, INK, icon="icon/clock", size=TEXT_M)
        return Stack(fuse.at(_FUSE), clock.at(_CLOCK))
