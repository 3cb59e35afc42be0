"""My secrets, for either role."""

from game.getaway.pieces import CRIMINAL, NEGOTIATOR, Slot, deck
from game.getaway.view import GetawayView
from scenes.getaway import cards, desk
from scenes.getaway.hiding import draw_hideout
from scenes.getaway.offering import draw_laid
from scenes.getaway.words import phrase
from scenes.kit.canvas import Canvas
from scenes.kit.widgets import button
from scenes.shell.sitting import Screen


class MySecrets(Screen[GetawayView]):
    def draw(self, ui: Canvas) -> None:
        sitting = self.sitting
        if sitting.view.viewer == CRIMINAL:
            draw_hideout(ui, sitting, sitting.view.known.hostage)
            (box,) = desk.draw_bar(ui, sitting, CRIMINAL, "secrets.criminal", [300])
        else:
            self._draw_cards(ui)
            (box,) = desk.draw_bar(ui, sitting, NEGOTIATOR, "secrets.negotiator", [300])
        button(ui, "done", box, phrase("secrets.done"), sitting.acts.hide, icon="icon/check", default=True)

    def _draw_cards(self, ui: Canvas) -> None:
        table, known = self.sitting.view.table, self.sitting.view.known
        desk.draw_public(ui, self.sitting)
        desk.draw_mat(ui)
        for slot in Slot:
            laid = next((laid for laid in known.offer if laid.slot is slot and slot in table.slots), None)
            box = draw_laid(ui, slot, laid)
            if laid:
                cards.explain(ui, f"slot.{slot}", box, laid.card)
        desk.draw_note(ui, self.sitting, "secrets", "icon/eye")
        if known.boxed_key:
            desk.draw_boxed_key(ui, known.boxed_key)
        hand = known.hand if known.boxed_key else deck(table.tenth)
        desk.draw_hand(ui, hand, known.discard_unseen, phrase("offer.advice"))
