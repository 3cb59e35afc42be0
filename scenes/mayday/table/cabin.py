"""The aeroplane round the seats: the track of phases, the cockpit and the aisle."""

from itertools import pairwise

from assets.phrases import Phrase
from game.core.model import Seat
from game.mayday.pieces import Phase, Team, Vote, shown_cards
from game.mayday.view import Table
from scenes.app.portraits import emblem, portrait
from scenes.flow.log import Players
from scenes.mayday import pieces
from scenes.mayday.table import layout
from scenes.mayday.text import words
from scenes.ui.canvas import Canvas, Pose
from scenes.ui.controls import Widget
from scenes.ui.geometry import Box
from scenes.ui.theme import (
    AMBER,
    AQUA,
    CABIN,
    CREAM,
    CREW,
    HEAD,
    INK,
    LOGO,
    PAPER,
    Colour,
    Face,
    Shadow,
    faded,
    mixed,
)
from scenes.ui.widgets import heading, lettering

_TRACK = Box(850, 12, 840, 88)
_PHASES = tuple(Phase)


def _lettering(ui: Canvas, text: Phrase, box: Box, size: float, colour: Colour = CREAM, face: Face = LOGO) -> Box:
    return lettering(ui, text, box, size, colour, [(CABIN, size / 18, size / 18)], face)


def draw_plane(ui: Canvas, table: Table) -> None:
    ui.backdrop("mayday/backdrop")
    _lettering(ui, Phrase("mayday_box.title"), Box(38, 14, 410, 80), 54)
    ui.piece(_track, _TRACK, table.phase, shadow=Shadow.CARD)
    for team, y in zip(Team, (112, 154), strict=True):
        ui.text(words.team(team), Box(1670, y, 138, 34), 23, PAPER, HEAD, "right")
        pieces.tile(ui, Box(1818, y, 76, 34), None, team)
    if table.size % 2:
        lower = layout.cabin(table.size)[table.size].box
        spare = Box(layout.CABIN_FLOOR.x, lower.y, lower.x - layout.CABIN_FLOOR.x - 16, lower.h)
        for box in (spare, spare._replace(x=layout.CABIN_FLOOR.right - spare.w)):
            ui.piece(_spare_seats, Box.around(box.centre, 212 if box.w > 212 else 104, box.h))


def _spare_seats(ui: Canvas, box: Box) -> None:
    ui.art("mayday/empty-row", Box(-26, 0, 352, 316))


def _track(ui: Canvas, box: Box, now: Phase) -> None:
    ui.pill(box, CABIN)
    cells, reached = box.inset(14, 0).columns(len(_PHASES)), _PHASES.index(now)
    for index, (cell, onward) in enumerate(pairwise(cells)):
        if index < reached:
            ui.rect(Box(cell.cx, 26, onward.cx - cell.cx, 4), AQUA)
        else:
            for x in range(round(cell.cx) + 22, round(onward.cx) - 20, 12):
                ui.pill(Box(x, 26, 6, 4), AQUA)
    for index, (phase, cell) in enumerate(zip(_PHASES, cells, strict=True)):
        disc = Box.around((cell.cx, 28), 46 if phase is now else 28)
        if index > reached:
            ui.pill(disc, CABIN, edge=AQUA, width=3)
        else:
            ui.pill(disc, AMBER if phase is now else AQUA)
            ui.art("mayday/icon-plane" if phase is now else "icon/check", disc.inset(5), INK)
        ui.text(
            words.phase(phase), cell.part(2, 53, cell.w - 4, 30), 24, AMBER if phase is now else CREAM, HEAD, "centre"
        )


