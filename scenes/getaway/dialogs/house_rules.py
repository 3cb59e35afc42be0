"""The options, as controls for set-up."""

from functools import partial
from typing import Any

from game.getaway.pieces import TENTHS, Card, Outbursts
from scenes.getaway import pieces
from scenes.getaway.text.words import explained, phrase, title
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Widget
from scenes.ui.geometry import Box
from scenes.ui.sizes import ROUND_M, TEXT_L, TEXT_XS
from scenes.ui.theme import HEAD, INK, SLATE
from scenes.ui.widgets import Segment, group, segmented

# Within the box that set-up gives.
_TENTH_TITLE = Box(0, 0, 520, 34)
_TENTH_CARDS = Box(6, 44, 508, 104)
_TENTH_NOTE = Box(0, 168, 520, 60)
_OUTBURST_TITLE = Box(0, 238, 520, 34)
_OUTBURST_WAYS = Box(0, 276, 520, 58)
_OUTBURST_NOTE = Box(0, 342, 520, 60)


def draw_house_rules(ui: Canvas, box: Box, options: dict[str, Any]) -> None:
    tenth, name = Card(options.get("tenth", TENTHS[0])), phrase("tenth.title")
    ui.text(phrase("tenth.chosen", card=title(tenth)), box.part(*_TENTH_TITLE), TEXT_L, INK, HEAD)
    places = box.part(*_TENTH_CARDS).columns(len(TENTHS))
    for card, cell in zip(TENTHS, places, strict=True):
        place = pieces.at(cell.centre, cell.h * pieces.W / pieces.H)
        press, chosen = partial(options.__setitem__, "tenth", str(card)), card is tenth
        lit = ui.add(Widget(f"tenth.{card}", cell, title(card), press, explained(card), chosen=chosen, group=name))
        if chosen or lit:
            ui.rect(place.inset(-6 if chosen else -3), INK, ROUND_M)
        pieces.draw_thumb(ui, place, card)
        if chosen:
            pieces.draw_tick(ui, (place.right, place.bottom - 8), 34)
    ui.text(phrase(f"tenth.{tenth}"), box.part(*_TENTH_NOTE), TEXT_XS, SLATE, lines=2, top=True)

    when, name = Outbursts(options.get("outburst", Outbursts.WINDOWS)), phrase("outburst.when")
    ui.text(name, box.part(*_OUTBURST_TITLE), TEXT_L, INK, HEAD)
    ways = [(str(way), Segment(way, phrase(f"outburst.{way}.name"))) for way in reversed(Outbursts)]
    with group(ui, name):
        segmented(ui, "outburst", box.part(*_OUTBURST_WAYS), ways, when, partial(options.__setitem__, "outburst"))
    ui.text(phrase(f"outburst.{when}.text"), box.part(*_OUTBURST_NOTE), TEXT_XS, SLATE, lines=2, top=True)
