"""The pitches and replies that a player can say with one press."""

from functools import partial

from assets.phrases import Phrase
from game.core.model import Seat
from game.getaway.pieces import NEGOTIATOR
from game.getaway.view import GetawayView
from game.session.lines import Line
from scenes.app.screen_context import Commands, ScreenContext
from scenes.ui.layout import Child, Kept, Label, Node, Panel, Piece, Row
from scenes.ui.sizes import EDGE_M, EDGE_S, ROUND_L, TEXT_M
from scenes.ui.theme import AMBER, BOLD, CREAM, INK, MIST, NAVY, PAPER
from scenes.ui.widgets import Group, Pressable

HEIGHT = 80
_CORNERS = (ROUND_L, ROUND_L, ROUND_L, 2)  # The sharp one makes it a speech bubble.
_SIGN = 136
_LONG = ("pitch_safety", "pitch_trap")  # These name a slot.


def line_row(context: ScreenContext[GetawayView], seat: Seat) -> Child:
    """Make a seat's lines, if it has any now. A guided game has its coach's words in their place."""
    lines = tuple(line for line in context.snapshot.lines if line.remark.speaker == seat)
    if not lines or context.commands.task():
        return None
    return Kept(_row, context.commands, seat, context.name(seat), lines)


def _row(commands: Commands, seat: Seat, name: str, lines: tuple[Line, ...]) -> Node:
    title = Phrase("getaway_talk.pitch_title" if seat == NEGOTIATOR else "getaway_talk.reply_title")
    bubbles = (_bubble(commands, line).grow(3 if line.id in _LONG else 2) for line in lines)
    sign = Label(Phrase("getaway_talk.invitation", name=name), TEXT_M, CREAM, align="right", lines=2)
    return Group(title, Row(sign.sized(_SIGN), *bubbles, gap=8))


def _bubble(commands: Commands, line: Line) -> Node:
    def look(lit: bool) -> Node:
        return Piece(_look, line.label, line.ready, lit)

    say = partial(commands.say_line, line.remark)
    return Pressable(f"line.{line.id}", line.label, say, look=look, hint=line.hint, chosen=line.ready, radius=ROUND_L)


def _look(label: Phrase, ready: bool, lit: bool) -> Node:
    """Make a bubble that is dark and dashed until it is chosen, since nothing has been said yet."""
    words = Label(label, TEXT_M, INK if ready else CREAM, face=BOLD, align="centre", lines=2).margin(8, 2)
    if ready:
        return Panel(words, fill=AMBER, radius=_CORNERS, edge=PAPER, edge_width=EDGE_M)
    return Panel(words, fill=NAVY, radius=ROUND_L, edge=AMBER if lit else MIST, edge_width=EDGE_S, dashed=True)