def draw_cockpit(ui: Canvas, table: Table, players: Players) -> None:
    ui.art("mayday/wings-gold", Box.around((1620, 288), 110, 55))
    heading(ui, Phrase("mayday.cockpit.title"), Box(1520, 314, 200, 40), CREAM, 32, "centre")
    aboard = Phrase("mayday.cockpit.aboard", inside=len(table.cockpit), places=table.counts.honest)
    ui.text(aboard, Box(1520, 354, 200, 32), 24, AQUA, align="centre")
    for index, slot in enumerate(layout.cockpit_slots(table.counts.honest)):
        if index < len(table.cockpit):
            seat = table.cockpit[index]
            team = Team.INFILTRATOR if seat == table.intruder else Team.HONEST
            ui.rect(slot, PAPER if team is Team.HONEST else INK, 10, edge=AMBER, width=3, shadow=Shadow.SMALL)
            portrait(ui, players[seat - 1], slot.part(6, 6, 60, 60))
            ui.art(f"mayday/wings-{team}", slot.part(5, 67, 62, 30))
        else:
            ui.rect(slot, mixed(CABIN, "#000000", 0.25), 10, edge=AQUA, dashed=True)
            ui.art("mayday/key", Box.around((slot.cx, slot.y + 36), 26, 46), pose=Pose(opacity=0.6))
            ui.text(str(index + 1), slot.part(0, 68, slot.w, 30), 26, AQUA, HEAD, "centre")
    ui.art("mayday/dials", Box(1533, 654, 186, 124))
    ui.art("mayday/door-lock", Box(1491, 474, 26, 86), shadow=Shadow.SMALL)


def draw_neighbours(ui: Canvas, table: Table, players: Players) -> None:
    """Arrows run clockwise between the seats. At the end of a row, the sign of the neighbour across the aisle."""
    mats = layout.cabin(table.size)
    for seat, mat in mats.items():
        onward, y = mats[table.clockwise(seat)], mat.card(mat.order[0]).cy
        if onward.upper is mat.upper:
            disc = Box.around((mat.box.right + 8 if mat.upper else mat.box.x - 8, y), 32)
            ui.pill(disc, CABIN, edge=AQUA)
            ui.art(f"icon/chevron-{'right' if mat.upper else 'left'}", disc.inset(7), CREAM)
            continue
        for end, other in ((mat, onward), (onward, mat)):
            x = end.box.right - 1 if mat.upper else end.box.x + 1
            sign = Box.around((x, end.card(end.order[0]).cy), 32, 58)
            ui.pill(sign, CABIN, edge=AQUA)
            face, arrow = sign.inset(3).rows(2)[:: 1 if end.upper else -1]
            emblem(ui, players[other.seat - 1], face, ring=False)
            ui.art(f"icon/chevron-{'down' if end.upper else 'up'}", arrow.inset(5), CREAM)


def draw_tab(ui: Canvas, size: int, seat: Seat, crew: str) -> Box:
    """An empty tab, joined to its seat."""
    box, fill = layout.tab(size, seat), CREW[crew].fill
    upper = layout.cabin(size)[seat].upper
    ui.rect(Box(box.x + 8, box.y - 7 if upper else box.bottom - 14, box.w - 16, 21), fill)
    ui.rect(box, PAPER, 18, edge=fill, width=4)
    return box


def _vote(ui: Canvas, box: Box, crew: str, vote: Vote | None) -> None:
    pieces.token(ui, box.part(2, 5, 74, 74), vote)
    sign = Box.around((box.x + 116, box.y + 25), 28)
    ui.pill(sign, CREW[crew].fill)
    ui.art(f"crew/emblem-{crew}", sign.inset(4), CREW[crew].text)
    text = words.vote(vote) if vote else Phrase("mayday.vote.cast")
    ui.text(text, box.part(74, 42, 85, 32), 23, pieces.VOTE_COLOUR[vote] if vote else INK, HEAD, "centre")


def draw_vote(ui: Canvas, box: Box, crew: str, vote: Vote | None, squeeze: float = 1) -> None:
    ui.piece(_vote, box, crew, vote, pose=Pose(squeeze=squeeze))


def draw_shown(ui: Canvas, table: Table, players: Players) -> None:
    """The cards of everyone who has entered: sorted, and in the aisle, apart from their tiles."""
    for seat in table.cockpit:
        team = Team.INFILTRATOR if seat == table.intruder else Team.HONEST
        box = draw_tab(ui, table.size, seat, players[seat - 1].portrait)
        ui.rect(box.inset(4), faded(AQUA, 0.5), 14)
        for face, cell in zip(shown_cards(team), box.spread(3, 46, 4), strict=True):
            pieces.identity(ui, pieces.card_box(cell.centre, 64), face)
        upper = layout.cabin(table.size)[seat].upper
        emblem(ui, players[seat - 1], Box.around((box.x + 4, box.y + 8 if upper else box.bottom - 8), 32))
        hint = Phrase(f"mayday.explain.shown_{team}", name=words.name(players, seat))
        ui.add(Widget(f"shown.{seat}", box, words.team(team), hint=hint))
