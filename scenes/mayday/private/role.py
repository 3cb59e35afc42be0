"""A player's team. Both teams' panels have the same parts in the same places, so that they shed the same light."""

from assets.phrases import Phrase
from game.core.model import Seat
from game.mayday.view import MaydayView
from scenes.flow.log import Players
from scenes.mayday.text import secrets
from scenes.ui.canvas import Canvas
from scenes.ui.geometry import Box
from scenes.ui.sizes import TEXT_M, TEXT_S, TITLE_L
from scenes.ui.theme import AMBER, CREAM, HEAD, INK, LAMPLIGHT, SAND

_DISC, _PITCH = 54, 62


def draw_role(ui: Canvas, box: Box, view: MaydayView, players: Players, seat: Seat) -> None:
    team, allies = view.known.team(seat), secrets.allies(view, seat)
    title, goal, company = box.rows(3)
    ui.text(Phrase(f"mayday.role.{team}"), title.trimmed(bottom=14), TITLE_L, LAMPLIGHT, HEAD)
    ui.text(Phrase(f"mayday.role.goal_{team}"), goal.moved(0, -12), TEXT_S, SAND, lines=2)
    count, known = view.table.counts.infiltrators, [seat, *allies] if allies else []
    for index in range(count):
        disc = Box.around((company.x + _DISC / 2 + _PITCH * index, company.cy), _DISC)
        ui.pill(disc, AMBER)
        ui.art(f"crew/emblem-{players[known[index] - 1].portrait}" if known else "icon/person", disc.inset(11), INK)
    ui.text(secrets.company(view, players, seat), company.trimmed(left=_PITCH * count + 6), TEXT_M, CREAM, lines=2)
