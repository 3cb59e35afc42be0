"""A puzzle's seats: the cards and tiles as they lie, the pencil marks, and what the step in sight points at."""

from collections.abc import Callable, Iterator
from functools import partial

from assets.phrases import Phrase
from game.core.model import Seat
from game.core.setup import Player
from game.mayday.pieces import Position, Team, Tile
from game.mayday.puzzles.attempt import Attempt
from game.mayday.text import words
from game.session.log import Players
from scenes.app.parts.faces import portrait
from scenes.mayday import pieces
from scenes.mayday.board import layout, seats
from scenes.mayday.board.aisle import neighbours
from scenes.mayday.board.layout import Mat, Measures
from scenes.ui.geometry import Box
from scenes.ui.layout import PILL, START, Art, Caption, Moving, Node, Panel, Piece, Pose, Responsive, Row, Stack, Title
from scenes.ui.motion import hump
from scenes.ui.sizes import EDGE_S, ROUND_S, ROUND_XS, TEXT_XS, TITLE_S
from scenes.ui.theme import AMBER, CREW, INK, LAMPLIGHT, PAPER, SLATE, UMBER, Colour, Shadow
from scenes.ui.widgets import Pressable, disc, tag

# Votes prove nothing, so their room goes to a third row of tiles.
_MEASURES = Measures(top=104, card=82, tile=36, tile_rows=3)
_BAND = 56
_FADED = 0.3  # The opacity of a tile that the step in sight does not use.


