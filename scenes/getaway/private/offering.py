"""The negotiator lays cards in the two slots."""

from functools import partial

from game.core.model import Move
from game.getaway.pieces import Laid, Slot
from game.getaway.text import facts
from game.getaway.text.words import explained, phrase, slot_name, title
from game.getaway.view import GetawayView
from scenes.app.screen_context import ScreenContext
from scenes.getaway.pieces.cards import ICON, upright
from scenes.getaway.pieces.marks import highlighted, tight_line
from scenes.getaway.private.desk import desk, own_slot, side_by_side
from scenes.getaway.private.forecast import forecast
from scenes.getaway.private.private_frame import Deciding, note
from scenes.ui.layout import Art, Node, Panel, Stack
from scenes.ui.sizes import EDGE_S, ROUND_L, ROUND_S
from scenes.ui.theme import AMBER, MAUVE, SAND
from scenes.ui.widgets import Pressable


class Offering(Deciding):
    """A pressed card goes to the lit slot, and a pressed slot gives its card back. Full slots make the offer."""

    def __init__(self, context: ScreenContext[GetawayView]) -> None:
        super().__init__(context)
        self._hand = context.view.known.hand
        self._slots = tuple(Slot)[: len(self.choice.legal[0].words)]
        self._last_two = len(self._hand) == len(Slot)
        self._laid: dict[Slot, int] = {}  # Indices into the hand, which may hold two of a card.
        self._next = Slot.SAFETY

    @property
    def _offer(self) -> tuple[Laid, ...]:
        return tuple(Laid(slot, self._hand[self._laid[slot]]) for slot in self._slots if slot in self._laid)

    def update(self) -> None:
        if self.choice.update():  # The screen outlives this only if a guided game refused the offer.
            self._laid.clear()
            self._next = Slot.SAFETY

    def build(self) -> Node:
        view = self.context.view
        players = self.context.players
        body = desk(
            self.context,
            side_by_side(*map(self._slot, self._slots)),
            forecast(view, players, self._offer) if self._offer else note(players, "offer", "icon/speech"),
            hand=[self._card(index).shows(fact) for index, fact in enumerate(facts.own_hand(view))],
            advice=phrase("offer.advice"),
        )
        return self.page(body, phrase("offer.advice"), phrase("offer.last_two") if self._last_two else None)

    def _slot(self, slot: Slot) -> Node:
        laid = next((laid for laid in self._offer if laid.slot is slot), None)
        frame = own_slot(slot, laid, self._hand, next_up=slot is self._next and not self.choice.move)
        under = tight_line(phrase("offer.take_back" if laid else f"offer.{slot}"), SAND)
        return Pressable(
            f"slot.{slot}",
            slot_name(slot),
            partial(self._return, slot),
            look=Stack(frame, under.pinned(0.5, 1).moved(0, 27)),
            hint=explained(laid.card) if laid else None,
            radius=ROUND_L,
        ).centred()

    def _card(self, index: int) -> Node:
        card = self._hand[index]
        id = f"hand.{card}.copy" if card in self._hand[:index] else f"hand.{card}"
        slots = {laid: slot for slot, laid in self._laid.items()}
        if slot := slots.get(index):
            take_back = partial(self._return, slot)
            return Pressable(
                id, title(card), take_back, look=partial(_left_for, slot), default=True, chosen=True, secret=True
            )
        # Keys take only the first of a pair, or a pair would be fewer presses away than any other card.
        repeated = any(self._hand[before] == card and before not in slots for before in range(index))
        return Pressable(
            id,
            title(card),
            partial(self._lay, index),
            look=lambda lit: highlighted(upright(card), lit).moved(0, -6 if lit else 0),
            hint=explained(card),
            why_not=phrase("offer.first_of_pair") if repeated and self.context.stack.attention.keyboard else None,
            default=True,
            guarded=self._last_two,
            secret=True,
        )

    def _lay(self, index: int) -> None:
        self._laid[self._next] = index
        empty = [slot for slot in self._slots if slot not in self._laid]
        self.context.stack.focus(None)
        if not empty:
            self.choice.press(Move.of("offer", *(laid.card for laid in self._offer)))
            return
        self._next = empty[0]
        # Only for the hand's size, which is public. Two equal cards must take as many presses as any others.
        if self._last_two:
            self._lay(1 - index)

    def _return(self, slot: Slot) -> None:
        self._laid.pop(slot, None)
        if self._last_two:
            self._laid.clear()
        self._next = slot
        self.choice.mark(None)
        self.context.stack.focus(None)


def _left_for(slot: Slot, lit: bool) -> Node:
    """Make the place in the hand of a card that lies in that slot."""
    sign = Art(ICON[slot], MAUVE).square(64)
    return Panel(sign, radius=ROUND_S, edge=AMBER if lit else MAUVE, edge_width=EDGE_S, dashed=True)
