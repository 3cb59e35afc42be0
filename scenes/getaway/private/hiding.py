"""The criminal hides the hostage."""

from functools import partial

from game.core.model import Move
from game.getaway.pieces import ROOMS, Room
from game.getaway.text import facts
from game.getaway.text.words import phrase
from game.getaway.view import GetawayView, Table
from scenes.app.screen_context import ScreenContext
from scenes.getaway.board.choices import Choice
from scenes.getaway.board.hotel import CLOSED, HOSTAGE, building, markers, room_look
from scenes.getaway.board.layout import HOTEL_HEIGHT, HOTEL_WIDTH, Hotel
from scenes.getaway.board.loot import loot
from scenes.getaway.pieces.marks import highlighted
from scenes.getaway.private.private_frame import Deciding, mat, note
from scenes.ui.geometry import Box
from scenes.ui.layout import END, Art, Column, Node, Panel, Paragraph, Responsive, Row, Stack, Title, heading
from scenes.ui.sizes import ROUND_L, ROUND_XS, TEXT_S, TITLE_M
from scenes.ui.theme import AMBER, CREAM, NAVY, NIGHT, SAND, SLATE, Shadow


class Hiding(Deciding):
    def build(self) -> Node:
        move = self.choice.move
        return self.page(hideout(self.context, move.words[0] if move else None, self.choice), phrase("hide.need"))


def hideout(context: ScreenContext[GetawayView], hostage: Room | None, choice: Choice | None = None) -> Node:
    """Make the hotel with the hostage in it, and what an escape still needs."""
    view = context.view
    where = phrase("hide.room", room=hostage) if hostage else phrase("hide.nowhere")
    room = Column(
        Art(HOSTAGE if hostage else CLOSED).shadowed(Shadow.CARD).grow(),
        Title(where, TITLE_M, AMBER if hostage else SAND, align="centre").sized(h=64),
        gap=14,
    ).shows(facts.own_hostage(view.known.hostage) if view.known.hostage else None)
    needs = Column(
        heading(phrase("hide.needs"), size=TEXT_S).sized(h=38),
        loot(view, view.table.loot).sized(h=192),
        Paragraph(phrase("hide.goal"), TEXT_S, CREAM).grow(),
        gap=14,
    )
    mats = Row(mat(room.margin(12, 16, top=10)).sized(280), mat(needs.margin(22, 17)).grow(), gap=20)
    aside = Column(note(context.players, "hide", "icon/lock").margin(4, 0, top=6).grow(), mats.sized(h=400), gap=28)
    return Row(_night(view.table, hostage, choice).sized(1010), aside.grow(), gap=28)


def _night(table: Table, hostage: Room | None, choice: Choice | None) -> Node:
    def window(room: Room) -> Node:
        art = Art(room_look(table, room, hostage)).shadowed(Shadow.SMALL)
        look = partial(highlighted, art, chosen=room == hostage, radius=ROUND_XS)
        if choice:
            return choice.option(Move.of("hide", room), look, default=True, radius=ROUND_XS, secret=True)
        return look(lit=False)

    def front(box: Box) -> Node:
        hotel = Hotel(box)
        car = Art("getaway/police-car-parked").at(hotel.police_car())
        return Stack(building(hotel), car, markers(hotel), *(window(room).at(hotel.room(room)) for room in ROOMS))

    return Panel(
        Panel(fill=SLATE, radius=(0, 0, ROUND_L, ROUND_L)).sized(h=46).aligned(y=END),
        Responsive(front).shaped(HOTEL_WIDTH / HOTEL_HEIGHT).margin(top=14, bottom=6),
        fill=NIGHT,
        radius=ROUND_L,
        edge=SLATE,
        fade_to=NAVY,
        shadow=Shadow.CARD,
    )
