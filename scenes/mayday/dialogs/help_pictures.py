"""How to play: the picture on each page, made of the real pieces. Each fills 760x640."""

import math

from assets.phrases import Phrase
from game.core.setup import PORTRAITS, Player
from game.mayday.pieces import TRIALS, Team, Vote, shown_cards
from game.mayday.rules import EARNED
from game.mayday.view import Table
from scenes.app.portraits import portrait
from scenes.mayday import pieces
from scenes.mayday.table import door
from scenes.mayday.text import words
from scenes.ui.canvas import Canvas, Pose
from scenes.ui.geometry import Box
from scenes.ui.theme import AMBER, AQUA, CREAM, HEAD, INK, LAMPLIGHT, NIGHT, faded
from scenes.ui.widgets import caption, tag

_CREW = [Player("", name) for name in PORTRAITS]
_SHADE = faded(NIGHT, 0.35)


def _say(key: str, **values: object) -> Phrase:
    return Phrase(f"mayday_help.picture.{key}", **values)


def teams(ui: Canvas, box: Box, table: Table) -> None:
    counts = table.counts.honest, table.counts.infiltrators
    for team, count, row in zip(Team, counts, box.inset(20).rows(2, 16), strict=True):
        ui.rect(row, _SHADE, 22)
        ui.text(words.team(team), row.part(16, 70, 200, 56), 38, LAMPLIGHT, HEAD, "centre")
        for cell in row.part(16, 132, 200, 40).spread(count, 38):
            ui.art("icon/person", cell, AQUA if team is Team.HONEST else pieces.PEACH)
        ui.text(_say("players", count=count, seats=table.size), row.part(16, 180, 200, 36), 24, CREAM, align="centre")
        for face, cell in zip(shown_cards(team), row.trimmed(left=226, right=16).columns(3), strict=True):
            pieces.identity(ui, pieces.card_box(cell.centre, 210), face)


def looks(ui: Canvas, box: Box, table: Table) -> None:
    portrait(ui, _CREW[1], box.part(40, 50, 130, 130))
    pieces.eye(ui, box.part(132, 132, 56, 56), _CREW[1].portrait)
    ui.art("icon/arrow-right", box.part(190, 90, 50, 50), AMBER)
    for index, cell in enumerate(box.part(256, 26, 480, 220).columns(3)):
        face = None if index else Team.HONEST
        pieces.identity(ui, pieces.card_box(cell.centre, 200), face, Pose(0 if index else 4))
    for claim, row in zip(Team, box.part(20, 280, 720, 340).rows(2, 14), strict=True):
        ui.rect(row, _SHADE, 22)
        tile = row.part(28, 42, 234, 78)
        pieces.tile(ui, tile, _CREW[1].portrait, claim)
        if claim is Team.INFILTRATOR:
            pieces.mark_lie(ui, tile)
        ui.text(_say("tile", face=words.team(claim)), row.part(296, 22, 404, 48), 34, LAMPLIGHT, HEAD)
        ui.text(_say(f"tile_{claim}"), row.part(296, 72, 404, 72), 24, CREAM, lines=2, top=True)


def skirmish(ui: Canvas, box: Box, table: Table) -> None:
    arrow = table.arrows[0]

    def at(steps: float, reach: float = 1) -> tuple[float, float]:
        angle = 2 * math.pi * steps / table.size
        return box.cx + 272 * reach * math.sin(angle), box.cy + 14 - 224 * reach * math.cos(angle)

    for dot in range(arrow * 9):
        ui.pill(Box.around(at(dot / 9), 9), AMBER)
    for steps, player in enumerate(_CREW[: table.size]):
        face = Box.around(at(steps), 108)
        portrait(ui, player, face)
        if 0 < steps <= arrow:
            ui.pill(disc := face.part(74, -6, 44, 44), AMBER, edge=INK)
            ui.text(str(steps), disc, 28, INK, HEAD, "centre")
        if steps in (0, arrow):
            label = Box.around((face.cx, face.bottom + 8 if steps else face.y - 18), 200, 40)
            tag(ui, _say("looker" if steps else "holder"), label, CREAM, INK, "icon/eye" if steps else None)
    pieces.skirmish_card(ui, Box.around((box.cx, box.cy - 56), 220, 132))
    ui.text(_say("arrow", arrow=arrow), Box.around((box.cx, box.cy + 64), 270, 72), 26, CREAM, align="centre", lines=2)


def vote(ui: Canvas, box: Box, table: Table) -> None:
    for which, column in zip(Vote, box.part(20, 20, 720, 400).columns(2, 16), strict=True):
        ui.rect(column, _SHADE, 22)
        pieces.token(ui, Box.around((column.cx, column.y + 144), 240), which)
        ui.text(words.vote(which), column.part(10, 272, column.w - 20, 60), 48, LAMPLIGHT, HEAD, "centre")
        ui.text(Phrase(f"mayday.hands.{which}"), column.part(10, 334, column.w - 20, 40), 26, CREAM, align="centre")
    voters = _CREW[1 : table.size]
    protects = len(voters) // 2 + 1
    for index, cell in enumerate(box.part(30, 446, 690, 84).spread(len(voters), 84, 18)):
        portrait(ui, voters[index], cell)
        pieces.token(ui, cell.part(42, 46, 58, 58), Vote.PROTECT if index < protects else Vote.PUNCH)
    passed = _say("passed", most=protects, least=len(voters) - protects)
    caption(ui, passed, box.part(20, 566, 720, 52), 32, AMBER, "icon/check")


def phases(ui: Canvas, box: Box, table: Table) -> None:
    for number, (phase, column) in enumerate(zip(TRIALS, box.inset(20).columns(3, 16), strict=True), 1):
        places = table._replace(phase=phase).places
        ui.rect(column, _SHADE, 22)
        ui.text(_say("phase", number=number), column.part(8, 22, column.w - 16, 50), 36, LAMPLIGHT, HEAD, "centre")
        pieces.status_card(ui, Box.around((column.cx, column.y + 222), 180, 252), EARNED[phase])
        for player, face in zip(_CREW, column.part(10, 396, column.w - 20, 76).spread(places, 76, 4), strict=False):
            portrait(ui, player, face)
        ui.text(_say("places", count=places), column.part(8, 500, column.w - 16, 50), 34, CREAM, HEAD, "centre")
        if number > 1:
            ui.pill(disc := Box.around((column.x - 8, column.y + 222), 44), AMBER)
            ui.art("icon/chevron-right", disc.inset(9), INK)


def cockpit(ui: Canvas, box: Box, table: Table) -> None:
    ui.art("mayday/door-open", box.part(20, 24, 270, 360))
    pieces.status_card(ui, box.part(65, 366, 180, 252), "access", Pose(4))
    for team, row in zip(Team, box.part(310, 20, 430, 600).rows(2, 16), strict=True):
        ui.rect(row, _SHADE, 22)
        for face, cell in zip(door.turned_order(team), row.part(14, 18, 402, 184).columns(3), strict=True):
            pieces.identity(ui, pieces.card_box(cell.centre, 180), face)
        pieces.team_tag(ui, row.part(14, 222, 402, 50), team, _say(f"enters_{team}"))
