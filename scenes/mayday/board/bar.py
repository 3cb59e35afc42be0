"""The foot of the table: the tally, who does what now, and the latest lines of the log."""

from collections.abc import Callable
from functools import partial

from assets.phrases import Phrase
from game.mayday.text import log
from game.mayday.view import MaydayView
from game.session.description import Headline
from game.session.log import Players
from scenes.app.parts.faces import portrait
from scenes.app.parts.log_mark import log_mark
from scenes.app.parts.prompt_bar import prompt_bar
from scenes.app.screen_context import ScreenContext
from scenes.mayday.board import layout
from scenes.ui.geometry import STAGE
from scenes.ui.layout import CENTRE, Art, Child, Column, Extent, Label, Measuring, Node, Panel, Row
from scenes.ui.sizes import EDGE_S, ROUND_L, TEXT_XS
from scenes.ui.theme import AMBER, AQUA, CABIN, CREAM, INK, Shadow
from scenes.ui.widgets import Pressable, disc

_LOG_WIDTH = 456
_LOG_ROWS = 3
_LOG_ROW = 34
_LOG_WORDS = 392


def bar(context: ScreenContext[MaydayView], view: MaydayView, headline: Headline, button: Child) -> Node:
    prompt = prompt_bar(
        context,
        headline.title,
        headline.lines,
        face=portrait(context.player(headline.seat)) if headline.seat else disc("mayday/icon-plane", AMBER, INK),
        buttons=[button],
        tall=True,
    )
    return Row(prompt.grow(), _log(context, view) if context.settings.memory_aids else None, gap=20).at(layout.BAR)


def _log(context: ScreenContext[MaydayView], view: MaydayView) -> Node:
    """Make the button that opens the log. With large text, it leaves the room of its lines to the prompt."""
    large = context.stack.large_text
    inside = Art("icon/list", CREAM).margin(30) if large else Measuring(partial(_latest, view, context.players))

    def look(lit: bool) -> Node:
        edge = AMBER if lit else None
        return Panel(inside, fill=CABIN, radius=ROUND_L, edge=edge, edge_width=EDGE_S, shadow=Shadow.CARD)

    hint = Phrase("mayday.log.open")
    button = Pressable("log", Phrase("table.log"), context.commands.open_log, look=look, hint=hint, radius=ROUND_L)
    return button.square() if large else button.sized(_LOG_WIDTH)


def _latest(view: MaydayView, players: Players, measure: Callable[[Node, Extent], Extent]) -> Node:
    """Make as many of the latest lines as fit whole."""
    free = _LOG_ROWS
    shown: list[Node] = []
    for line in log.latest_first(view, players):
        rows = 1 if measure(Label(line.text, TEXT_XS), Extent(STAGE.w, STAGE.h)).w <= _LOG_WORDS else 2
        free -= rows
        if free < 0:
            break
        text = Label(line.text, TEXT_XS, AQUA if shown else CREAM, lines=rows).sized(_LOG_WORDS)
        shown.insert(0, Row(log_mark(line, players).square(32), text, gap=8, justify=CENTRE).sized(h=rows * _LOG_ROW))
    if not shown:
        return Label(Phrase("table.log_empty"), TEXT_XS, AQUA, align="centre")
    return Column(*shown, justify=CENTRE)
