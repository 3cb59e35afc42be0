"""The foot of the table: the tally, who does what now, and the latest lines of the log."""

from collections.abc import Callable, Mapping
from functools import partial

from assets.phrases import Phrase
from game.mayday.events import Tallied
from game.mayday.pieces import Vote
from game.mayday.text import log, recent, words
from game.mayday.view import MaydayView
from game.session.description import Headline
from game.session.log import Players
from scenes.app.parts.faces import portrait
from scenes.app.parts.log_mark import log_mark
from scenes.app.parts.prompt_bar import prompt_bar
from scenes.app.screen_context import ScreenContext
from scenes.mayday import pieces
from scenes.mayday.board import layout
from scenes.ui.geometry import STAGE
from scenes.ui.layout import CENTRE, END, PILL, Art, Child, Column, Extent, Label, Measuring, Node, Panel, Row, Title
from scenes.ui.sizes import EDGE_S, ROUND_L, TEXT_S, TEXT_XS
from scenes.ui.theme import AMBER, AQUA, CABIN, CREAM, INK, PAPER, SAND, UMBER, Shadow, mixed
from scenes.ui.widgets import Pressable, disc

COUNT_WIDTH = 376
_LOG_WIDTH = 456
_LOG_ROWS = 3
_LOG_ROW = 34
_LOG_WORDS = 392


def count(counts: Mapping[Vote, int]) -> Node:
    """Make the two tokens, with the number of votes for each between them."""

    def number(vote: Vote) -> Node:
        colour = pieces.VOTE_COLOUR[vote]
        figure = Title(str(counts[vote]), 62, colour, align="centre")
        return Column(figure.grow(), Title(words.vote(vote), TEXT_S, colour, align="centre").sized(h=32)).margin(2, 8)

    protect, punch = Vote
    middle = Row(number(protect).grow(), Panel(fill=SAND).sized(3).margin(0, 22), number(punch).grow())
    row = Row(pieces.token(protect).grow(), middle.sized(198), pieces.token(punch).grow())
    return row.margin(6, 0).sized(COUNT_WIDTH - 12)


def bar(context: ScreenContext[MaydayView], view: MaydayView, headline: Headline, button: Child) -> Node:
    tally = recent.face_up(view)
    prompt = prompt_bar(
        context,
        headline.title,
        headline.lines,
        face=portrait(context.player(headline.seat)) if headline.seat else disc("mayday/icon-plane", AMBER, INK),
        buttons=[button],
        lead=_stub(tally) if tally else None,
        tall=True,
    )
    return Row(prompt.grow(), _log(context, view) if context.settings.memory_aids else None, gap=20).at(layout.BAR)


def _stub(tally: Tallied) -> Node:
    """Make the tally, as the stub of a boarding pass."""
    holes = Column(*(Panel(fill=mixed(SAND, UMBER, 0.3), radius=PILL).grow() for _ in range(9)), gap=6)
    return Panel(
        count({vote: tally.count(vote) for vote in Vote}),
        holes.sized(4).aligned(END).margin(0, 8).moved(2, 0),
        fill=PAPER,
        radius=(ROUND_L, 0, 0, ROUND_L),
    )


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
