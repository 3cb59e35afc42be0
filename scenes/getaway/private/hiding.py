"""The criminal's private screens: hiding the hostage, and looking again."""

from game.core.model import Move
from game.getaway.pieces import CRIMINAL, ROOMS, Room
from game.getaway.view import GetawayView
from scenes.app.screen_context import Screen
from scenes.getaway import pieces
from scenes.getaway.private import private_frame
from scenes.getaway.table.choices import Choice
from scenes.getaway.table.hotel import CLOSED, HOSTAGE, draw_building, look
from scenes.getaway.table.moment import GetawayContext
from scenes.getaway.table.prompt_bar import draw_confirm
from scenes.getaway.table.seats import draw_want, wants
from scenes.getaway.text.words import phrase
from scenes.ui.canvas import Canvas
from scenes.ui.geometry import Box
from scenes.ui.theme import AMBER, CREAM, HEAD, NAVY, NIGHT, SAND, SLATE, Shadow
from scenes.ui.widgets import heading

_NIGHT = Box(52, 140, 1010, 780)
_HOSTAGE = Box(1090, 520, 280, 400)
_NEEDS = Box(1390, 520, 478, 400)


def draw_hideout(ui: Canvas, context: GetawayContext, hostage: Room | None, choice: Choice | None = None) -> None:
    table = context.view.table
    ui.rect(_NIGHT, NIGHT, 18, edge=SLATE, fade_to=NAVY, shadow=Shadow.CARD)
    ui.rect(Box(_NIGHT.x, _NIGHT.bottom - 46, _NIGHT.w, 46), SLATE, (0, 0, 18, 18))
    front = draw_building(ui, _NIGHT.trimmed(top=18, bottom=6))
    for room in ROOMS:
        box = front.room(room)
        if (choice and choice.option(ui, Move.of("hide", room), box, room, default=True, radius=8)) or room == hostage:
            pieces.draw_glow(ui, box, room == hostage, 8)
        ui.art(look(table, room, hostage), box, shadow=Shadow.SMALL)
    private_frame.draw_note(ui, context, "hide", "icon/lock", Box(1094, 146, 770, 346))
    private_frame.draw_mat(ui, _HOSTAGE)
    ui.art(HOSTAGE if hostage else CLOSED, _HOSTAGE.part(40, 26, 200, 280), shadow=Shadow.CARD)
    where = phrase("hide.room", room=hostage) if hostage else phrase("hide.nowhere")
    ui.text(where, _HOSTAGE.trimmed(12, 320, 12, 16), 40, AMBER if hostage else SAND, HEAD, "centre")
    private_frame.draw_mat(ui, _NEEDS)
    heading(ui, phrase("hide.needs"), _NEEDS.part(24, 18, 430, 38), size=24)
    wanted = wants(table.loot)
    for want, place in zip(wanted, _NEEDS.part(22, 72, 434, 182).columns(len(wanted), 10), strict=True):
        draw_want(ui, place, want)
        if want.card and want.held:
            pieces.explain(ui, f"loot.{want.card}", place, want.card)
    ui.text(phrase("hide.goal"), _NEEDS.trimmed(24, 268, 24, 16), 24, CREAM, lines=3)


class Hiding(Screen[GetawayView]):
    def __init__(self, context: GetawayContext) -> None:
        super().__init__(context)
        self._choice = Choice(context.stack)

    def draw(self, ui: Canvas) -> None:
        move = self._choice.move
        draw_hideout(ui, self.context, move.words[0] if move else None, self._choice)
        (box,) = private_frame.draw_bar(ui, self.context, CRIMINAL, "hide", [384])
        draw_confirm(ui, self.context, box, move, phrase("hide.need"), phrase("hide.confirm"))