class Cabin:
    """`progress` is that of the step's arrival, or None once it is still. `pointed_at` is the id of a control."""

    def __init__(
        self, attempt: Attempt, players: Players, *, progress: Callable[[], float] | None, pointed_at: str | None
    ) -> None:
        self._attempt = attempt
        self._table = attempt.view.table
        self._players = players
        self._progress = progress
        self._proved, self._supposed = attempt.known
        self._step = None if attempt.objection else attempt.step
        self._found = dict(self._step.finds) if self._step else {}
        evidence = attempt.objection or self._step
        self._used = evidence.tiles if evidence else ()
        self._traced = [tile for tile in self._table.tiles if pointed_at == f"seat.{tile.looker}"]

    def build(self) -> Node:
        mats = [mat._replace(measures=_MEASURES) for mat in layout.cabin(self._table.size).values()]
        return Stack(*(part for mat in mats for part in self._seat(mat)), neighbours(self._table, self._players))

    def _seat(self, mat: Mat) -> Iterator[Node]:
        player = self._players[mat.seat - 1]
        yield Piece(_named_board, player).shadowed(Shadow.CARD).at(mat.box)
        if mat.seat in self._found and not self._attempt.at_the_end:
            yield seats.ring(mat)
        yield self._head(mat).at(mat.head)
        yield portrait(player, mood=self._mood(mat.seat)).at(mat.portrait)
        for position in mat.order:
            yield self._card(mat, position).at(mat.round_card(position).joined(mat.slots(position)))
            laid = self._table.tiles_on(mat.seat, position)
            yield from (self._tile(tile).at(mat.tile(position, index, len(laid))) for index, tile in enumerate(laid))

    def _head(self, mat: Mat) -> Node:
        state, label = self._standing(mat.seat)
        open_to_marks = self._attempt.solved is None and mat.seat not in self._proved

        def look(lit: bool) -> Node:
            outline = Panel(radius=seats.RADIUS, edge=AMBER, edge_width=EDGE_S) if lit and open_to_marks else None
            return Stack(outline, label.aligned(START).at(mat.status.trimmed(left=6, right=6)))

        press = partial(self._attempt.mark_seat, mat.seat) if open_to_marks else None
        name = words.name(self._players, mat.seat)
        first_open = min(set(self._table.seats) - set(self._proved), default=None)
        default = open_to_marks and mat.seat == first_open
        return Pressable(f"seat.{mat.seat}", name, press, look=look, value=state, default=default, radius=seats.RADIUS)

    def _standing(self, seat: Seat) -> tuple[Phrase, Node]:
        """Give what is known, supposed or pencilled of a seat, in words and as a tag."""
        attempt = self._attempt
        if seat == attempt.seat:
            text = Phrase("mayday_puzzle.seat.you")
            return text, tag(text, AMBER, INK, icon="icon/shield")
        if seat in self._table.cockpit:
            text = Phrase("mayday_puzzle.seat.inside")
            return text, pieces.team_tag(Team.HONEST, text)
        if team := self._proved.get(seat):
            return words.team(team), pieces.team_tag(team)
        if self._step and (team := self._supposed.get(seat)):
            text = Phrase("mayday_puzzle.seat.supposed", team=words.team(team))
            return text, _dashed_tag(text, LAMPLIGHT, INK, icon="icon/bulb")
        if attempt.solved is None and (team := attempt.seat_marks.get(seat)):
            fill, ink = (pieces.PEACH, INK) if team is Team.INFILTRATOR else (PAPER, pieces.DEEP_TEAL)
            return _pencilled(team), _dashed_tag(words.team(team), fill, ink, icon="icon/pencil")
        text = Phrase("mayday_puzzle.seat.unknown")
        return text, _dashed_tag(text, None, UMBER, icon="icon/pencil" if attempt.solved is None else None)

    def _mood(self, seat: Seat) -> str:
        attempt = self._attempt
        if attempt.objection:
            return "angry" if seat in attempt.accused else "calm"
        if self._proved.get(seat) is Team.INFILTRATOR:
            return "shocked" if seat in self._found and not attempt.at_the_end else "sheepish"
        return "glad" if attempt.at_the_end else "calm"

    def _card(self, mat: Mat, position: Position) -> Node:
        attempt = self._attempt
        seat = mat.seat
        seen = attempt.view.known.face(seat, position)
        mark = attempt.card_marks.get((seat, position)) if attempt.solved is None else None
        open_to_marks = attempt.solved is None and not seen
        box = mat.card(position)

        def look(lit: bool) -> Node:
            card = pieces.identity(seen or mark, Shadow.SMALL).posed(Pose(-6, opacity=0.75) if mark else Pose())
            sign = "icon/eye" if seen else "icon/pencil" if mark else None
            return Stack(
                pieces.ring(ROUND_XS, 4).at(box) if lit and open_to_marks else None,
                card.at(box),
                disc(sign, SLATE, PAPER, edge=PAPER).at(Box.around((box.right, box.y + 14), 30)) if sign else None,
            )

        return Pressable(
            f"card.{seat}.{position}",
            words.card(self._table, self._players, seat, position),
            partial(attempt.mark_card, seat, position) if open_to_marks else None,
            look=look,
            hint=Phrase("mayday_puzzle.card.tiles", tiles=words.tiles_on(self._table, self._players, seat, position)),
            value=Phrase("mayday_puzzle.card.seen", team=words.team(seen)) if seen else mark and _pencilled(mark),
            radius=ROUND_S,
        )

    def _tile(self, tile: Tile) -> Node:
        crew = self._players[tile.looker - 1].portrait
        if tile not in self._used:
            faded = self._used and tile not in self._traced
            picture = pieces.tile(crew, tile.claim).posed(Pose(opacity=_FADED if faded else 1))
            return Stack(pieces.ring(ROUND_XS, 3) if tile in self._traced else None, picture)
        is_the_lie = self._step and self._step.clue and tile.looker in self._found

        def lifted(t: float) -> Node:
            return pieces.tile(crew, tile.claim).posed(Pose(zoom=1 + 0.3 * hump(t)))

        progress = self._progress
        return Stack(
            pieces.ring(ROUND_XS, 5),
            Moving(lambda: lifted(progress())) if progress else lifted(0),
            pieces.lie_mark() if is_the_lie and not progress else None,
        )


def _pencilled(team: Team) -> Phrase:
    return Phrase("mayday_puzzle.pencilled", team=words.team(team))


def _dashed_tag(text: Phrase, fill: Colour | None, ink: Colour, *, icon: str | None) -> Node:
    caption = Caption(text, TEXT_XS, ink, icon=icon).margin(14, 2)
    return Panel(caption, fill=fill, radius=PILL, edge=ink, dashed=True)


def _named_board(player: Player) -> Node:
    livery = CREW[player.portrait]

    def sized(box: Box) -> Node:
        mat = Mat(0, box, upper=True, measures=_MEASURES)
        sign = Art(f"crew/emblem-{player.portrait}", livery.text).square(33)
        title = Row(sign, Title(player.name, TITLE_S, livery.text).at_most(h=48).grow(), gap=5)
        return Stack(seats.board(mat, player.portrait, _BAND), title.at(mat.title))

    return Responsive(sized)
