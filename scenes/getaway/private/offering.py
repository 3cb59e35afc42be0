"""The negotiator lays cards in the two slots, behind the curtain."""

from game.getaway.pieces import Slot
from game.getaway.text.words import phrase
from game.getaway.view import GetawayView
from scenes.app.screen_context import ScreenContext
from scenes.getaway.board.drafting import Draft
from scenes.getaway.pieces.marks import tight_line
from scenes.getaway.private.desk import desk, side_by_side
from scenes.getaway.private.forecast import forecast
from scenes.getaway.private.private_frame import Deciding, note
from scenes.ui.layout import Node, Stack
from scenes.ui.theme import SAND


class Offering(Deciding):
    def __init__(self, context: ScreenContext[GetawayView]) -> None:
        super().__init__(context)
        self._draft = Draft(self.choice)

    def update(self) -> None:
        self._draft.update()

    def build(self) -> Node:
        draft = self._draft
        players = self.context.players
        body = desk(
            self.context,
            side_by_side(*map(self._slot, draft.slots)),
            forecast(self.context.view, players, draft.offer) if draft.offer else note(players, "offer", "icon/speech"),
            hand=draft.cards(),
            advice=phrase("offer.advice"),
        )
        page = self.page(body, phrase("offer.advice"), phrase("offer.last_two") if draft.last_two else None)
        return Stack(page, draft.carried())

    def _slot(self, slot: Slot) -> Node:
        filled = any(laid.slot is slot for laid in self._draft.offer)
        under = tight_line(phrase("offer.take_back" if filled else f"offer.{slot}"), SAND)
        return Stack(self._draft.slot(slot), under.pinned(0.5, 1).moved(0, 27)).centred()
