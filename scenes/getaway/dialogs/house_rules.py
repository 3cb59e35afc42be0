"""Set-up's choice of the tenth card."""

from functools import partial
from typing import Any

from game.getaway.pieces import TENTHS, Card
from scenes.getaway import pieces
from scenes.getaway.text.words import explained, phrase, title
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Widget
from scenes.ui.geometry import Box
from scenes.ui.theme import BOLD, HEAD, INK, SLATE


def draw_house_rules(ui: Canvas, box: Box, options: dict[str, Any]) -> None:
    tenth = Card(options.get("tenth", TENTHS[0]))
    ui.text(phrase("tenth.title"), box.part(0, 0, box.w, 40), 30, INK, HEAD)
    ui.text(phrase("tenth.text"), box.part(0, 42, box.w, 66), 23, SLATE, lines=2)
    for card, place in zip(TENTHS, box.part(6, 126, box.w - 12, 126).columns(len(TENTHS), 14), strict=True):
        press, chosen = partial(options.__setitem__, "tenth", str(card)), card is tenth
        lit = ui.add(Widget(f"tenth.{card}", place, title(card), press, explained(card), chosen=chosen, radius=10))
        if chosen or lit:
            ui.rect(place.inset(-6 if chosen else -3), INK, 15)
        pieces.draw_thumb(ui, place, card)
        if chosen:
            pieces.draw_tick(ui, (place.cx, place.bottom))
    ui.text(phrase("tenth.chosen", card=title(tenth)), box.part(0, 284, box.w, 36), 26, INK, BOLD)
    ui.text(phrase(f"tenth.{tenth}"), box.part(0, 324, box.w, 70), 23, SLATE, lines=2, top=True)
