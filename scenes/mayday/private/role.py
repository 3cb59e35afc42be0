"""A player's team. Both teams' panels have the same parts in the same places, so that they shed the same light."""

from assets.phrases import Phrase
from game.core.model import Seat
from game.mayday.events import Saw
from game.mayday.pieces import Team
from game.mayday.view import MaydayView
from scenes.flow.log import Players
from scenes.mayday.text import words
from scenes.ui.canvas import Canvas
from scenes.ui.geometry import Box
from scenes.ui.theme import AMBER, CREAM, HEAD, INK, LAMPLIGHT, SAND


def allies(view: MaydayView, seat: Seat) -> list[Seat]:
    if view.known.team(seat) is Team.HONEST:
        return []
    return [other for other in view.table.seats if other != seat and view.known.team(other) is Team.INFILTRATOR]


def company(view: MaydayView, players: Players, seat: Seat) -> Phrase:
    if others := allies(view, seat):
        return Phrase("mayday.role.allies", names=words.names(players, others), count=len(others))
    return Phrase("mayday.role.strangers", infiltrators=view.table.counts.infiltrators, others=view.table.size - 1)


def seen(view: MaydayView) -> list[Saw]:
    return [event for event in view.events if isinstance(event, Saw)]


def draw_role(ui: Canvas, box: Box, view: MaydayView, players: Players, seat: Seat) -> None:
    team, others = view.known.team(seat), allies(view, seat)
    ui.text(Phrase(f"mayday.role.{team}"), box._replace(h=56), 46, LAMPLIGHT, HEAD)
    ui.text(Phrase(f"mayday.role.goal_{team}"), box.part(0, 58, box.w, 70), 24, SAND, lines=2)
    count = view.table.counts.infiltrators - 1
    for index in range(count):
        disc = box.part(62 * index, 142, 54, 54)
        ui.pill(disc, AMBER)
        ui.art(f"crew/emblem-{players[others[index] - 1].portrait}" if others else "icon/person", disc.inset(11), INK)
    ui.text(company(view, players, seat), box.part(62 * count + 6, 134, box.w - 62 * count - 6, 70), 26, CREAM, lines=2)
