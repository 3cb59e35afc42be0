"""What a seat knows besides the table."""

from dataclasses import replace

from assets.phrases import Phrase
from game.core.model import Seat
from game.mayday.events import Saw
from game.mayday.pieces import Team, Tile
from game.mayday.text import words
from game.mayday.view import MaydayView
from game.session.log import Players


def allies(view: MaydayView, seat: Seat) -> list[Seat]:
    if view.known.team(seat) is Team.HONEST:
        return []
    return [other for other in view.table.seats if other != seat and view.known.team(other) is Team.INFILTRATOR]


def company(view: MaydayView, players: Players, seat: Seat) -> Phrase:
    """Name an infiltrator's allies, or give an honest player the odds."""
    if others := allies(view, seat):
        return Phrase("mayday.role.allies", names=words.names(players, others), count=len(others))
    return Phrase("mayday.role.strangers", infiltrators=view.table.counts.infiltrators, others=view.table.size - 1)


def seen(view: MaydayView) -> list[tuple[Tile, Team]]:
    """List the tiles that the viewer has placed, each with the face that they saw."""
    own = (tile for tile in view.table.tiles if tile.looker == view.viewer)
    return [(tile, face) for tile in own if (face := view.known.face(tile.target, tile.position))]


def turned(view: MaydayView) -> MaydayView:
    """Forget the card of a look under way. The rules hand it over when it is picked, before the player turns it."""
    look = view.table.look
    if not look or look.looker != view.viewer:
        return view
    # A player sees at most one card of each other player, so the whole row goes.
    faces = tuple((None,) * len(row) if seat == look.target else row for seat, row in enumerate(view.known.faces, 1))
    events = tuple(event for event in view.events if not (isinstance(event, Saw) and event.target == look.target))
    return replace(view, known=view.known._replace(faces=faces), events=events)
