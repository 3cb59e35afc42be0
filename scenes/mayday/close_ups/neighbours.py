"""The first looks: one player, and what they say of a card of each neighbour."""

from assets.phrases import Phrase
from game.core.model import Seat
from game.mayday import events as ev
from game.mayday.pieces import Position
from game.mayday.text import shots
from scenes.mayday import pieces
from scenes.mayday.board import layout as board
from scenes.mayday.close_ups import evidence, layout, parts
from scenes.mayday.close_ups.stage import Stage
from scenes.ui.layout import Node, Stack, Title
from scenes.ui.theme import CREAM


def close_up(stage: Stage) -> Node:
    table = stage.snapshot.view.table
    looker = shots.neighbour_looker(stage.snapshot)
    subject = stage.subject(looker, place=layout.LOOKER)
    if isinstance(stage.context.event, ev.Claimed) and len(table.tiles) % 2 and stage.withheld:
        first = len(table.tiles) == 1
        origin = board.cabin(table.size)[looker].portrait if first else stage.crew_face(looker)
        if not first or stage.context.player(looker).bot:
            subject = stage.arriving(looker, subject, origin=origin, seconds=0.3)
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
        stage.face_button(seat, parts.face(player), id=f"neighbour.{seat}").at(face),
        pieces.identity(None).at(card),
        evidence.pile(stage, seat, position, column),
    )
