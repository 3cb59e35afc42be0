"""Who am I? A player's own role card, with the faces of their allies or of the strangers round them."""

from collections.abc import Callable

from assets.phrases import Phrase
from game.core.model import Seat
from game.mayday.text import facts, secrets
from game.mayday.text.timing import ROLE_TURNS
from game.mayday.view import MaydayView
from game.session.description import Headline
from game.session.log import Players
from scenes.app.parts.faces import portrait
from scenes.mayday import pieces
from scenes.mayday.close_ups import layout, parts
from scenes.mayday.close_ups.stage import DARKENED, Stage
from scenes.ui.layout import CENTRE, END, Backdrop, Column, Moving, Node, Panel, Paragraph, Piece, Row, Stack, Title
from scenes.ui.motion import shake, span
from scenes.ui.sizes import ROUND_XL
from scenes.ui.theme import AMBER, CREAM, INK, LAMPLIGHT, MAUVE, NIGHT, SAND, SLATE, Shadow
from scenes.ui.widgets import disc

_FACE = 170


def close_up(stage: Stage) -> Node:
    """Show a lone player their role before the deal. Players in company learn theirs behind the curtain."""
    context = stage.context
    seat = stage.view.viewer
    assert isinstance(seat, int)
    team = stage.view.known.team(seat)
    assert team

    def card() -> Node:
        t = context.t if context.event else 1
        return pieces.turning(team, span(t, *ROLE_TURNS)).moved(6 * shake(span(t, 0, ROLE_TURNS[0]), 8), 0)

    turned = stage.cut or not stage.cuts
    return Stack(
        Backdrop(DARKENED),
        # The windows' lightning would cross the words.
        Panel(fill=NIGHT, radius=ROUND_XL, edge=SLATE, shadow=Shadow.CARD).at(layout.ROLE_WORDS.inset(-36, -20)),
        role_card(stage.view, stage.players, seat, card=card, turned=bool(turned)),
        Piece(parts.name_plate, context.player(seat)).at(layout.ROLE_OWNER),
        stage.bar(Headline(None, Phrase("mayday.next.deal"))),
    )


def role_card(view: MaydayView, players: Players, seat: Seat, *, card: Callable[[], Node], turned: bool) -> Node:
    """Lay out the card and its words. Both teams get the same parts in the same places, and so the same light."""
    team = view.known.team(seat)
    assert team
    picture = Moving(card).keyed("role_panel").at(layout.ROLE_CARD)
    if not turned:
        return Stack(picture, Title(Phrase("mayday.role.question"), layout.HEADLINE_TYPE, CREAM).at(layout.ROLE_WORDS))
    role = facts.role(team)
    goal = facts.goal(team)
    company = facts.company(view, players, seat)
    allies = secrets.allies(view, seat)
    rest = [other for other in view.table.seats if other != seat and other not in allies]
    others = (_member(players, other, other in allies, known=bool(allies)) for other in (*allies, *rest))
    told = Column(
        Title(role.text, 96, LAMPLIGHT).shows(role).sized(h=130),
        Paragraph(goal.text, 46, SAND, top=True).shows(goal).grow(),
        Title(company.text, 52, CREAM).shows(company).sized(h=76),
        Row(*others, gap=10).sized(h=_FACE + 56),
        gap=18,
    )
    return Stack(picture, told.at(layout.ROLE_WORDS))


def _member(players: Players, seat: Seat, ally: bool, known: bool) -> Node:
    """Make a face with a sign: a mask for an ally, a shield for the honest, and a lens for whoever is unknown."""
    player = players[seat - 1]
    icon = "icon/mask" if ally else "icon/shield" if known else "mayday/icon-magnifier"
    sign = disc(icon, AMBER if ally else MAUVE, INK if ally else CREAM, edge=CREAM).square(60).aligned(END, END)
    face = Stack(portrait(player, mood="smug" if ally else "calm"), sign).square()
    name = Title(player.name, 36, AMBER if ally else CREAM, align="centre", grows=False)
    return Column(face, name.sized(h=52), justify=CENTRE).at_most(_FACE).sized(_FACE)
