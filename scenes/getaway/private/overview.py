"""The public position in small, beside the negotiator's secrets."""

from game.getaway.pieces import CRIMINAL, in_order
from game.getaway.view import GetawayView
from scenes.app.screen_context import ScreenContext
from scenes.getaway import pieces
from scenes.getaway.table.boards import SPACES, draw_chip
from scenes.getaway.table.hotel import draw_plan
from scenes.getaway.table.seats import draw_face, draw_panel
from scenes.getaway.text import aids
from scenes.getaway.text.words import phrase, told
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Widget
from scenes.ui.geometry import Box
from scenes.ui.sizes import TEXT_S, TEXT_XS
from scenes.ui.theme import CORAL, CREAM, HEAD, MIST, NIGHT, SAND, SLATE
from scenes.ui.widgets import heading, tag

_PANEL = Box(52, 140, 478, 420)
_TITLE = _PANEL.part(24, 14, 430, 38)
_PLAN = _PANEL.part(18, 58, 442, 190)
_TRACKS = _PANEL.part(24, 255, 305, 100)
_FACE = _PANEL.part(352, 250, 86, 86)
_STANDING = _PANEL.part(322, 320, 150, 34)
_FOOT = _PANEL.part(24, 358, 430, 54)
_LABEL, _SPACE, _DISCARDS = 105, 50, 134  # Widths.


def draw_overview(ui: Canvas, context: ScreenContext[GetawayView]) -> None:
    view, table = context.view, context.view.table
    draw_panel(ui, _PANEL)
    heading(ui, phrase("overview.table"), _TITLE.trimmed(right=_DISCARDS), size=TEXT_S)
    ui.text(phrase("overview.public"), _TITLE, TEXT_XS, MIST, align="right")
    draw_plan(ui, _PLAN, table)
    turn, distrust = _TRACKS.rows(2)
    _draw_track(ui, turn, "turn", table.turn)
    _draw_track(ui, distrust, "distrust", table.distrust)
    draw_face(ui, _FACE, view, context.players, CRIMINAL)
    seen = aids.table_worlds(view)
    if why := aids.outlook(view, seen, context.players).get(CRIMINAL):
        text, fill = ("seat.no_escape", SAND) if seen.escape_impossible else ("seat.match_point", CORAL)
        ui.add(Widget("outlook", tag(ui, phrase(text), _STANDING, fill, NIGHT), phrase(text), hint=why))
    loot = _FOOT.trimmed(right=_DISCARDS)
    if table.loot:
        ui.text(phrase("overview.loot"), loot._replace(w=_LABEL), TEXT_S, CREAM, HEAD)
        pieces.draw_row(ui, "loot", loot.trimmed(left=_LABEL), in_order(table.loot))
    else:
        ui.text(told(context.players, "overview.no_loot"), loot, TEXT_XS, MIST)
    ui.text(
        phrase("seat.discard", number=table.discard_size), _FOOT.trimmed(left=loot.w + 4), TEXT_XS, MIST, align="right"
    )


def _draw_track(ui: Canvas, row: Box, kind: str, value: int) -> None:
    ui.text(phrase(f"overview.{kind}"), row._replace(w=_LABEL), TEXT_S, CREAM, HEAD)
    for index, space in enumerate(SPACES[kind]):
        cell = row.part(_LABEL + _SPACE * index, 0, _SPACE, row.h)
        if space == value:
            draw_chip(ui, cell.centre, kind, value, _SPACE - 2)
        else:
            ui.pill(cell.inset(7), SLATE)
            ui.text(str(space), cell.inset(7), TEXT_XS, CREAM, HEAD, "centre")
