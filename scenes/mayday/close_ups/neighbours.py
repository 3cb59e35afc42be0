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
from scenes.ui.geometry import Box
from scenes.ui.layout import Node, Stack, Title
from scenes.ui.theme import CREAM

_COLUMN = 520
_FACE = 210


def close_up(stage: Stage) -> Node:
    table = stage.snapshot.view.table
    looker = shots.neighbour_looker(stage.snapshot)
    before = Box(layout.ACCUSED.x - 130 - _COLUMN, layout.EVIDENCE.y + 30, _COLUMN, layout.EVIDENCE.h - 30)
    after = before._replace(x=layout.ACCUSED.right + 130)
    subject = stage.subject(looker, place=layout.ACCUSED.moved(0, 50))
    if isinstance(stage.context.event, ev.Claimed) and len(table.tiles) % 2 and stage.withheld:
        first = len(table.tiles) == 1
        origin = board.cabin(table.size)[looker].portrait if first else stage.crew_face(looker)
        if not first or stage.context.player(looker).bot:
            subject = stage.arriving(looker, subject, origin=origin, seconds=0.3)
    return stage.frame(
        subject,
        _neighbour(stage, table.clockwise(looker, -1), Position.LEFT, column=before),
        _neighbour(stage, table.clockwise(looker), Position.RIGHT, column=after),
    )


def _neighbour(stage: Stage, seat: Seat, position: Position, column: Box) -> Node:
    """Make a neighbour's face, and on the looker's side of it the card that is seen."""
    player = stage.context.player(seat)
    outwards = -1 if position is Position.LEFT else 1
    card = layout.card(column).moved(-outwards * 120, 0)
    face = Box.around((column.cx + outwards * 115, card.cy), _FACE)
    caption = Title(Phrase("mayday.close_up.card_of", name=player.name), layout.NEWS_TYPE, CREAM, align="centre")
    return Stack(
        caption.at(layout.caption(column).inset(0, -6).moved(0, -10)),
        stage.face_button(seat, parts.face(player), id=f"neighbour.{seat}").at(face),
        pieces.identity(None).at(card),
        evidence.pile(stage, seat, position, column),
    )
