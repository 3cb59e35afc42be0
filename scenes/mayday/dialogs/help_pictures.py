"""How to play: the picture on each page, made of the real pieces. Each fills 760x640."""

import math
from collections.abc import Sequence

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
from scenes.ui.geometry import Box, Point
from scenes.ui.sizes import TEXT_L, TEXT_M, TEXT_S, TITLE_L, TITLE_M, TITLE_S, TITLE_XS
from scenes.ui.theme import AMBER, AQUA, CREAM, HEAD, INK, LAMPLIGHT, NIGHT, faded
from scenes.ui.widgets import caption, tag

_CREW = [Player("", name) for name in PORTRAITS]
_SHADE = faded(NIGHT, 0.35)
_MARGIN, _GAP, _RADIUS = 20, 16, 22
_STATUS_CARD = 252
_ORBIT = (272, 224)  # Of the players round the skirmish card.
_DOTS_PER_SEAT = 9


def _say(key: str, **values: object) -> Phrase:
    return Phrase(f"mayday_help.picture.{key}", **values)


def _shaded(ui: Canvas, boxes: list[Box]) -> list[Box]:
    """Shade each box, and return the room inside each."""
    for box in boxes:
        ui.rect(box, _SHADE, _RADIUS)
    return [box.inset(_GAP) for box in boxes]


def _cards(ui: Canvas, box: Box, faces: Sequence[Team | None], height: float) -> None:
    for face, cell in zip(faces, box.columns(len(faces)), strict=True):
        pieces.identity(ui, pieces.card_box(cell.centre, height), face)


def teams(ui: Canvas, box: Box, table: Table) -> None:
    counts = table.counts.honest, table.counts.infiltrators
    for team, count, row in zip(Team, counts, _shaded(ui, box.inset(_MARGIN).rows(2, _GAP)), strict=True):
        label = row._replace(w=200)
        name, figures, number = label.inset(0, 50).rows(3)
        ui.text(words.team(team), name, TITLE_M, LAMPLIGHT, HEAD, "centre")
        for cell in figures.spread(count, 38):
            ui.art("icon/person", cell, AQUA if team is Team.HONEST else pieces.PEACH)
        ui.text(_say("players", count=count, seats=table.size), number, TEXT_S, CREAM, align="centre")
        _cards(ui, row.trimmed(left=label.w + 10), shown_cards(team), 210)


def looks(ui: Canvas, box: Box, table: Table) -> None:
    above = box.inset(_MARGIN)._replace(h=230)
    face = Box.around((above.x + 85, above.cy), 130)
    portrait(ui, _CREW[1], face)
    pieces.eye(ui, Box.around((face.right - 10, face.bottom - 20), 56), _CREW[1].portrait)
    arrow = Box.around((face.right + 45, face.cy), 50)
    ui.art("icon/arrow-right", arrow, AMBER)
    _cards(ui, above.trimmed(left=arrow.right + _GAP - above.x), (Team.HONEST, None, None), 200)
    rows = _shaded(ui, box.inset(_MARGIN).trimmed(top=above.h + 30).rows(2, _GAP))
    for claim, row in zip(Team, rows, strict=True):
        tile = Box.around((row.x + 130, row.cy), 234, 78)
        pieces.tile(ui, tile, _CREW[1].portrait, claim)
        if claim is Team.INFILTRATOR:
            pieces.mark_lie(ui, tile)
        text = row.trimmed(left=tile.w + 46)
        ui.text(_say("tile", face=words.team(claim)), text._replace(h=52), TITLE_S, LAMPLIGHT, HEAD)
        ui.text(_say(f"tile_{claim}"), text.trimmed(top=56), TEXT_S, CREAM, lines=2, top=True)


