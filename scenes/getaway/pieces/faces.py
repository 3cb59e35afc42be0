"""The two players in costume."""

from dataclasses import replace

from game.core.model import Seat
from game.core.setup import Player
from game.getaway.pieces import CRIMINAL
from game.getaway.text import recent
from game.getaway.text.words import costume
from game.getaway.view import GetawayView
from game.session.log import Players
from scenes.app.parts.faces import portrait
from scenes.ui.layout import Art, Node, Picture, Piece, Stack
from scenes.ui.theme import AMBER, CRIMSON


def face(view: GetawayView, players: Players, seat: Seat, *, badged: bool = True) -> Picture:
    """Make a player's face, in the mood that the public events give it. It is one sprite, so that it can travel."""
    player = players[seat - 1] if badged else replace(players[seat - 1], bot=None)
    return Piece(_face, player, seat, recent.mood(view, seat)).square()


def _face(player: Player, seat: Seat, mood: str) -> Node:
    return portrait(player, costume=costume(seat), mood=mood).margin(2)


def fury(players: Players) -> Picture:
    """Make the criminal's own face in an outburst."""
    return Piece(_fury, players[CRIMINAL - 1]).square()


def _fury(criminal: Player) -> Node:
    return Stack(
        Art("icon/burst", CRIMSON),
        Art("icon/burst", AMBER).part(0.07, 0.07, 0.86, 0.86),
        portrait(criminal, costume=costume(CRIMINAL), mood="angry").part(0.19, 0.19, 0.62, 0.62),
    )
