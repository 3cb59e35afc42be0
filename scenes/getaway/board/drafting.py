"""An offer in the making, behind the curtain or on a lone player's table."""

from functools import partial

from game.core.model import Move
from game.getaway.pieces import Laid, Slot
from game.getaway.text import facts
from game.getaway.text.words import explained, phrase, slot_name, title
from scenes.getaway.board.choices import Choice
from scenes.getaway.pieces.cards import HEIGHT, ICON, WIDTH, upright
from scenes.getaway.pieces.fan import fanned
from scenes.getaway.pieces.slots import own_slot
from scenes.ui.input.controls import Action
from scenes.ui.layout import Art, Child, Node, Panel, Pose
from scenes.ui.sizes import EDGE_S, ROUND_L, ROUND_S
from scenes.ui.theme import AMBER, MIST, faded
from scenes.ui.widgets import Dragged, Pressable

_CARRIED = Pose(-5)


class Draft:
    """A card is dragged to a slot or pressed into the lit one, and a pressed slot gives its card back.

    Full slots make the offer.
    """

    def __init__(self, choice: Choice) -> None:
        self.choice = choice
        self._stack = choice.context.stack
        self._hand = choice.context.view.known.hand
        self.slots = tuple(Slot)[: len(choice.legal[0].words)]
        self.last_two = len(self._hand) == len(Slot)
        self._laid: dict[Slot, int] = {}  # Indices into the hand, which may hold two of a card.
        self._next = Slot.SAFETY

    @property
    def offer(self) -> tuple[Laid, ...]:
        return tuple(Laid(slot, self._hand[self._laid[slot]]) for slot in self.slots if slot in self._laid)

    def update(self) -> None:
        if self._stack.attention.dragged:  # No offer is made while one of its cards is in the air.
            return
        if self.choice.update():  # The draft outlives this only if a guided game refused the offer.
            self._laid.clear()
            self._next = Slot.SAFETY

    def cards(self) -> list[Node]:
        told = facts.own_hand(self.choice.context.view)
        return [self._card(index).shows(fact) for index, fact in enumerate(told)]

    def slot(self, slot: Slot, scale: float = 1) -> Node:
        id = f"slot.{slot}"
        dragged = self._stack.attention.dragged
        laid = next((laid for laid in self.offer if laid.slot is slot and dragged != id), None)

        def look(lit: bool) -> Node:
            next_up = lit if dragged else slot is self._next and not self.choice.move
            return own_slot(slot, laid, self._hand, next_up=next_up, scale=scale)

        drops = None
        if (index := self._laid.get(slot)) is not None:
            back = {self._id(each): partial(self._return, slot) for each in range(len(self._hand))}
            drops = back | self._drops(index)
        return Pressable(
            id,
            slot_name(slot),
            partial(self._return, slot),
            look=look,
            hint=explained(laid.card) if laid else None,
            radius=ROUND_L,
            drops=drops,
        )

    def carried(self) -> Node:
        """Make the card that is being dragged, to go over all else."""
        indices = {self._id(index): index for index in range(len(self._hand))}
        indices |= {f"slot.{slot}": index for slot, index in self._laid.items()}

        def look(id: str) -> Child:
            return upright(self._hand[indices[id]]).posed(_CARRIED).sized(WIDTH, HEIGHT) if id in indices else None

        return Dragged(look)

    def _id(self, index: int) -> str:
        card = self._hand[index]
        return f"hand.{card}.copy" if card in self._hand[:index] else f"hand.{card}"

    def _card(self, index: int) -> Node:
        card = self._hand[index]
        id = self._id(index)
        slots = {laid: slot for slot, laid in self._laid.items()}
        if slot := slots.get(index):
            take_back = partial(self._return, slot)
            return Pressable(
                id, title(card), take_back, look=partial(_gap, slot), default=True, chosen=True, secret=True
            )
        attention = self._stack.attention

        def look(lit: bool) -> Node:
            if attention.dragged == id:
                return _gap(None, lit=False)
            return fanned(card, index, len(self._hand), lit=lit and not attention.dragged)

        # Keys take only the first of a pair, or a pair would be fewer presses away than any other card.
        repeated = any(self._hand[before] == card and before not in slots for before in range(index))
        return Pressable(
            id,
            title(card),
            partial(self._lay, index, self._next),
            look=look,
            hint=explained(card),
            why_not=phrase("offer.first_of_pair") if repeated and attention.keyboard else None,
            default=True,
            guarded=self.last_two,
            secret=True,
            drops=self._drops(index),
        )

    def _drops(self, index: int) -> dict[str, Action]:
        return {f"slot.{slot}": partial(self._lay, index, slot) for slot in self.slots if self._laid.get(slot) != index}

    def _lay(self, index: int, slot: Slot) -> None:
        """Put a card in a slot. One that comes from the other slot changes places with any that lay here."""
        source = next((other for other, laid in self._laid.items() if laid == index), None)
        displaced = self._laid.get(slot)
        if source and displaced is not None:
            self._laid[source] = displaced
        elif source:
            del self._laid[source]
        self._laid[slot] = index
        empty = [other for other in self.slots if other not in self._laid]
        self._stack.focus(None)
        if not empty:
            self.choice.press(Move.of("offer", *(laid.card for laid in self.offer)))
            return
        self._next = empty[0]
        # Only for the hand's size, which is public. Two equal cards must take as many presses as any others.
        if self.last_two:
            self._lay(1 - index, self._next)

    def _return(self, slot: Slot) -> None:
        self._laid.pop(slot, None)
        if self.last_two:
            self._laid.clear()
        self._next = slot
        self.choice.mark(None)
        self._stack.focus(None)


def _gap(slot: Slot | None, lit: bool) -> Node:
    """Make the place in the hand of a card that lies in that slot, or is on its way to one."""
    colour = faded(MIST, 0.4)
    sign = Art(ICON[slot], colour).square(64) if slot else None
    return Panel(sign, radius=ROUND_S, edge=AMBER if lit else colour, edge_width=EDGE_S, dashed=True).margin(14, 6)
