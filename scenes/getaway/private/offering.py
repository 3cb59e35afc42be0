"""The negotiator lays cards in the two slots."""

from functools import partial

from assets.phrases import Phrase
from game.core.model import Move
from game.getaway.pieces import NEGOTIATOR, OUTBURST_AT, TYPE, Card, Laid, Slot
from game.getaway.view import GetawayView
from scenes.app.screen_context import Screen
from scenes.getaway import pieces
from scenes.getaway.private import private_frame
from scenes.getaway.table.boards import draw_chip
from scenes.getaway.table.moment import GetawayContext
from scenes.getaway.table.prompt_bar import draw_confirm
from scenes.getaway.text.words import explained, phrase, slot_name, title, told
from scenes.ui.canvas import Canvas, Pose
from scenes.ui.controls import Widget
from scenes.ui.geometry import Box
from scenes.ui.theme import AMBER, BOLD, CORAL, CRIMSON, HEAD, INK, MAUVE, SAND, Shadow
from scenes.ui.widgets import OUTLINE, PLUM, button, icon_button

_SLOTS = {Slot.SAFETY: (724.0, 354.0), Slot.TRAP: (1096.0, 354.0)}


def draw_laid(ui: Canvas, slot: Slot, laid: Laid | None, next_up: bool = False) -> Box:
    """One slot of the mat. Returns its box."""
    centre = _SLOTS[slot]
    box = pieces.draw_slot(ui, centre, slot, laid is not None, AMBER if next_up else None)
    if laid:
        pieces.draw_card(ui, centre, laid.card, Pose(pieces.ANGLE[slot]))
        pieces.draw_seal(ui, centre, laid)
    else:
        ui.art(pieces.ICON[slot], Box.around((box.cx, box.cy - 22), 92), MAUVE)
        words = phrase("offer.choose" if next_up else "offer.empty")
        ui.text(words, Box(box.x + 12, box.cy + 40, box.w - 24, 40), 26, AMBER if next_up else SAND, HEAD, "centre")
    return box


def _verdict(ui: Canvas, box: Box, offer: tuple[Laid, ...], distrust: int, if_opened: Phrase) -> None:
    """The same paper, as bright, for a lie and for the truth."""
    lies = sum(laid.lie for laid in offer)
    colour, icon = (CORAL, "icon/mask") if lies else (pieces.TRUTH, "icon/check")
    private_frame.paper(ui, box, colour, icon, phrase("offer.lies", count=lies) if lies else phrase("offer.truth"))
    # A card alone has room for the longer wording.
    length, lines = ("long", 2) if len(offer) == 1 else ("short", 1)
    for laid, row in zip(offer, box.part(28, 88, box.w - 56, 180).rows(len(offer)), strict=True):
        key = f"offer.{length}_{'lie' if laid.lie else 'truth'}"
        upper, lower = row.inset(0, 8).rows(2)
        claim = phrase(key, card=title(laid.card), type=slot_name(TYPE[laid.card]), slot=slot_name(laid.slot))
        ui.text(claim, upper, 23 + 2 * lines, INK, BOLD, lines=lines)
        ui.text(phrase(f"card.{laid.card}.effect"), lower, 21 + 2 * lines, INK, lines=lines)
        ui.rect(row.part(0, row.h - 3, row.w, 3), SAND)
    y = box.bottom - 43
    ui.text(if_opened, Box(box.x + 28, y - 32, 290, 64), 23, CRIMSON, BOLD, lines=2)
    draw_chip(ui, (box.right - 164, y), "distrust", distrust, 56)
    ui.art("icon/arrow-right", Box.around((box.right - 111, y), 34), INK)
    draw_chip(ui, (box.right - 58, y), "distrust", distrust_after(distrust, offer), 56)


def distrust_after(distrust: int, opened: tuple[Laid, ...]) -> int:
    meals = sum(laid.card is Card.FOOD for laid in opened)
    return min(OUTBURST_AT, max(0, distrust - meals) + sum(laid.lie for laid in opened))


