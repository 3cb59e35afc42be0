"""How a press becomes a move, on the table and in private. What may be chosen comes from the prompt alone."""

from functools import partial

from assets.phrases import Phrase
from game.core.model import Move
from game.getaway.view import GetawayView
from scenes.app.screen_context import ScreenContext
from scenes.getaway.dialogs.warning import draw_warning
from scenes.getaway.text import aids, timing, wording
from scenes.getaway.text.words import phrase
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Widget
from scenes.ui.geometry import STAGE, Box
from scenes.ui.motion import span
from scenes.ui.sizes import ROUND_S, TEXT_S
from scenes.ui.theme import AMBER, CREAM, HEAD, INK, NIGHT, Shadow
from scenes.ui.widgets import button

_METER = 300, 56
_METER_GAP = 14
_CLICK = 0.15  # Seconds. The meter stays away for this long, so that it does not flash on every click.


def widget_id(move: Move) -> str:
    return ".".join((move.verb, *move.words))


class Choice:
    """The answer being given to a prompt.

    A move that can be taken back is played at once, or after `linger` seconds in which it can still be changed.
    Any other is picked and then confirmed, by the Confirm button or by holding the press. One that deserves a
    warning is confirmed in the warning.
    """

    def __init__(self, context: ScreenContext[GetawayView], linger: float = 0) -> None:
        self._context, self._linger = context, linger
        self.move: Move | None = None
        self.raiding = False  # A raid is wanted, and its room is yet to be picked.
        self._warned: Move | None = None
        self._due: float | None = None
        self._holdable: dict[str, Box] = {}
        self._held: tuple[str, float] | None = None  # A widget that is being pressed, and since when.
        self._held_enough = False

    # Reading the prompt.

    @property
    def legal(self) -> tuple[Move, ...]:
        return self._context.prompt.legal if self._context.prompt else ()

    @property
    def step(self) -> str | None:
        return self._context.prompt.kind if self._context.prompt else None

    def at_once(self, move: Move) -> bool:
        return timing.undoable(self._context.snapshot, move)

    def label(self, move: Move) -> Phrase:
        return wording.label(self._context.view.table, move)

    # Choosing.

    def press(self, move: Move) -> None:
        held = self._held_enough and not self._context.stack.attention.keyboard
        self._held, self._held_enough = None, False
        self.pick(move)
        if self._linger and self.at_once(move):
            self._due = self._context.stack.now + self._linger
        elif held or self.at_once(move) or self._warning(move):
            self.confirm()
        else:
            self._context.stack.focus("confirm")

    def pick(self, move: Move | None) -> None:
        self.move, self.raiding, self._due = move, False, None

    def plan_raid(self) -> None:
        self.pick(None)
        self.raiding = True
        sound = next(move for move in self.legal if move.verb == "raid" and not self._warning(move))
        self._context.stack.focus(widget_id(sound))

    def confirm(self) -> None:
        if self.move and self._warning(self.move):
            self._warned = self.move
            self._context.stack.focus(None)
        elif self.move:
            self._play(self.move)

    def back(self) -> bool:
        """Close the warning. Returns whether it was open."""
        warned, self._warned = self._warned, None
        if warned:
            self.pick(None)
        return bool(warned)

    def update(self) -> bool:
        """Time a held press and a lingering move. Returns whether a move was played."""
        stack = self._context.stack
        pressed = stack.attention.pressed
        if not self._held or self._held[0] != pressed:
            self._held = (pressed, stack.now) if pressed and pressed in self._holdable else None
            if self._held:
                stack.attention.hushed = True  # The widget's hint would cover the meter.
                stack.refresh()
        # Only here, so that a click whose release waits behind a slow frame never counts as held.
        self._held_enough = bool(self._held and stack.now - self._held[1] >= timing.HOLD)
        if not (self.move and self._due is not None and stack.now >= self._due):
            return False
        self._play(self.move)
        return True

    def _play(self, move: Move) -> None:
        self._warned = None
        self.pick(None)
        self._context.stack.refresh()
        self._context.commands.play(move)

    def _warning(self, move: Move) -> Phrase | None:
        context = self._context
        assert context.prompt
        return aids.warning(aids.table_worlds(context.view), context.prompt, move, context.players)

    # Drawing.

    def option(
        self,
        ui: Canvas,
        move: Move,
        box: Box,
        hint: Phrase | None = None,
        *,
        default: bool = False,
        radius: float = 14,
        suffix: str = "",
        secret: bool = False,
    ) -> bool:
        """Let a box choose one of the prompt's options. Returns whether to light it: picked, hovered or focused."""
        option = self._context.prompt and self._context.prompt.option(move)
        assert option
        id, chosen, press = widget_id(move) + suffix, move == self.move, partial(self.press, move)
        if not (option.barred or self.at_once(move)):
            self._holdable[id] = box
        widget = Widget(
            id, box, self.label(move), press, hint, option.barred, default, False, chosen, radius, secret=secret
        )
        return (ui.add(widget) and not option.barred) or chosen

    @property
    def needs_confirming(self) -> bool:
        """Whether the prompt has any move that waits for the Confirm button."""
        return not all(map(self.at_once, self.legal))

    def draw_confirm(self, ui: Canvas, box: Box, need: Phrase) -> None:
        text, hint, why_not = phrase("bar.confirm"), phrase("bar.confirm_hint"), None if self.move else need
        button(ui, "confirm", box, text, self.confirm, icon="icon/check", why_not=why_not, hint=hint, guarded=True)

    def draw_over(self, ui: Canvas) -> None:
        """Draw what goes over all else: the warning, or the meter of a held press."""
        if self._warned and (warning := self._warning(self._warned)):
            draw_warning(ui, self.label(self._warned), warning, self.back, partial(self._play, self._warned))
        elif box := self._holdable.get(ui.attention.pressed or ""):
            ui.moving(partial(self._draw_meter, box))

    def _draw_meter(self, beside: Box, ui: Canvas) -> None:
        share = span(self._context.stack.now - self._held[1], _CLICK, timing.HOLD) if self._held else 0
        if not share:
            return
        w, h = _METER
        box = Box(min(max(beside.cx - w / 2, _METER_GAP), STAGE.w - w - _METER_GAP), beside.y - h - _METER_GAP, w, h)
        full = self._held_enough
        ui.rect(box, AMBER if full else NIGHT, ROUND_S, edge=CREAM, shadow=Shadow.CARD)
        if not full:
            track = box.trimmed(14, h - 14, 14, 8)
            # In steps, so that only a few widths are ever rendered.
            ui.rect(track._replace(w=track.w * (1 + int(share * 15)) / 16), AMBER, 3)
        words = phrase("bar.let_go" if full else "bar.keep_holding")
        ui.text(words, box.trimmed(12, 0, 12, 0 if full else 10), TEXT_S, INK if full else CREAM, HEAD, "centre")
