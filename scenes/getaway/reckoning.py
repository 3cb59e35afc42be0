"""Every secret of a finished game, face up."""

from game.getaway.pieces import TURNS, Slot, in_order
from game.getaway.view import GetawayView
from scenes.getaway import cards
from scenes.getaway.hotel import draw_plan
from scenes.getaway.story import Offer, account, offers
from scenes.getaway.words import phrase, title
from scenes.kit.canvas import Canvas, Pose
from scenes.kit.controls import Widget
from scenes.kit.geometry import Box
from scenes.kit.theme import AMBER, CORAL, CREAM, HEAD, MIST, NIGHT, SLATE
from scenes.shell.client import Players

_MOST_OFFERS = 5
_MARKS = {"lie": ("icon/mask", CORAL), "opened": ("icon/eye", CREAM)}


def draw_reckoning(ui: Canvas, box: Box, view: GetawayView, players: Players) -> None:
    table, known = view.table, view.known
    where = phrase("reckoning.hostage", room=known.hostage) if known.hostage else phrase("hide.nowhere")
    ui.text(where, box.part(0, 0, 370, 34), 24, CREAM, HEAD)
    draw_plan(ui, box.part(0, 38, 370, 200), table, known.hostage)
    first, second, third = box.part(396, 4, 504, 234).rows(3, 9)
    for key, row, shown in (
        ("boxed", first._replace(w=170), [known.boxed_key] if known.boxed_key else []),
        ("removed", first.trimmed(left=190), table.removed),
        ("hand", second, known.hand),
        ("loot", third, in_order(table.loot)),
    ):
        ui.text(phrase(f"reckoning.{key}"), row._replace(w=104), 22, CREAM, HEAD, lines=2)
        cards.draw_row(ui, f"reckoning.{key}", row.trimmed(left=112), shown)
        if not shown:
            ui.text(phrase("reckoning.none"), row.trimmed(left=112), 22, MIST)
    _draw_legend(ui, box.part(0, 252, box.w, 36))
    made = offers(view)
    for turn, row in enumerate(box.trimmed(top=296).rows(TURNS, 8), 1):
        ui.rect(row, NIGHT, 14)
        ui.text(phrase("reckoning.turn", turn=turn), row.part(6, 0, 88, row.h), 22, AMBER, HEAD, "centre")
        theirs = [offer for offer in made if offer.turn == turn]
        if not theirs:
            ui.text(phrase("reckoning.unplayed"), row.trimmed(left=112), 22, MIST)
        for index, (offer, cell) in enumerate(zip(theirs, row.trimmed(left=96).columns(_MOST_OFFERS), strict=False)):
            ui.rect(cell.part(0, 14, 2, cell.h - 28), SLATE)
            _draw_offer(ui, f"reckoning.{turn}.{index}", cell, offer, players)


def _draw_legend(ui: Canvas, box: Box) -> None:
    ui.text(phrase("reckoning.offers"), box._replace(w=520), 24, CREAM, HEAD)
    for (key, mark), cell in zip(_MARKS.items(), box.trimmed(left=560).columns(2), strict=True):
        cards.draw_tick(ui, (cell.x + 17, cell.cy), 34, *mark)
        ui.text(phrase(f"reckoning.{key}"), cell.trimmed(left=42), 22, MIST)


def _draw_offer(ui: Canvas, id: str, cell: Box, offer: Offer, players: Players) -> None:
    for laid in offer.event.offer:
        centre = cell.x + (38 if laid.slot is Slot.SAFETY else 112), cell.cy
        cards.draw_thumb(ui, cards.at(centre, 58), laid.card, Pose(cards.ANGLE[laid.slot]))
        box = cards.lying(centre, laid.slot, 58)
        ui.add(Widget(f"{id}.{laid.slot}", box, title(laid.card), hint=account(offer, laid, players), radius=6))
        if laid.lie:
            cards.draw_tick(ui, (box.cx, box.y - 4), 34, *_MARKS["lie"])
        if laid in offer.opened:
            cards.draw_tick(ui, (box.cx, box.bottom + 4), 30, *_MARKS["opened"])
