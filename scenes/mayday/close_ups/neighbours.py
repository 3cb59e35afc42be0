"""The first looks: one player, and what they say of a card of each neighbour."""

from assets.phrases import Phrase
from game.core.model import Seat
from game.mayday import events as ev
from game.mayday.pieces import Position
from game.mayday.text import shots
from scenes.mayday import pieces
from scenes.mayday.close_ups import evidence, layout
from scenes.mayday.close_ups.stage import Stage
from scenes.ui.layout import Node, Stack, Title
from scenes.ui.theme import CREAM


def close_up(stage: Stage) -> Node:
    table = stage.snapshot.view.table
    looker = shots.neighbour_looker(stage.snapshot)
    subject = stage.subject(looker, place=layout.LOOKER)
    if (
        isinstance(stage.context.event, ev.Claimed)
        and len(table.tiles) in range(3, 2 * table.size, 2)
        and stage.withheld
    ):
        subject = stage.arriving(looker, subject, origin=stage.crew_face(looker))
    return stage.frame(
        subject,
        _neighbour(stage, table.clockwise(looker, -1), Position.LEFT),
        _neighbour(stage, table.clockwise(looker), Position.RIGHT),
    )


def _neighbour(stage: Stage, seat: Seat, position: Position) -> Node:
    """Make a neighbour's face, and on the looker's side of it the card that is seen."""
    player = stage.context.player(seat)
    column = layout.NEIGHBOURS[position]
    face, card = layout.neighbour(position)
    caption = Title(Phrase("mayday.close_up.card_of", name=player.name), layout.NEWS_TYPE, CREAM, align="centre")
    return Stack(
        caption.at(layout.caption(column).inset(0, -6).moved(0, -10)),
        stage.face_button(seat, pieces.face(player).keyed(pieces.face_key(seat)), id=f"neighbour.{seat}").at(face),
        evidence.identity(stage, seat, position).at(card),
        evidence.pile(stage, seat, position, column),
    )
