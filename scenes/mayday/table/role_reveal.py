"""A lone player's team, turned face up before the deal. Players in company learn theirs behind the curtain."""

from assets.phrases import Phrase
from game.core.model import Seat
from game.mayday.pieces import Team
from game.mayday.view import MaydayView
from scenes.app.portraits import portrait
from scenes.flow.log import Players
from scenes.mayday import pieces
from scenes.mayday.text import secrets
from scenes.mayday.text.timing import ROLE_TURNS
from scenes.ui.canvas import Canvas
from scenes.ui.geometry import Box
from scenes.ui.motion import shake, span
from scenes.ui.sizes import EDGE_XL, TITLE_S
from scenes.ui.theme import AMBER, CREAM, DEEP_PLUM, HEAD, LAMPLIGHT, PLUM, SAND, Shadow

_PANEL = Box(130, 196, 1250, 642)
_CARD = _PANEL.part(56, 69, 360, 504)
_TITLE = _PANEL.part(470, 70, 730, 100)
_GOAL = _PANEL.part(470, 180, 730, 130)
_FACES = _PANEL.part(470, 340, 730, 140)
_COMPANY = _PANEL.part(470, 494, 730, 80)


def draw_panel(ui: Canvas) -> None:
    ui.cover(0.55)
    ui.rect(_PANEL, PLUM, 32, edge=AMBER, width=EDGE_XL, fade_to=DEEP_PLUM, shadow=Shadow.DEEP)


def draw_reveal(ui: Canvas, view: MaydayView, players: Players, seat: Seat, t: float) -> None:
    team = view.known.team(seat)
    assert team
    pieces.turning(ui, _CARD.moved(6 * shake(span(t, 0, ROLE_TURNS[0]), 8), 0), team, span(t, *ROLE_TURNS))
    if t < ROLE_TURNS[1]:
        ui.text(Phrase("mayday.role.question"), _TITLE, 72, CREAM, HEAD)
        return
    ui.text(Phrase(f"mayday.role.{team}"), _TITLE, 72, LAMPLIGHT, HEAD)
    ui.text(Phrase(f"mayday.role.goal_{team}"), _GOAL, TITLE_S, SAND, lines=3, top=True)
    honest = team is Team.HONEST
    company = [other for other in view.table.seats if other != seat] if honest else secrets.allies(view, seat)
    row = _FACES._replace(w=min(_FACES.w, len(company) * (_FACES.h + 16)))
    for other, cell in zip(company, row.columns(len(company), 12), strict=True):
        portrait(
            ui, players[other - 1], Box.around(cell.centre, min(cell.w, cell.h)), mood="calm" if honest else "smug"
        )
    ui.text(secrets.company(view, players, seat), _COMPANY, TITLE_S, CREAM, HEAD, lines=2)
