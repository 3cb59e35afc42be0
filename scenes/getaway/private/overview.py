"""The public position in small, beside the negotiator's secrets."""

from game.getaway.pieces import CRIMINAL, in_order
from game.getaway.text import aids, facts
from game.getaway.text.words import phrase, told
from game.getaway.view import GetawayView
from scenes.app.screen_context import ScreenContext
from scenes.getaway.board.hotel import plan
from scenes.getaway.board.seats import standing
from scenes.getaway.pieces.cards import card_row
from scenes.getaway.pieces.faces import face
from scenes.getaway.pieces.marks import panel, tight_line
from scenes.getaway.pieces.tracks import SPACES, chip
from scenes.ui.layout import END, PILL, Column, Node, Panel, Row, Stack, Title, heading
from scenes.ui.sizes import TEXT_S, TEXT_XS
from scenes.ui.theme import CREAM, HEAD, MIST, SLATE

_SPACE = 48


def overview(context: ScreenContext[GetawayView]) -> Node:
    table = context.view.table
    head = Row(heading(phrase("overview.table"), size=TEXT_S).grow(), tight_line(phrase("overview.public"), MIST))
    tracks = Column(
        _track("turn", table.turn).shows(facts.turn(table)),
        _track("distrust", table.distrust).shows(facts.distrust(table)),
        gap=2,
    )
    loot: Node = tight_line(told(context.players, "overview.no_loot"), MIST)
    if table.loot:
        loot = Row(_name("loot"), card_row("loot", in_order(table.loot)).grow())
    discard = facts.discard(table.discard_size)
    inside = Column(
        head.sized(h=38),
        plan(table).margin(-6, 0).grow(),
        Row(tracks.grow(), _criminal(context)).sized(h=100),
        Row(loot.grow(), tight_line(discard.text, MIST).shows(discard), gap=6).sized(h=54),
        gap=6,
    )
    return panel(inside.margin(24, 12))


def _criminal(context: ScreenContext[GetawayView]) -> Node:
    view = context.view
    seen = aids.table_worlds(view)
    why = aids.outlook(view, seen, context.players).get(CRIMINAL)
    outlook = standing("outlook", CRIMINAL, seen, why=why).aligned(y=END).margin(-46, -4) if why else None
    return Stack(face(view, context.players, CRIMINAL).margin(bottom=14), outlook).sized(92).margin(right=14)


def _name(key: str) -> Node:
    return tight_line(phrase(f"overview.{key}"), CREAM, HEAD, size=TEXT_S).at_least(105)


def _track(kind: str, value: int) -> Node:
    def space(number: int) -> Node:
        if number == value:
            return chip(kind, value, _SPACE - 2).margin(1, 0)
        return (
            Panel(Title(str(number), TEXT_XS, CREAM, align="centre"), fill=SLATE, radius=PILL).square(36).margin(5, 0)
        )

    return Row(_name(kind), *map(space, SPACES[kind])).grow()
