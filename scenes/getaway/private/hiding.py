"""The criminal hides the hostage."""

from game.core.model import Move
from game.getaway.pieces import ROOMS, Room
from game.getaway.view import GetawayView
from scenes.app.screen_context import ScreenContext
from scenes.getaway import pieces
from scenes.getaway.private import private_frame
from scenes.getaway.table.choices import Choice
from scenes.getaway.table.hotel import CLOSED, HOSTAGE, draw_building, look
from scenes.getaway.table.seats import draw_loot
from scenes.getaway.text.words import phrase
from scenes.ui.canvas import Canvas
from scenes.ui.geometry import Box
from scenes.ui.sizes import ROUND_L, ROUND_XS, TEXT_S, TITLE_M
from scenes.ui.theme import AMBER, CREAM, HEAD, NAVY, NIGHT, SAND, SLATE, Shadow
from scenes.ui.widgets import heading

_NIGHT = Box(52, 140, 1010, 780)
_PAVEMENT = _NIGHT.trimmed(top=_NIGHT.h - 46)
_NOTE = Box(1094, 146, 770, 346)
_HOSTAGE = Box(1090, 520, 280, 400)
_HOSTAGE_ROOM = _HOSTAGE.part(40, 26, 200, 280)
_HOSTAGE_NAME = _HOSTAGE.trimmed(12, 320, 12, 16)
_NEEDS = Box(1390, 520, 478, 400)
_NEEDS_TITLE = _NEEDS.part(24, 18, 430, 38)
_NEEDS_CARDS = _NEEDS.part(22, 72, 434, 182)
_NEEDS_TEXT = _NEEDS.trimmed(24, 268, 24, 16)


def draw_hideout(
    ui: Canvas, context: ScreenContext[GetawayView], hostage: Room | None, choice: Choice | None = None
) -> None:
    """Draw the hotel with the hostage in it, and what an escape still needs."""
    table = context.view.table
    ui.rect(_NIGHT, NIGHT, ROUND_L, edge=SLATE, fade_to=NAVY, shadow=Shadow.CARD)
    ui.rect(_PAVEMENT, SLATE, (0, 0, ROUND_L, ROUND_L))
    front = draw_building(ui, _NIGHT.trimmed(top=18, bottom=6))
    for room in ROOMS:
        box = front.room(room)
        lit = choice and choice.option(ui, Move.of("hide", room), box, default=True, radius=ROUND_XS, secret=True)
        if lit or room == hostage:
            pieces.draw_glow(ui, box, room == hostage, 8)
        ui.art(look(table, room, hostage), box, shadow=Shadow.SMALL)
    private_frame.draw_note(ui, context, "hide", "icon/lock", _NOTE)
    private_frame.draw_mat(ui, _HOSTAGE)
    ui.art(HOSTAGE if hostage else CLOSED, _HOSTAGE_ROOM, shadow=Shadow.CARD)
    where = phrase("hide.room", room=hostage) if hostage else phrase("hide.nowhere")
    ui.text(where, _HOSTAGE_NAME, TITLE_M, AMBER if hostage else SAND, HEAD, "centre")
    private_frame.draw_mat(ui, _NEEDS)
    heading(ui, phrase("hide.needs"), _NEEDS_TITLE, size=TEXT_S)
    draw_loot(ui, _NEEDS_CARDS, context.view, table.loot)
    ui.text(phrase("hide.goal"), _NEEDS_TEXT, TEXT_S, CREAM, lines=3)


class Hiding(private_frame.Deciding):
    def draw(self, ui: Canvas) -> None:
        move = self.choice.move
        draw_hideout(ui, self.context, move.words[0] if move else None, self.choice)
        self.draw_bar(ui, phrase("hide.need"))
