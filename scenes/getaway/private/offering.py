"""The negotiator lays cards in the two slots."""

from functools import partial

from assets.phrases import Phrase
from game.core.model import Move
from game.getaway.pieces import TYPE, Cards, Laid, Slot
from game.getaway.rules import distrust_after
from game.getaway.view import GetawayView
from scenes.app.screen_context import ScreenContext
from scenes.getaway import pieces
from scenes.getaway.private import private_frame
from scenes.getaway.private.overview import draw_overview
from scenes.getaway.table.boards import draw_chip
from scenes.getaway.text.honesty import honesty
from scenes.getaway.text.wording import offer_verdict
from scenes.getaway.text.words import explained, phrase, slot_name, title, told
from scenes.ui.canvas import Canvas, Pose
from scenes.ui.controls import Widget
from scenes.ui.geometry import Box
from scenes.ui.sizes import EDGE_S, ROUND_L, ROUND_S, TEXT_M, TEXT_S, TEXT_XS
from scenes.ui.theme import AMBER, BOLD, CRIMSON, HEAD, INK, MAUVE, SAND, Shadow

_SLOTS = {Slot.SAFETY: (734.0, 354.0), Slot.TRAP: (1086.0, 354.0)}
_UNDER_SLOT = 320, 32
_FORECAST, _CHIP = 84, 56  # The height of the note's foot, and the width of a chip in it.


def draw_laid(ui: Canvas, slot: Slot, laid: Laid | None, hand: Cards, next_up: bool = False) -> Box:
    """Draw one slot of the mat, and any card laid in it from that hand. Returns its box."""
    centre = _SLOTS[slot]
    box = pieces.draw_slot(ui, centre, slot, laid is not None, AMBER if next_up else None)
    if laid:
        pieces.draw_card(ui, centre, laid.card, Pose(pieces.ANGLE[slot]))
        pieces.draw_seal(ui, centre, slot, honesty(laid, hand))
    else:
        icon = Box.around((box.cx, box.cy - 22), pieces.SLOT_ICON)
        ui.art(pieces.ICON[slot], icon, MAUVE)
        words = box.inset(12)._replace(y=icon.bottom + 16, h=40)
        ui.text(
            phrase("offer.choose" if next_up else "offer.empty"),
            words,
            TEXT_M,
            AMBER if next_up else SAND,
            HEAD,
            "centre",
        )
    return box


def _forecast(ui: Canvas, box: Box, offer: tuple[Laid, ...], hand: Cards, distrust: int, if_opened: Phrase) -> None:
    """Say what the laid cards would do if opened, on a note that is as bright for a lie as for the truth."""
    judged, verdict = offer_verdict(offer, hand)
    words = private_frame.draw_paper(ui, box, *pieces.HONESTY[judged], verdict)
    # A card alone has room for the longer wording.
    length, lines = ("long", 2) if len(offer) == 1 else ("short", 1)
    for laid, row in zip(offer, words.trimmed(top=8, bottom=_FORECAST).rows(len(offer)), strict=True):
        key = f"offer.{length}_{honesty(laid, hand)}"
        upper, lower = row.inset(0, 8).rows(2)
        claim = phrase(key, card=title(laid.card), type=slot_name(TYPE[laid.card]), slot=slot_name(laid.slot))
        ui.text(claim, upper, 23 + 2 * lines, INK, BOLD, lines=lines)
        ui.text(phrase(f"card.{laid.card}.effect"), lower, 21 + 2 * lines, INK, lines=lines)
        ui.rect(row.trimmed(top=row.h - 3), SAND)
    foot = words.trimmed(top=words.h - _FORECAST).inset(0, 10)
    before, arrow, after = foot.trimmed(left=foot.w - 3 * _CHIP).columns(3)
    ui.text(if_opened, foot.trimmed(right=3 * _CHIP + 6), TEXT_S, CRIMSON, BOLD, lines=2)
    draw_chip(ui, before.centre, "distrust", distrust, _CHIP)
    ui.art("icon/arrow-right", arrow.inset(11), INK)
    draw_chip(ui, after.centre, "distrust", distrust_after(distrust, offer), _CHIP)


class Offering(private_frame.Deciding):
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
            self._laid, self._next = {}, Slot.SAFETY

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
        self.choice.pick(None)
        self.context.stack.focus(None)

    def draw(self, ui: Canvas) -> None:
        context, offer = self.context, self._offer
        draw_overview(ui, context)
        self._draw_slots(ui)
        if offer:
            if_opened = told(context.players, "offer.if_opened", count=len(offer))
            said = offer, self._hand, context.view.table.distrust, if_opened
            ui.piece(_forecast, private_frame.NOTE, *said, shadow=Shadow.CARD, pose=Pose(-1))
        else:
            private_frame.draw_note(ui, context, "offer", "icon/speech")
        private_frame.draw_boxed_key(ui, context.view)
        self._draw_hand(ui)
        self.draw_bar(ui, phrase("offer.advice"), phrase("offer.last_two") if self._last_two else None)

    def _draw_slots(self, ui: Canvas) -> None:
        private_frame.draw_mat(ui)
        for slot in self._slots:
            laid = next((laid for laid in self._offer if laid.slot is slot), None)
            box = draw_laid(ui, slot, laid, self._hand, next_up=slot is self._next and not self.choice.move)
            hint = explained(laid.card) if laid else None
            ui.add(Widget(f"slot.{slot}", box, slot_name(slot), partial(self._return, slot), hint, radius=ROUND_L))
            under = phrase("offer.take_back" if laid else f"offer.{slot}")
            ui.text(under, Box.around((box.cx, box.bottom + 27), *_UNDER_SLOT), TEXT_XS, SAND, align="centre")

    def _draw_hand(self, ui: Canvas) -> None:
        places = private_frame.lay_out(ui, self._hand, self.context.view.known.discard_unseen, phrase("offer.advice"))
        slots = {index: slot for slot, index in self._laid.items()}
        for index, (card, place) in enumerate(zip(self._hand, places, strict=True)):
            id = f"hand.{card}.copy" if card in self._hand[:index] else f"hand.{card}"
            if slot := slots.get(index):
                take_back = partial(self._return, slot)
                lit = ui.add(Widget(id, place, title(card), take_back, default=True, chosen=True, secret=True))
                ui.rect(place, None, ROUND_S, edge=AMBER if lit else MAUVE, width=EDGE_S, dashed=True)
                ui.art(pieces.ICON[slot], Box.around(place.centre, 64), MAUVE)
                continue
            lay = partial(self._lay, index)
            # Keys take only the first of a pair, or a pair would be fewer presses away than any other card.
            repeated = any(self._hand[before] == card and before not in slots for before in range(index))
            why_not = phrase("offer.first_of_pair") if repeated and ui.attention.keyboard else None
            widget = Widget(
                id, place, title(card), lay, explained(card), why_not, default=True, guarded=self._last_two, secret=True
            )
            if ui.add(widget):
                place = place.moved(0, -6)
                pieces.draw_glow(ui, place, False)
            pieces.draw_card(ui, place.centre, card)
