"""A lone player's team, turned face up before the deal. Players in company learn theirs behind the curtain."""

from assets.phrases import Phrase
from game.core.model import Seat
from game.mayday.pieces import Team
from game.mayday.text import facts, secrets
from game.mayday.text.timing import ROLE_TURNS
from game.mayday.view import MaydayView
from game.session.log import Players
from scenes.app.parts.faces import portrait
from scenes.mayday import pieces
from scenes.mayday.board import layout
from scenes.ui.layout import Column, Cover, Node, Panel, Paragraph, Row, Stack, Title
from scenes.ui.motion import shake, span
from scenes.ui.sizes import EDGE_XL, TITLE_S
from scenes.ui.theme import AMBER, CREAM, DEEP_PLUM, LAMPLIGHT, PLUM, SAND, Shadow

_HEADLINE = 72
_FACE = 140


def panel(inside: Node) -> Node:
    frame = Panel(
        inside.margin(56, 69),
        fill=PLUM,
        radius=32,
        edge=AMBER,
        edge_width=EDGE_XL,
        fade_to=DEEP_PLUM,
        shadow=Shadow.DEEP,
    )
    return Stack(Cover(0.55), frame.at(layout.ROLE_PANEL))


def reveal(view: MaydayView, players: Players, seat: Seat, t: float = 1) -> Node:
    team = view.known.team(seat)
    assert team
    card = pieces.turning(team, span(t, *ROLE_TURNS)).moved(6 * shake(span(t, 0, ROLE_TURNS[0]), 8), 0)
    if t < ROLE_TURNS[1]:
        return Row(card, Column(Title(Phrase("mayday.role.question"), _HEADLINE, CREAM)).grow(), gap=54)
    honest = team is Team.HONEST
    company = [other for other in view.table.seats if other != seat] if honest else secrets.allies(view, seat)
    faces = (portrait(players[other - 1], mood="calm" if honest else "smug").square(_FACE) for other in company)
    told = Column(
        Title(facts.role(team).text, _HEADLINE, LAMPLIGHT),
        Paragraph(facts.goal(team).text, TITLE_S, SAND, top=True).grow(),
        Row(*faces, gap=12),
        Title(secrets.company(view, players, seat), TITLE_S, CREAM, lines=2).sized(h=84),
        gap=12,
    )
    return Row(card, told.grow(), gap=54)
