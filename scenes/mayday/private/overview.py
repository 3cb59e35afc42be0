"""The whole table in small: beside a private screen, and with every secret face up at the end."""

from collections.abc import Callable

from assets.phrases import Phrase
from game.core.setup import Player
from game.mayday.text import unmasking, words
from game.mayday.text.log import is_false
from game.mayday.view import MaydayView, Secrets, Table
from game.session.log import Players
from scenes.app.parts.faces import portrait
from scenes.mayday import pieces
from scenes.mayday.board import layout, seats, vote_history
from scenes.mayday.board.layout import Mat, Measures
from scenes.ui.geometry import Box
from scenes.ui.layout import START, Art, Column, Label, Node, Piece, Responsive, Row, Stack, Title
from scenes.ui.sizes import TEXT_M, TEXT_S, TITLE_S
from scenes.ui.theme import CREAM, CREW, PAPER, Shadow
from scenes.ui.widgets import disc

_PUBLIC = Measures(top=56, card=70, tile=31, tile_rows=3)
_HINDSIGHT = Measures(top=92, card=76, tile=32, tile_rows=2)
_BAND = 46
_FOOT = 38


def public(table: Table, players: Players) -> Node:
    def seat(mat: Mat) -> Node:
        ring = None
        if (look := table.look) and look.target == mat.seat and look.position:
            ring = pieces.ring(6, width=5).at(Box.around(mat.card(look.position).centre, _PUBLIC.card))
        return Stack(_seat(mat, table, players), vote_history.history(mat, table, players), ring)

    return _mats(table.size, _PUBLIC, seat)


def hindsight(view: MaydayView, players: Players) -> Node:
    table = view.table

    def seat(mat: Mat) -> Node:
        team = view.known.team(mat.seat)
        label = pieces.team_tag(team).margin(10, 6, top=_BAND).at(mat.head) if team else None
        return Stack(_seat(mat, table, players, known=view.known), label)

    entered = Label(Phrase("mayday.overview.entered"), TEXT_S, CREAM).margin(right=4) if table.cockpit else None
    faces = (portrait(players[seat - 1]) for seat in table.cockpit)
    foot = Row(_lies(view, players).grow(), entered, *faces, gap=4)
    gang = Column(*(_unmasked(each, players) for each in unmasking.gang(view)), gap=1).margin(6, 0, top=8)
    return Column(_mats(table.size, _HINDSIGHT, seat).grow(), gang, foot.sized(h=_FOOT).margin(6, 4))


def _unmasked(who: unmasking.Unmasked, players: Players) -> Node:
    """Keep in sight the lie that the unmasking told."""
    lie = Title(who.in_brief(players), TITLE_S, pieces.PEACH, grows=False)
    return Row(portrait(players[who.seat - 1]), lie.grow(), gap=10).sized(h=_FOOT)


def _lies(view: MaydayView, players: Players) -> Node:
    lies = [tile for tile in view.table.tiles if is_false(tile, view.known)]
    if not lies:
        return Label(Phrase("mayday.overview.no_lies"), TEXT_S, CREAM)
    sample = Stack(pieces.tile(players[lies[0].looker - 1].portrait, lies[0].claim), pieces.lie_mark())
    return Row(sample.sized(84, 32), Label(Phrase("mayday.overview.lies", count=len(lies)), TEXT_S, CREAM), gap=24)


def _mats(size: int, measures: Measures, seat: Callable[[Mat], Node]) -> Node:
    return Responsive(lambda box: Stack(*map(seat, layout.mats(size, box, measures, gap=10, row_gap=14).values())))


def _seat(mat: Mat, table: Table, players: Players, known: Secrets | None = None) -> Node:
    board = Piece(_named_board, players[mat.seat - 1], words.standing(table, mat.seat), mat.measures)
    return Stack(
        board.shadowed(Shadow.SMALL).at(mat.box),
        seats.cards(mat, table, known),
        seats.tiles(mat, table, players, known=known),
    )


def _named_board(player: Player, standing: str | None, measures: Measures) -> Node:
    livery = CREW[player.portrait]
    look = pieces.STATUS_LOOK.get(standing or "")
    title = Row(
        Art(f"crew/{player.portrait}").square(42),
        Art(f"crew/emblem-{player.portrait}", livery.text).square(24),
        Title(player.name, TEXT_M, livery.text).grow(),
        disc(look.icon, look.fill, look.text, edge=PAPER).square(34) if look else None,
        gap=4,
    )
    board = Responsive(lambda box: seats.board(Mat(0, box, upper=True, measures=measures), player.portrait, _BAND))
    return Stack(board, title.sized(h=_BAND - 2).aligned(y=START).margin(4, 2, right=3))
