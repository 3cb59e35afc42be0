"""The votes on a player, under their tiles: for each trial, each token followed by the signs of those who chose it."""

from assets.phrases import Phrase
from game.core.setup import Player
from game.mayday.events import Tallied
from game.mayday.pieces import Phase, Vote
from game.mayday.text import facts, words
from game.mayday.view import Table
from game.session.log import Players
from scenes.app.parts.faces import emblem
from scenes.mayday import pieces
from scenes.mayday.board.layout import Mat
from scenes.ui.geometry import Box
from scenes.ui.layout import CENTRE, START, Column, Label, Node, Panel, Piece, Responsive, Row
from scenes.ui.sizes import ROUND_XS, TEXT_XS
from scenes.ui.theme import AQUA, CREAM, UMBER, mixed

_TALLEST = 80
_SIZES = (40, 33, 26, 20, 16, 12)  # Of a token. They are few, since every sign is drawn anew at each.


def history(mat: Mat, table: Table, players: Players) -> Node:
    trials = [
        Piece(_trial, tally, tuple(players))
        .sized(h=_TALLEST)
        .aligned(y=START)
        .grow()
        .shows(facts.trial(players, tally))
        for tally in table.tallies
        if tally.holder == mat.seat
    ]
    votes: Node = Column(*trials, gap=6) if mat.history.h > _TALLEST else Row(*trials, gap=12)
    if not trials and table.phase is not Phase.COCKPIT and words.standing(table, mat.seat) != "out":
        votes = Label(Phrase("mayday.overview.no_votes"), TEXT_XS, UMBER, align="centre", lines=2)
    return votes.keyed(f"votes.{mat.seat}").at(mat.history)


def _trial(tally: Tallied, players: tuple[Player, ...]) -> Node:
    """Set the two sides on one line or on two, whichever leaves the signs larger. The side that won is outlined."""
    lengths = {vote: tally.count(vote) + 1 for vote in Vote if tally.count(vote)}

    def side(vote: Vote, room: float) -> Node:
        size = next((size for size in _SIZES if size <= room), room)
        voters = (players[voter - 1] for voter, cast in tally.votes if cast is vote)
        signs = (emblem(voter, ring=False).square(size * 0.88).margin(size * 0.06, 0) for voter in voters)
        won = vote is tally.won
        fill = mixed(CREAM, AQUA if vote is Vote.PROTECT else pieces.PEACH, 0.8 if won else 0.3)
        edge = pieces.VOTE_COLOUR[vote] if won else None
        return Panel(
            Row(pieces.token(vote).square(size), *signs, justify=CENTRE), fill=fill, radius=ROUND_XS, edge=edge
        )

    def arranged(box: Box) -> Node:
        stacked = min(box.h / len(lengths), box.w / max(lengths.values()))
        abreast = min(box.h, (box.w - 2) / sum(lengths.values()))
        if stacked >= abreast:
            return Column(*(side(vote, stacked).grow() for vote in lengths))
        return Row(*(side(vote, abreast).grow(length) for vote, length in lengths.items()), gap=2)

    return Responsive(arranged)
