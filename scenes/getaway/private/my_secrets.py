"""My secrets, for either role."""

from game.getaway.pieces import CRIMINAL, NEGOTIATOR, Slot, deck
from game.getaway.view import GetawayView
from scenes.app.screen_context import Screen
from scenes.getaway import pieces
from scenes.getaway.private import private_frame
from scenes.getaway.private.hiding import draw_hideout
from scenes.getaway.private.offering import draw_laid
from scenes.getaway.private.overview import draw_overview
from scenes.getaway.text.log import offers
from scenes.getaway.text.words import phrase, told
from scenes.ui.canvas import Canvas
from scenes.ui.widgets import button


class MySecrets(Screen[GetawayView]):
    def draw(self, ui: Canvas) -> None:
        context = self.context
        if context.view.viewer == CRIMINAL:
            seat, key = CRIMINAL, "secrets.criminal"
            draw_hideout(ui, context, context.view.known.hostage)
        else:
            seat, key = NEGOTIATOR, "secrets.negotiator"
            self._draw_cards(ui)
        box = private_frame.draw_bar(ui, context, seat, told(context.players, f"{key}.title"), phrase(f"{key}.text"))
        button(ui, "done", box, phrase("secrets.done"), context.commands.hide, icon="icon/check", default=True)

    def _draw_cards(self, ui: Canvas) -> None:
        view = self.context.view
        table, known = view.table, view.known
        draw_overview(ui, self.context)
        private_frame.draw_mat(ui)
        for slot in Slot:
            laid = next((laid for laid in known.offer if laid.slot is slot and slot in table.slots), None)
            box = draw_laid(ui, slot, laid, offers(view)[-1].hand if laid else ())
            if laid:
                pieces.explain(ui, f"slot.{slot}", box, laid.card)
        private_frame.draw_note(ui, self.context, "secrets", "icon/eye")
        private_frame.draw_boxed_key(ui, view)
        hand = known.hand if known.boxed_key else deck(table.tenth)
        private_frame.draw_hand(ui, hand, known.discard_unseen, phrase("offer.advice"))