class Offering(Screen[GetawayView]):
    """A pressed card goes to the lit slot, and a pressed slot gives its card back."""

    def __init__(self, context: GetawayContext) -> None:
        super().__init__(context)
        self._hand = context.view.known.hand
        self._slots = tuple(Slot)[: len(self._hand)]
        self._laid: dict[Slot, int] = {}  # Indices into the hand, which may hold two of a card.
        self._next = Slot.SAFETY

    @property
    def _offer(self) -> tuple[Laid, ...]:
        return tuple(Laid(slot, self._hand[self._laid[slot]]) for slot in self._slots if slot in self._laid)

    @property
    def _complete(self) -> bool:
        return len(self._laid) == len(self._slots)

    def _lay(self, index: int) -> None:
        self._laid[self._next] = index
        self._next = next((slot for slot in self._slots if slot not in self._laid), self._next)
        self.context.stack.focus("confirm" if self._complete else None)

    def _take_back(self, slot: Slot) -> None:
        self._laid.pop(slot, None)
        self._next = slot
        self.context.stack.focus(None)

    def _swap(self) -> None:
        other = dict(zip(self._slots, reversed(self._slots), strict=True))
        self._laid = {other[slot]: index for slot, index in self._laid.items()}
        self._next = other[self._next]

    def _clear(self) -> None:
        self._laid, self._next = {}, Slot.SAFETY
        self.context.stack.focus(None)

    def draw(self, ui: Canvas) -> None:
        context, offer = self.context, self._offer
        view = context.view
        private_frame.draw_public(ui, context)
        self._draw_slots(ui)
        if offer:
            if_opened = told(context.players, "offer.if_opened", count=len(offer))
            ui.piece(
                _verdict, private_frame.NOTE, offer, view.table.distrust, if_opened, shadow=Shadow.CARD, pose=Pose(-1)
            )
        else:
            private_frame.draw_note(ui, context, "offer", "icon/speech")
        if view.known.boxed_key:
            private_frame.draw_boxed_key(ui, view.known.boxed_key)
        self._draw_hand(ui)
        clear, confirm = private_frame.draw_bar(ui, context, NEGOTIATOR, "offer", [202, 384], count=len(self._slots))
        button(ui, "clear", clear, phrase("offer.clear"), self._clear, OUTLINE)
        move = Move.of("offer", *(laid.card for laid in offer)) if self._complete else None
        draw_confirm(ui, context, confirm, move, phrase("offer.need"), phrase("offer.confirm"))

    def _draw_slots(self, ui: Canvas) -> None:
        private_frame.draw_mat(ui)
        for slot in self._slots:
            laid = next((laid for laid in self._offer if laid.slot is slot), None)
            box = draw_laid(ui, slot, laid, slot is self._next and not self._complete)
            hint = explained(laid.card) if laid else None
            ui.add(Widget(f"slot.{slot}", box, slot_name(slot), partial(self._take_back, slot), hint, radius=20))
            under = phrase("offer.take_back" if laid else f"offer.{slot}")
            ui.text(under, Box.around((box.cx, box.bottom + 27), 300, 32), 22, SAND, align="centre")
        why_not = None if self._laid else phrase("offer.need")
        swap = Box.around((891, 400), 64)
        icon_button(ui, "swap", swap, "icon/swap", phrase("offer.swap"), self._swap, PLUM, why_not=why_not)

    def _draw_hand(self, ui: Canvas) -> None:
        places = private_frame.lay_out(ui, self._hand, self.context.view.known.discard_unseen, phrase("offer.advice"))
        slots = {index: slot for slot, index in self._laid.items()}
        for index, (card, place) in enumerate(zip(self._hand, places, strict=True)):
            id = f"hand.{index}"
            if slot := slots.get(index):
                lit = ui.add(Widget(id, place, title(card), partial(self._take_back, slot), chosen=True))
                ui.rect(place, None, 13, edge=AMBER if lit else MAUVE, width=3, dashed=True)
                ui.art(pieces.ICON[slot], Box.around(place.centre, 64), MAUVE)
                continue
            if ui.add(Widget(id, place, title(card), partial(self._lay, index), explained(card), default=True)):
                place = place.moved(0, -6)
                pieces.draw_glow(ui, place, False)
            pieces.draw_card(ui, place.centre, card)
