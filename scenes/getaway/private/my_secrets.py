"""My secrets, for either role."""

from game.getaway.pieces import CRIMINAL, NEGOTIATOR, Slot, deck
from game.getaway.view import GetawayView
from scenes.app.screen_context import Screen
from scenes.getaway import pieces
from scenes.getaway.private import private_frame
from scenes.getaway.private.hiding import draw_hideout
from scenes.getaway.private.offering import draw_laid
from scenes.getaway.text.words import phrase
from scenes.ui.canvas import Canvas
from scenes.ui.widgets import button


class MySecrets(Screen[GetawayView]):
    def draw(self, ui: Canvas) -> None:
        context = self.context
        if context.view.viewer == CRIMINAL:
            draw_hideout(ui, context, context.view.known.hostage)
            (box,) = private_frame.draw_bar(ui, context, CRIMINAL, "secrets.criminal", [300])
        else:
            self._draw_cards(ui)
            (box,) = private_frame.draw_bar(ui, context, NEGOTIATOR, "secrets.negotiator", [300])
        button(ui, "done", box, phrase("secrets.done"), context.commands.hide, icon="icon/check", default=True)

    def _draw_cards(self, ui: Canvas) -> None:
        table, known = self.context.view.table, self.context.view.known
        private_frame.draw_public(ui, self.context)
        private_frame.draw_mat(ui)
        for slot in Slot:
            laid = next((laid for laid in known.offer if laid.slot is slot and slot in table.slots), None)
            box = draw_laid(ui, slot, laid)
            if laid:
                pieces.explain(ui, f"slot.{slot}", box, laid.card)
        private_frame.draw_note(ui, self.context, "secrets", "icon/eye")
        if known.boxed_key:
            private_frame.draw_boxed_key(ui, known.boxed_key)
        hand = known.hand if known.boxed_key else deck(table.tenth)
        private_frame.draw_hand(ui, hand, known.discard_unseen, phrase("offer.advice"))
