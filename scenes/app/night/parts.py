"""The faces, plates and pieces that a night's screens share."""

from collections.abc import Sequence

from game.core.setup import Player
from game.night.series import Standing
from game.session.feats import Token
from scenes.app.parts.faces import portrait, wins_disc
from scenes.ui.layout import CENTRE, END, PILL, Art, Column, Label, Node, Panel, Picture, Piece, Row, Spread, Title
from scenes.ui.sizes import EDGE_M, TEXT_M
from scenes.ui.theme import BOLD, CREAM, CREW, LAMPLIGHT, PAPER, Shadow

STAGE_BACKDROP = "app/backdrop-stage"
RAYS = "app/rays"
CUP = "app/cup"


def face(player: Player, mood: str, costume: str | None = None) -> Picture:
    """Make a face as one sprite, so that it can be zoomed and flipped."""
    return Piece(_face, player, mood, costume).square()


def _face(player: Player, mood: str, costume: str | None) -> Node:
    return portrait(player, mood=mood, costume=costume).margin(6)


def mood_of(standing: Standing) -> str:
    if not standing.player.score:
        return "sad" if standing.place > 1 else "calm"
    return "glad" if standing.place == 1 else "calm"


def name_plate(player: Player, size: float) -> Node:
    livery = CREW[player.portrait]
    name = Title(player.name, size, livery.text, align="centre").margin(size * 0.6, 2)
    return Panel(name, fill=livery.fill, radius=PILL, edge=PAPER, edge_width=EDGE_M, shadow=Shadow.CARD).centred()


def wins_of(standing: Standing, side: float) -> Node:
    return wins_disc(standing.player, side, leads=standing.place == 1 and standing.player.score > 0)


def leaders_or_cup(leaders: Sequence[Player], sides: tuple[float, float, float]) -> Node:
    """Show those who lead, at one of the `sides` for one, two or more of them. Until any does, show the cup."""
    if not leaders:
        return Art(CUP).part(0.15, 0.15, 0.7, 0.7)
    side = sides[min(len(leaders), len(sides)) - 1]
    return Spread(*(face(player, "glad").square(side) for player in leaders))


def face_with_wins(standing: Standing, side: float) -> Node:
    """The number overlaps its owner's portrait, so that it cannot be read as a neighbour's."""
    picture = portrait(standing.player, mood=mood_of(standing)).square(side)
    wins = wins_of(standing, max(44, side * 0.42)).aligned(y=END)
    return Row(picture, wins, gap=-side * 0.3, justify=CENTRE).sized(h=side)


def named_with_wins(standing: Standing, side: float, size: float) -> Node:
    return Column(face_with_wins(standing, side), Title(standing.player.name, size, CREAM, align="centre"))


def token(piece: Token) -> Node:
    caption = Label(piece.caption, TEXT_M, LAMPLIGHT, face=BOLD, align="centre")
    return Column(Art(piece.art).shadowed(Shadow.CARD).grow(), caption, gap=10)
