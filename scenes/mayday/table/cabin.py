"""The aeroplane round the seats: the logo, the track of phases, the legend and the cockpit."""

from collections.abc import Mapping
from itertools import pairwise

from assets.phrases import Phrase
from game.core.model import Seat
from game.mayday.pieces import Phase, Team
from game.mayday.view import Table
from scenes.app.portraits import portrait
from scenes.flow.log import Players
from scenes.mayday import pieces
from scenes.mayday.table import layout
from scenes.mayday.text import words
from scenes.ui.canvas import Canvas, Pose
from scenes.ui.geometry import Box
from scenes.ui.sizes import EDGE_S, ROUND_XS, TEXT_M, TEXT_S, TITLE_XL, TITLE_XS
from scenes.ui.theme import AMBER, AQUA, CABIN, CREAM, HEAD, INK, PAPER, Shadow, mixed
from scenes.ui.widgets import heading, lettering

_LOGO = Box(38, 14, 410, 80)
_TRACK = Box(812, 12, 820, 88)
_LEGEND = Box(1670, 112, 224, 76)
_LEGEND_TILE = 76
_WINGS = Box.around((1620, 288), 110, 55)
_TITLE = Box(1520, 314, 200, 40)
_ABOARD = Box(1506, 354, 228, 32)
_DIALS = Box(1533, 654, 186, 124)
_LOCK = Box(1491, 474, 26, 86)
_EMPTY_ROW = Box(-26, 0, 352, 316)  # As it lies in a piece that crops it to whole seats.
_SPARE_SEAT = 106
_PHASES = tuple(Phase)


def draw_plane(ui: Canvas, table: Table) -> None:
    ui.backdrop("mayday/backdrop")
    lettering(ui, Phrase("mayday_box.title"), _LOGO, TITLE_XL, CREAM, [(CABIN, 3, 3)])
    ui.piece(_track, _TRACK, table.phase, shadow=Shadow.CARD)
    for team, row in zip(Team, _LEGEND.rows(2, 8), strict=True):
        ui.text(words.team(team), row.trimmed(right=_LEGEND_TILE + 10), TEXT_S, PAPER, HEAD, "right", grows=False)
        pieces.tile(ui, row.trimmed(left=row.w - _LEGEND_TILE), None, team)
    ui.landmarks.update(track=_TRACK, legend=_LEGEND)
    if table.size % 2:
        floor, lower = layout.CABIN_FLOOR, layout.cabin(table.size)[table.size].box
        spare = Box(floor.x, lower.y, lower.x - floor.x - 16, lower.h)
        for box in (spare, spare._replace(x=floor.right - spare.w)):
            ui.piece(_spare_seats, Box.around(box.centre, box.w // _SPARE_SEAT * _SPARE_SEAT, box.h))


def _spare_seats(ui: Canvas, box: Box) -> None:
    ui.art("mayday/empty-row", _EMPTY_ROW)


def _track(ui: Canvas, box: Box, now: Phase) -> None:
    ui.pill(box, CABIN)
    cells, reached, line = box.inset(14, 0).columns(len(_PHASES)), _PHASES.index(now), 28
    for index, (cell, onward) in enumerate(pairwise(cells)):
        if index < reached:
            ui.rect(Box(cell.cx, line - 2, onward.cx - cell.cx, 4), AQUA)
        else:
            for x in range(round(cell.cx) + 22, round(onward.cx) - 20, 12):
                ui.pill(Box(x, line - 2, 6, 4), AQUA)
    for index, (phase, cell) in enumerate(zip(_PHASES, cells, strict=True)):
        disc = Box.around((cell.cx, line), 46 if phase is now else 28)
        if index > reached:
            ui.pill(disc, CABIN, edge=AQUA, width=EDGE_S)
        else:
            ui.pill(disc, AMBER if phase is now else AQUA)
            ui.art("mayday/icon-plane" if phase is now else "icon/check", disc.inset(5), INK)
        ui.text(words.phase(phase), cell.trimmed(2, 53, 2, 5), TEXT_S, AMBER if phase is now else CREAM, HEAD, "centre")


def draw_cockpit(ui: Canvas, table: Table, players: Players, moods: Mapping[Seat, str]) -> None:
    if table.intruder:
        ui.art("mayday/alarm", Box.around((_WINGS.cx, _WINGS.cy - 14), 120))
    else:
        ui.art("mayday/wings-gold", _WINGS)
    heading(ui, Phrase("mayday.cockpit.title"), _TITLE, CREAM, TITLE_XS, "centre")
    ui.text(words.aboard(table), _ABOARD, TEXT_S, pieces.PEACH if table.intruder else AQUA, align="centre")
    for index, slot in enumerate(layout.cockpit_slots(table.counts.honest)):
        ui.landmarks[f"cockpit.{index + 1}"] = slot
        above, below = slot.inset(6)._replace(h=60), slot.trimmed(5, 67, 5, 4)
        if index < len(table.cockpit):
            seat = table.cockpit[index]
            team = Team.INFILTRATOR if seat == table.intruder else Team.HONEST
            ui.rect(
                slot, PAPER if team is Team.HONEST else INK, ROUND_XS, edge=AMBER, width=EDGE_S, shadow=Shadow.SMALL
            )
            portrait(ui, players[seat - 1], above, mood=moods.get(seat, "calm"))
            ui.art(f"mayday/wings-{team}", below)
        else:
            ui.rect(slot, mixed(CABIN, "#000000", 0.25), ROUND_XS, edge=AQUA, dashed=True)
            ui.art("mayday/key", above.inset(7), pose=Pose(opacity=0.6))
            ui.text(str(index + 1), below, TEXT_M, AQUA, HEAD, "centre")
    ui.art("mayday/dials", _DIALS)
    ui.art("mayday/door-lock", _LOCK, shadow=Shadow.SMALL)
