"""Every secret of a finished game, face up."""

from itertools import groupby

from game.getaway.pieces import Slot, in_order
from game.getaway.view import GetawayView
from scenes.flow.log import Players
from scenes.getaway import pieces
from scenes.getaway.table.hotel import draw_plan
from scenes.getaway.text.honesty import Honesty
from scenes.getaway.text.log import Offer, account, offers
from scenes.getaway.text.words import phrase, title
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Widget
from scenes.ui.geometry import Box
from scenes.ui.sizes import ROUND_S, TEXT_S, TEXT_XS
from scenes.ui.theme import AMBER, CORAL, CREAM, HEAD, MIST, NIGHT

# Columns, rows and a card's width. The first with room for every offer is used.
_GRIDS = ((2, 1, 150), (3, 2, 86), (4, 2, 80), (4, 3, 60), (5, 3, 60))
_NAMED = 80
_MARKS = {"lie": ("icon/mask", CORAL), "opened": ("icon/eye", CREAM)}
# Within the box that the ending gives.
_HOSTAGE = Box(0, 0, 370, 34)
_PLAN = Box(0, 38, 370, 200)
_PILES = Box(396, 4, 504, 234)
_LEGEND = Box(0, 252, 900, 36)
_OFFERS = Box(0, 296, 900, 394)
_LABEL, _BOXED, _LEGEND_TITLE = 112, 180, 550  # Widths.


def draw_reveal(ui: Canvas, box: Box, view: GetawayView, players: Players) -> None:
    table, known = view.table, view.known
    where = phrase("reveal.hostage", room=known.hostage) if known.hostage else phrase("hide.nowhere")
    ui.text(where, box.part(*_HOSTAGE), TEXT_S, CREAM, HEAD)
    draw_plan(ui, box.part(*_PLAN), table, known.hostage)
    first, second, third = box.part(*_PILES).rows(3, 9)
    for key, row, shown in (
        ("boxed", first._replace(w=_BOXED), [known.boxed_key] if known.boxed_key else []),
        ("removed", first.trimmed(left=_BOXED + 10), table.removed),
        ("hand", second, known.hand),
        ("loot", third, in_order(table.loot)),
    ):
        ui.text(phrase(f"reveal.{key}"), row._replace(w=_LABEL - 8), TEXT_XS, CREAM, HEAD, lines=2)
        pieces.draw_row(ui, f"reveal.{key}", row.trimmed(left=_LABEL), shown)
        if not shown:
            ui.text(phrase("reveal.none"), row.trimmed(left=_LABEL), TEXT_XS, MIST)
    _draw_legend(ui, box.part(*_LEGEND))
    made = offers(view)
    columns, rows, width = next(grid for grid in _GRIDS if grid[0] * grid[1] >= len(made))
    cells = [cell for row in box.part(*_OFFERS).rows(rows, 8) for cell in row.columns(columns, 8)]
    for turn, theirs in groupby(made, lambda offer: offer.turn):
        for index, offer in enumerate(theirs):
            cell = cells.pop(0)
            ui.rect(cell, NIGHT, ROUND_S)
            name = phrase("reveal.offer", turn=turn, offer=index + 1)
            ui.text(name, cell.part(6, 4, cell.w - 12, 30), TEXT_XS, MIST if index else AMBER, HEAD, "centre")
            _draw_offer(ui, f"reveal.{turn}.{index}", cell.trimmed(top=32), width, offer, players)


def _draw_legend(ui: Canvas, box: Box) -> None:
    ui.text(phrase("reveal.offers"), box._replace(w=_LEGEND_TITLE), TEXT_S, CREAM, HEAD)
    for (key, mark), cell in zip(_MARKS.items(), box.trimmed(left=_LEGEND_TITLE + 10).columns(2), strict=True):
        pieces.draw_tick(ui, (cell.x + 17, cell.cy), 34, *mark)
        ui.text(phrase(f"reveal.{key}"), cell.trimmed(left=42), TEXT_XS, MIST)


def _draw_offer(ui: Canvas, id: str, cell: Box, width: float, offer: Offer, players: Players) -> None:
    named, mark = width >= _NAMED, 16 + width * 0.2
    y = cell.cy - (18 if named else 2)
    for laid in offer.event.offer:
        centre = cell.cx + (-0.78 if laid.slot is Slot.SAFETY else 0.58) * width, y
        box = pieces.lying(centre, laid.slot, width)
        pieces.draw_thumb(ui, box, laid.card)
        ui.add(Widget(f"{id}.{laid.slot}", box, title(laid.card), hint=account(offer, laid, players), radius=6))
        if named:
            name = Box.around((box.cx, y + width * 0.7 + 19), width * 1.32, 28)
            ui.text(title(laid.card), name, TEXT_XS, CREAM, HEAD, "centre")
        if offer.honesty(laid) is Honesty.LIE:
            pieces.draw_tick(ui, (box.x + mark * 0.42, box.y + mark * 0.3), mark, *_MARKS["lie"])
        if laid in offer.opened:
            pieces.draw_tick(ui, (box.right - mark * 0.42, box.bottom - mark * 0.3), mark, *_MARKS["opened"])
