"""The options, as controls for set-up."""

from functools import partial
from typing import Any

from game.getaway.pieces import TENTHS, Card, Outbursts
from game.getaway.text.words import explained, phrase, title
from scenes.getaway.pieces.cards import RATIO, thumb
from scenes.getaway.pieces.marks import tick
from scenes.ui.layout import Column, Grid, Node, Panel, Paragraph, Stack, Title
from scenes.ui.sizes import ROUND_M, TEXT_L, TEXT_M, TEXT_XS
from scenes.ui.theme import INK, SLATE
from scenes.ui.widgets import Group, Pressable, Segment, segmented


def house_rules(options: dict[str, Any]) -> Node:
    tenth = Card(options.get("tenth", TENTHS[0]))
    cards = Grid(*(_tenth(options, card, chosen=card is tenth) for card in TENTHS), columns=len(TENTHS))
    when = Outbursts(options.get("outburst", Outbursts.WINDOWS))
    ways = [(str(way), Segment(way, phrase(f"outburst.{way}.name"))) for way in reversed(Outbursts)]
    switch = segmented("outburst", ways, when, choose=partial(options.__setitem__, "outburst"), size=TEXT_M)
    return Column(
        Title(phrase("tenth.chosen", card=title(tenth)), TEXT_L).sized(h=34),
        Group(phrase("tenth.title"), cards).sized(h=92).margin(0, 6),
        Paragraph(phrase(f"tenth.{tenth}"), TEXT_XS, SLATE).sized(h=70),
        Title(phrase("outburst.when"), TEXT_L).sized(h=34),
        Group(phrase("outburst.when"), switch).sized(h=56),
        Paragraph(phrase(f"outburst.{when}.text"), TEXT_XS, SLATE, top=True).margin(top=6).grow(),
        gap=2,
    )


def _tenth(options: dict[str, Any], card: Card, chosen: bool) -> Node:
    def look(lit: bool) -> Node:
        outline = Panel(fill=INK, radius=ROUND_M).margin(-6 if chosen else -3) if chosen or lit else None
        mark = tick(34).pinned(1, 1).moved(0, -10) if chosen else None
        return Stack(outline, thumb(card), mark).shaped(RATIO)

    press = partial(options.__setitem__, "tenth", str(card))
    return Pressable(f"tenth.{card}", title(card), press, look=look, hint=explained(card), chosen=chosen)
