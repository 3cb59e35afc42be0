"""The two boards on the table, on which a chip hops when its count changes."""

from game.getaway.pieces import OUTBURST_AT
from game.getaway.text import facts
from game.getaway.text.words import phrase, told
from scenes.getaway.board.shown_table import ShownTable
from scenes.getaway.pieces.tracks import INKS, SPACES, board, track
from scenes.ui.geometry import Box
from scenes.ui.layout import Label, Node, Stack
from scenes.ui.sizes import TEXT_SOFA
from scenes.ui.text.typeset import Text
from scenes.ui.theme import BOLD
from scenes.ui.widgets import Pressable


def boards(shown: ShownTable, places: dict[str, Box], ruled: bool = True) -> Node:
    """Make the boards, with their rules if they are `ruled`."""
    table = shown.table
    offers = facts.offers(table)
    level = phrase("board.level", level=table.distrust, most=OUTBURST_AT)
    return Stack(
        _board(shown, "turn", offers.text, ruled=ruled).at(places["turn"]).shows(facts.turn(table)).shows(offers),
        _board(shown, "distrust", level, ruled=ruled).at(places["distrust"]).shows(facts.distrust(table)),
    )


def _board(shown: ShownTable, kind: str, status: Text, *, ruled: bool) -> Node:
    old = getattr(shown.table, kind)
    new = getattr(shown.after, kind)
    spaces = track(kind, old)
    if old != new:
        spaces = shown.travel(spaces, track(kind, new, moving=True), during=(0.1, 0.6), lift=34)
    rule = told(shown.players, f"board.{kind}_rule", last=SPACES[kind][-1])
    look = board(
        kind, spaces, rule if ruled else None, status=Label(status, TEXT_SOFA, INKS[kind], face=BOLD, align="right")
    )
    return Pressable(
        f"board.{kind}", phrase(f"overview.{kind}"), look=look, value=str(old), hint=None if ruled else rule
    )
