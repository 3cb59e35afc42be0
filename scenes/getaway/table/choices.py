"""A move that has been picked and not yet confirmed."""

from functools import partial

from game.core.model import Move
from game.getaway.pieces import Room, Slot
from game.getaway.rules import DECLARATIONS
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Widget
from scenes.ui.geometry import Box
from scenes.ui.scene_stack import SceneStack
from scenes.ui.typeset import Text


def widget_id(move: Move) -> str:
    return ".".join((move.verb, *move.words))


class Choice:
    def __init__(self, stack: SceneStack) -> None:
        self._stack = stack
        self.move: Move | None = None
        self.opens: dict[Slot, bool] = {}
        self.raiding = False  # A raid is wanted, and its room is yet to be picked.

    def pick(self, move: Move) -> None:
        self.move, self.opens, self.raiding = move, {}, False
        self._stack.focus("confirm")

    def plan_raid(self, likely: Room) -> None:
        self.move, self.raiding = None, True
        self._stack.focus(widget_id(Move.of("raid", likely)))

    def declare(self, slots: tuple[Slot, ...], slot: Slot, opens: bool) -> None:
        """It becomes a move once every one of `slots` has been answered."""
        self.opens[slot] = opens
        opened = tuple(other for other in slots if self.opens.get(other))
        waiting = [other for other in slots if other not in self.opens]
        word = next(word for word, declared in DECLARATIONS.items() if declared == opened)
        self.move = None if waiting else Move.of("open", word)
        self._stack.focus(f"declare.{waiting[0]}.open" if waiting else "confirm")

    def option(
        self,
        ui: Canvas,
        move: Move,
        box: Box,
        text: Text,
        hint: Text | None = None,
        *,
        why_not: Text | None = None,
        default: bool = False,
        radius: float = 14,
        suffix: str = "",
    ) -> bool:
        """Let a box pick a move. Returns whether to light it: it is picked, hovered or focused."""
        chosen, press = move == self.move, partial(self.pick, move)
        widget = Widget(widget_id(move) + suffix, box, text, press, hint, why_not, default, False, chosen, radius)
        return (ui.add(widget) and not why_not) or chosen
