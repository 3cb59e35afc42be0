"""My secrets, for either role."""

from game.getaway.pieces import CRIMINAL, NEGOTIATOR, SIDES, Slot
from game.getaway.text import facts
from game.getaway.text.log import offers
from game.getaway.text.words import phrase, told
from game.getaway.view import GetawayView
from scenes.app.screen_context import Screen
from scenes.getaway.pieces.cards import explaining
from scenes.getaway.pieces.slots import own_slot
from scenes.getaway.private.desk import desk, hand_to_read, side_by_side
from scenes.getaway.private.hiding import hideout
from scenes.getaway.private.private_frame import note, private_page
from scenes.ui.layout import Node
from scenes.ui.sizes import TITLE_S
from scenes.ui.widgets import Button


class MySecrets(Screen[GetawayView]):
    def build(self) -> Node:
        context = self.context
        seat = CRIMINAL if context.view.viewer == CRIMINAL else NEGOTIATOR
        key = f"secrets.{SIDES[seat - 1]}"
        done = Button(
            "done", phrase("secrets.done"), context.commands.hide, icon="icon/check", size=TITLE_S, default=True
        )
        return private_page(
            context,
            seat,
            hideout(context, context.view.known.hostage) if seat == CRIMINAL else self._cards(),
            title=told(context.players, f"{key}.title"),
            lines=[phrase(f"{key}.text")],
            button=done,
        )

    def _cards(self) -> Node:
        context = self.context
        return desk(
            context,
            side_by_side(*map(self._slot, Slot)),
            note(context.players, "secrets", "icon/eye"),
            hand=hand_to_read(context.view),
            advice=phrase("note.secrets.title"),
        )

    def _slot(self, slot: Slot) -> Node:
        view = self.context.view
        laid = next((laid for laid in view.known.offer if laid.slot is slot), None)
        if not (laid and slot in view.table.slots):
            return own_slot(slot, None, ())
        card = explaining(f"slot.{slot}", laid.card, own_slot(slot, laid, offers(view)[-1].hand))
        return card.centred().shows(facts.own_offer(view)[slot])
