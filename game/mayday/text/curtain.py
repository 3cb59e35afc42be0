"""The words on the curtain, and on the all-clear that follows it."""

from assets.phrases import Phrase
from game.core.model import Decision, Seat
from game.mayday.pieces import TILES, Phase
from game.mayday.text import captions, words
from game.mayday.text.headline import headline
from game.mayday.text.shots import examined
from game.mayday.view import MaydayView, Step, Table
from game.session.description import Headline
from game.session.log import Players
from game.session.snapshot import Snapshot


def errand(table: Table, decision: Decision, players: Players) -> Phrase:
    if decision.kind == Step.VOTE and table.holder:
        return Phrase("mayday.errand.vote", name=words.name(players, table.holder))
    if table.phase is Phase.NEIGHBOURS and table.tiles_left(decision.seat) == TILES:
        return Phrase("mayday.errand.neighbours")
    assert table.look and table.look.position
    return Phrase("mayday.errand.look", card=words.card(table, players, table.look.target, table.look.position))


def at_issue(table: Table, players: Players) -> Phrase | None:
    if table.phase is Phase.NEIGHBOURS and len(table.tiles) % 2:  # The table sees a turn's two tiles together.
        table = table._replace(tiles=table.tiles[:-1])
    return captions.at_issue(table, players)


def up_next(shown: Snapshot[MaydayView], mover: Seat | None) -> Headline:
    """Say whose tile or vote the table is about to see or, after no move, what it goes back to."""
    table = shown.view.table
    title = Phrase("curtain.everyone")
    if not mover:
        seat, now, _ = headline(shown, shown.view)
        return Headline(seat, title, (now,))
    names = {"name": shown.name(mover)}
    if table.phase is Phase.NEIGHBOURS:
        kind = "neighbours"
    else:
        kind = "look" if table.look else "vote"
        names["target"] = shown.name(examined(table))
    lines = (Phrase(f"mayday.all_clear.{kind}.{line}", **names) for line in ("done", "next"))
    return Headline(mover, title, tuple(lines))
