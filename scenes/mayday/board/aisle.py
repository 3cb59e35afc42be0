"""The aisle between the seats: the votes, the skirmish card, and the cards shown at the cockpit door."""

from assets.phrases import Phrase
from game.core.model import Seat
from game.core.setup import Player
from game.mayday import events as ev
from game.mayday.pieces import TRIALS, Team, Vote, shown_cards
from game.mayday.text import facts, recent, words
from game.mayday.view import MaydayView, Secrets, Table
from game.session.log import Players
from game.session.snapshot import Snapshot
from scenes.app.parts.faces import emblem
from scenes.mayday import pieces
from scenes.mayday.board import layout
from scenes.mayday.board.layout import Mat
from scenes.ui.layout import (
    CENTRE,
    PILL,
    START,
    Art,
    Caption,
    Child,
    Column,
    Grid,
    Node,
    Panel,
    Piece,
    Pose,
    Row,
    Stack,
    Title,
)
from scenes.ui.sizes import EDGE_M, ROUND_L, ROUND_S, TEXT_S, TEXT_XS
from scenes.ui.theme import AMBER, AQUA, CABIN, CREAM, CREW, INK, PAPER, UMBER, Shadow, faded
from scenes.ui.widgets import Pressable

_WORD = 98  # The most that a tab's word takes from its token.


class Aisle:
    """What lies in the aisle at one moment."""

    def __init__(self, snapshot: Snapshot[MaydayView], view: MaydayView, face_up: Secrets | None) -> None:
        self._snapshot = snapshot
        self._table = table = view.table
        covered = recent.cast(view, snapshot.answered)
        self._tally = tally = None if covered else recent.face_up(view)
        self._votes = dict(tally.votes if tally else face_up.votes if face_up else ())
        self._awaited = recent.awaited(snapshot, view)
        self._voters = list(self._votes) if tally else covered
        self._holder = table.holder or (tally.holder if tally else None)

    @property
    def seats(self) -> list[Seat]:
        """The seats whose tabs are taken."""
        return [*self._voters, *self._awaited, *self._table.cockpit, *filter(None, [self._holder])]

    def tabs(self) -> Node:
        return Stack(
            *(self._tab(seat, self._vote(seat)) for seat in self._voters),
            *(self._tab(seat, self._awaited_vote(seat)) for seat in self._awaited),
        )

    def skirmish(self) -> Child:
        table = self._table
        if not self._holder:
            return None
        card = pieces.skirmish_card().keyed("skirmish")
        if table.holder:
            card.shows(facts.skirmish(self._snapshot.players, table.holder))
        counting = table.phase in TRIALS and not isinstance(self._snapshot.event, ev.SkirmishBegan)
        place = layout.skirmish_place(table.size, self._holder)
        return Stack(card, _arrow(table) if counting else None).at(place)

    def shown_cards(self) -> Node:
        """Make the cards of all who have entered: sorted, and apart from their tiles, so that no position is told."""
        return Stack(*(self._tab(seat, self._shown(seat)) for seat in self._table.cockpit))

    def _tab(self, seat: Seat, content: Child) -> Node:
        fill = CREW[self._snapshot.player(seat).portrait].fill
        size = self._table.size
        return Stack(
            Panel(fill=fill).at(layout.neck(size, seat)),
            Panel(content, fill=PAPER, radius=ROUND_L, edge=fill, edge_width=EDGE_M).at(layout.tab(size, seat)),
        )

    def _vote(self, seat: Seat) -> Node:
        players = self._snapshot.players
        cast = self._votes.get(seat)
        fact = facts.open_vote(players, seat, cast) if cast and self._tally else facts.covered_vote(players, seat)
        return _vote(players[seat - 1], cast).shows(fact)

    def _awaited_vote(self, seat: Seat) -> Node:
        icon = "icon/phone" if seat in self._snapshot.own_screens else "icon/clock"
        gap = Panel(Art(icon, UMBER).part(0.23, 0.23, 0.54, 0.54), radius=PILL, edge=UMBER, dashed=True)
        row = _beside(gap.square().margin(6), Title(Phrase("mayday.vote.awaited"), TEXT_XS, UMBER, align="centre"))
        return row.shows(facts.awaited_vote(self._snapshot.players, seat))

    def _shown(self, seat: Seat) -> Node:
        team = facts.entered_team(self._table, seat)
        fact = facts.shown(self._table, self._snapshot.players, seat)
        faces = (pieces.identity(face, Shadow.SMALL).sized(h=64) for face in shown_cards(team))
        tint = faded(AQUA if team is Team.HONEST else pieces.PEACH, 0.5)
        upper = layout.cabin(self._table.size)[seat].upper
        look = Stack(
            Panel(Row(*faces, gap=4, justify=CENTRE), fill=tint, radius=ROUND_S).margin(4),
            emblem(self._snapshot.player(seat)).square(32).pinned(0.025, 0.1 if upper else 0.9),
        )
        return Pressable(fact.id, words.team(team), look=look, hint=fact.text).shows(fact)


def _vote(voter: Player, cast: Vote | None) -> Node:
    """Make a vote for a tab. An unknown one lies under the voter's veteran card."""
    cover = pieces.veteran().posed(Pose(10)).sized(h=76).aligned(START).moved(9, 0)
    return Stack(Piece(_token_and_word, voter, cast), None if cast else cover)


def _token_and_word(voter: Player, cast: Vote | None) -> Node:
    text = words.vote(cast) if cast else Phrase("mayday.vote.cast")
    word = Title(text, TEXT_S, pieces.VOTE_COLOUR[cast] if cast else INK, align="centre")
    return _beside(pieces.token(cast), Column(emblem(voter, ring=False).square(28), word.sized(h=34), justify=CENTRE))


def _beside(token: Node, word: Node) -> Node:
    return Row(token.grow(), word.at_least(85).at_most(_WORD)).margin(4, 5)


def _arrow(table: Table) -> Node:
    """Mark the skirmish card with how many seats its arrow counts to the looker."""
    caption = Caption(str(table.arrow), TEXT_XS, icon="icon/arrow-right").margin(6, 0)
    badge = Panel(caption, fill=AMBER, radius=PILL, edge=INK, shadow=Shadow.SMALL)
    return badge.sized(70, 32).pinned(0.85, 0.12).shows(facts.arrow(table))


def neighbours(table: Table, players: Players) -> Node:
    """Make arrows clockwise between the seats, and at each end of a row the sign of the neighbour across the aisle."""

    def sign(content: Node) -> Node:
        return Panel(content.margin(3), fill=CABIN, radius=PILL, edge=AQUA)

    def chevron(way: str) -> Node:
        return Art(f"icon/chevron-{way}", CREAM).margin(4)

    def across(end: Mat, other: Mat) -> Node:
        face = emblem(players[other.seat - 1], ring=False)
        return sign(Grid(face, chevron("down"), columns=1) if end.upper else Grid(chevron("up"), face, columns=1))

    mats = layout.cabin(table.size)
    signs = []
    for seat, mat in mats.items():
        onward = mats[table.clockwise(seat)]
        if onward.upper is mat.upper:
            signs.append(sign(chevron("right" if mat.upper else "left")).at(layout.between(mat, onward)))
        else:
            signs.append(across(mat, onward).at(layout.row_end(mat, right=mat.upper)))
            signs.append(across(onward, mat).at(layout.row_end(onward, right=mat.upper)))
    return Stack(*signs)
