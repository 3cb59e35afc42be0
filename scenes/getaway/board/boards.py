"""The two boards on the table, on which a chip hops when its count changes."""

from assets.phrases import Phrase
from game.getaway.pieces import OUTBURST_AT
from game.getaway.text import facts
from game.getaway.text.words import phrase, told
from scenes.getaway.board.shown_table import ShownTable
from scenes.getaway.pieces.tracks import INKS, SPACES, board, track
from scenes.ui.geometry import Box
from scenes.ui.layout import Child, Kept, Label, Node, Stack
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
    rule = told(shown.players, f"board.{kind}_rule", last=SPACES[kind][-1])
    if old == new:
        return Kept(_explained, kind, old, status, rule, ruled)
    hop = shown.travel(track(kind, old), track(kind, new, moving=True), during=(0.1, 0.6), lift=34)
    return _explained(kind, old, status, rule, ruled, hop=hop)


def _explained(kind: str, count: int, status: Text, rule: Phrase, ruled: bool, *, hop: Child = None) -> Node:
    words = Label(status, TEXT_SOFA, INKS[kind], face=BOLD, align="right")
    look = board(kind, hop or track(kind, count), rule if ruled else None, status=words)
    name = phrase(f"overview.{kind}")
    return Pressable(f"board.{kind}", name, look=look, value=str(count), hint=None if ruled else rule)
