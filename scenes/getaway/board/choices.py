"""How a press becomes a move, on the table and in private."""

from collections.abc import Callable
from functools import partial

from assets.phrases import Phrase
from game.core.model import Move
from game.getaway.pieces import Slot
from game.getaway.rules import DECLARATIONS
from game.getaway.text import aids, timing, wording
from game.getaway.text.words import phrase, slot_name, told
from game.getaway.view import GetawayView
from game.session.move_picker import words_of
from scenes.app.parts.answering import Answering
from scenes.app.screen_context import ScreenContext
from scenes.getaway.board.holding import Hold
from scenes.getaway.dialogs.warning import warning_card
from scenes.ui.layout import Child, Node
from scenes.ui.sizes import ROUND_L
from scenes.ui.widgets import Pressable

_RAID = ("raid",)


def widget_id(move: Move) -> str:
    return ".".join(words_of(move))


class Choice(Answering):
    """The shared move picker, with this game's manners.

    A move that can be taken back is played at once, or after `linger` seconds in which it can still be changed.
    Any other is confirmed by the Confirm button, by holding the press, or in the warning that it deserves.
    """

    def __init__(self, context: ScreenContext[GetawayView], linger: float = 0) -> None:
        super().__init__(context, lambda move: timing.undoable(context.snapshot, move), self._warning)
        self.legal = self.picker.prompt.legal
        self._linger = linger
        self._due: float | None = None
        self._warned = False
        self._hold = Hold(context.stack)

    @property
    def move(self) -> Move | None:
        return self.picker.move

    @property
    def raiding(self) -> bool:
        """Whether a raid is wanted, and its room is yet to be picked."""
        return self.picker.words == _RAID

    def label(self, move: Move) -> Phrase:
        return wording.label(self.context.view.table, move)

    def press(self, move: Move) -> None:
        held = self._hold.release()
        if self._linger and self.picker.at_once(move):
            self.mark(move)
            self._due = self.context.stack.now + self._linger
        elif held or self._warning(move):
            self.mark(move)
            self.confirm()
        else:
            self.mark(None)
            self.pick(words_of(move))

    @property
    def slots(self) -> tuple[Slot, ...]:
        """The slots that are picked to be opened."""
        return DECLARATIONS[self.move.words[0]] if self.move and self.move.verb == "open" else ()

    def _toggle(self, slot: Slot) -> None:
        """Pick a card or leave it again. A held press opens it, with any other that is picked."""
        held = self._hold.release()
        wanted = {*self.slots, slot} if held else set(self.slots) ^ {slot}
        move = Move.of("open", next(word for word, slots in DECLARATIONS.items() if set(slots) == wanted))
        self.mark(move if wanted else None)
        if held:
            self.confirm()
        elif wanted:
            self.context.stack.focus("confirm")

    def mark(self, move: Move | None) -> None:
        self.picker.mark(words_of(move) if move else ())
        self._due = None
        self._warned = False

    def plan_raid(self) -> None:
        self.picker.mark(_RAID)
        sound = next(move for move in self.legal if move.verb == "raid" and not self._warning(move))
        self.context.stack.focus(widget_id(sound))

    def confirm(self) -> None:
        self._due = None
        self._warned = bool(self.picker.warning) and not self._warned
        if self._warned:
            self.context.stack.focus(None)
        else:
            super().confirm()

    def back(self) -> bool:
        """Close the warning. Returns whether it was open."""
        if not self._warned:
            return False
        self.mark(None)
        return True

    def update(self) -> bool:
        """Time a held press and a lingering move. Returns whether that move fell due."""
        self._hold.update()
        if self._due is None or self.context.stack.now < self._due:
            return False
        self.confirm()
        return True

    def option(
        self,
        move: Move,
        look: Callable[[bool], Child],
        *,
        hint: Phrase | None = None,
        default: bool = False,
        radius: float = 14,
        suffix: str = "",
        secret: bool = False,
    ) -> Node:
        """Make a control for one of the prompt's options. Its `look` is told whether it is pointed at."""
        id = widget_id(move) + suffix
        why_not = self.picker.why_not(words_of(move))
        if not (why_not or self.picker.at_once(move)):
            self._hold.ids.add(id)
        return Pressable(
            id,
            self.label(move),
            partial(self.press, move),
            look=lambda lit: look(lit and not why_not),
            hint=hint,
            why_not=why_not,
            default=default,
            chosen=move == self.move,
            radius=radius,
            secret=secret,
        )

    def card(self, slot: Slot, look: Callable[[bool], Child]) -> Node:
        """Make a face-down card the control that picks it to be opened."""
        id = f"open.{slot}"
        self._hold.ids.add(id)
        return Pressable(
            id,
            phrase("close_up.card", slot=slot_name(slot)),
            partial(self._toggle, slot),
            look=look,
            hint=told(self.context.players, f"street.claim_{slot}"),
            default=slot is Slot.SAFETY,
            chosen=slot in self.slots,
            radius=ROUND_L,
        )

    def final_button(self, need: Phrase) -> Child:
        """Make Confirm, if any move waits for it."""
        if not self.picker.needs_confirming:
            return None
        return self.confirm_button(self._deed(), need, hint=phrase("bar.confirm_hint"))

    def _deed(self) -> Phrase:
        """Name what Confirm will do, where the pieces alone might leave a doubt."""
        if not (self.move and self.slots):
            return phrase("bar.confirm")
        single = self.context.view.table.single
        return self.label(self.move) if single else phrase(f"street.answer.{self.move.words[0]}")

    def overlay(self) -> Child:
        """Make what goes over all else: the warning, or the meter of a held press."""
        if self._warned and self.move and (warning := self.picker.warning):
            return warning_card(self.label(self.move), warning, think_again=self.back, play=self.confirm)
        return self._hold.meter()

    def _warning(self, move: Move) -> Phrase | None:
        return aids.warning(aids.table_worlds(self.context.view), self.picker.prompt, move, self.context.players)