def skirmish(ui: Canvas, box: Box, table: Table) -> None:
    arrow = table.arrows[0]

    def at(steps: float) -> Point:
        angle = 2 * math.pi * steps / table.size
        return box.cx + _ORBIT[0] * math.sin(angle), box.cy + 14 - _ORBIT[1] * math.cos(angle)

    for dot in range(arrow * _DOTS_PER_SEAT):
        ui.pill(Box.around(at(dot / _DOTS_PER_SEAT), 9), AMBER)
    for steps, player in enumerate(_CREW[: table.size]):
        face = Box.around(at(steps), 108)
        portrait(ui, player, face)
        if 0 < steps <= arrow:
            ui.pill(disc := Box.around((face.right - 12, face.y + 16), 44), AMBER, edge=INK)
            ui.text(str(steps), disc, TEXT_L, INK, HEAD, "centre")
        if steps in (0, arrow):
            label = Box.around((face.cx, face.bottom + 8 if steps else face.y - 18), 200, 40)
            tag(ui, _say("looker" if steps else "holder"), label, CREAM, INK, "icon/eye" if steps else None)
    card, note = Box.around(box.centre, 270, 244).rows(2)
    pieces.skirmish_card(ui, Box.around(card.centre, 220, 132))
    ui.text(_say("arrow", arrow=arrow), note, TEXT_M, CREAM, align="centre", lines=2)


def vote(ui: Canvas, box: Box, table: Table) -> None:
    above = box.inset(_MARGIN)._replace(h=400)
    for which, column in zip(Vote, _shaded(ui, above.columns(2, _GAP)), strict=True):
        token = Box.around((column.cx, column.y + 128), 240)
        pieces.token(ui, token, which)
        name, gesture = column.trimmed(top=token.h + _GAP).rows(2)
        ui.text(words.vote(which), name, TITLE_L, LAMPLIGHT, HEAD, "centre")
        ui.text(Phrase(f"mayday.hands.{which}"), gesture, TEXT_M, CREAM, align="centre")
    voters, (faces, result) = _CREW[1 : table.size], box.inset(_MARGIN).trimmed(top=above.h + 26).rows(2, 6)
    protects = len(voters) // 2 + 1
    for index, cell in enumerate(faces.inset(10, 0).spread(len(voters), faces.h, 18)):
        portrait(ui, voters[index], cell)
        token = Box.around((cell.right - 13, cell.bottom - 9), 58)
        pieces.token(ui, token, Vote.PROTECT if index < protects else Vote.PUNCH)
    passed = _say("passed", most=protects, least=len(voters) - protects)
    caption(ui, passed, result.trimmed(top=_MARGIN), TITLE_XS, AMBER, "icon/check")


def phases(ui: Canvas, box: Box, table: Table) -> None:
    columns = _shaded(ui, box.inset(_MARGIN).columns(len(TRIALS), _GAP))
    for number, (phase, column) in enumerate(zip(TRIALS, columns, strict=True), 1):
        places, card = table._replace(phase=phase).places, pieces.card_box((column.cx, column.y + 206), _STATUS_CARD)
        ui.text(_say("phase", number=number), column._replace(h=62), TITLE_S, LAMPLIGHT, HEAD, "centre")
        pieces.status_card(ui, card, EARNED[phase])
        faces, count = column.trimmed(top=card.bottom + 48 - column.y, bottom=16).rows(2, _MARGIN)
        for player, face in zip(_CREW, faces.spread(places, faces.h, 4), strict=False):
            portrait(ui, player, face)
        ui.text(_say("places", count=places), count, TITLE_S, CREAM, HEAD, "centre")
        if number > 1:
            ui.pill(disc := Box.around((column.x - 1.5 * _GAP, card.cy), 44), AMBER)
            ui.art("icon/chevron-right", disc.inset(9), INK)


def cockpit(ui: Canvas, box: Box, table: Table) -> None:
    inside = box.inset(_MARGIN)
    opening = inside._replace(w=270, h=360)
    ui.art("mayday/door-open", opening)
    pieces.status_card(
        ui, pieces.card_box((opening.cx, inside.bottom - _STATUS_CARD / 2), _STATUS_CARD), "access", Pose(4)
    )
    for team, row in zip(Team, _shaded(ui, inside.trimmed(left=opening.w + _MARGIN).rows(2, _GAP)), strict=True):
        verdict = row.trimmed(top=row.h - 50)
        _cards(ui, row.trimmed(bottom=verdict.h + _GAP), door.turned_order(team), 180)
        pieces.team_tag(ui, verdict, team, _say(f"enters_{team}"))
