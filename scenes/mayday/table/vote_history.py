"""The votes on a player, under their tiles: for each trial, each token followed by the signs of those who chose it."""

from assets.phrases import Phrase
from game.core.setup import Player
from game.mayday.events import Tallied
from game.mayday.pieces import Phase, Vote
from game.mayday.view import Table
from scenes.app.portraits import emblem
from scenes.flow.log import Players
from scenes.mayday import pieces
from scenes.mayday.table.layout import Mat
from scenes.mayday.text import words
from scenes.ui.canvas import Canvas
from scenes.ui.geometry import Box
from scenes.ui.sizes import ROUND_XS, TEXT_XS
from scenes.ui.theme import AQUA, CREAM, UMBER, mixed

_GAP = 12
_TALLEST = 80


def draw_history(ui: Canvas, mat: Mat, table: Table, players: Players) -> None:
    box, tallies = mat.history, [tally for tally in table.tallies if tally.holder == mat.seat]
    ui.landmarks[f"votes.{mat.seat}"] = box
    if not tallies and table.phase is not Phase.COCKPIT and words.standing(table, mat.seat) != "out":
        ui.text(Phrase("mayday.overview.no_votes"), box, TEXT_XS, UMBER, align="centre", lines=2)
    cells = box.rows(len(tallies), _GAP / 2) if box.h > _TALLEST else box.columns(len(tallies), _GAP)
    for tally, cell in zip(tallies, cells, strict=True):
        ui.piece(_trial, cell._replace(h=min(cell.h, _TALLEST)), tally, tuple(players))


def _trial(ui: Canvas, box: Box, tally: Tallied, players: tuple[Player, ...]) -> None:
    """Set the two sides on one line or on two, whichever leaves the signs larger. The side that won is outlined."""
    votes = [vote for vote in Vote if tally.count(vote)]
    sides = [[voter for voter, cast in tally.votes if cast is vote] for vote in votes]

    def sign_size(rows: list[Box]) -> float:
        return min(min(row.h, row.w / (len(side) + 1)) for row, side in zip(rows, sides, strict=True))

    split = box.w * (len(sides[0]) + 1) / (len(tally.votes) + 2)
    abreast = [box._replace(w=split - 1), box.trimmed(left=split + 1)]
    rows = max(box.rows(2), abreast, key=sign_size) if len(sides) == 2 else [box]
    size = sign_size(rows)
    for vote, side, row in zip(votes, sides, rows, strict=True):
        tint, won = AQUA if vote is Vote.PROTECT else pieces.PEACH, vote is tally.won
        ui.rect(row, mixed(CREAM, tint, 0.8 if won else 0.3), ROUND_XS, edge=pieces.VOTE_COLOUR[vote] if won else None)
        pieces.token(ui, Box.around((row.x + size / 2, row.cy), size), vote)
        for index, voter in enumerate(side, 1):
            emblem(ui, players[voter - 1], Box.around((row.x + size * (index + 0.5), row.cy), size * 0.88), ring=False)
