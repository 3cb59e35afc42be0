"""The foot of the table: the tally, who does what now, and the latest lines of the log."""

from collections.abc import Mapping

from assets.phrases import Phrase
from game.mayday.events import Tallied
from game.mayday.pieces import Vote
from game.mayday.view import MaydayView
from scenes.app.match.coach import draw_task
from scenes.app.match.log_dialog import draw_mark
from scenes.app.portraits import portrait
from scenes.app.screen_context import ScreenContext
from scenes.flow.description import Headline
from scenes.flow.log import LogEntry
from scenes.mayday import pieces
from scenes.mayday.text import log, words
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Widget
from scenes.ui.geometry import Box
from scenes.ui.sizes import EDGE_S, TEXT_M, TEXT_S, TITLE_M
from scenes.ui.theme import AMBER, AQUA, CABIN, CREAM, HEAD, INK, PAPER, SAND, UMBER, Shadow, mixed

BAR = Box(24, 946, 1872, 118)
COUNT_WIDTH = 376
_LOG = BAR.trimmed(left=BAR.w - 456)
_LOG_BUTTON = BAR.trimmed(left=BAR.w - BAR.h)  # With large text, the log leaves its room to the words.
_LOG_ROWS = 3
_LOG_SIZE = 22
_LOG_MARK = 40
_MARGIN = 20
_RADIUS = 20
_FACE = 88
_BUTTON = (320, 78)
_TITLE = 48
_READABLE = 28


def draw_count(ui: Canvas, box: Box, counts: Mapping[Vote, int]) -> None:
    ui.rect(Box.around(box.centre, 3, box.h - 44), SAND)
    for vote, way in zip(Vote, (-1, 1), strict=True):
        colour, x = pieces.VOTE_COLOUR[vote], box.cx + way * 48
        pieces.token(ui, Box.around((box.cx + way * 134, box.cy), 92), vote)
        ui.text(str(counts[vote]), Box.around((x, box.cy - 14), 84, 64), 62, colour, HEAD, "centre")
        ui.text(words.vote(vote), Box.around((x, box.cy + 34), 88, 30), TEXT_S, colour, HEAD, "centre")


def draw_bar(
    ui: Canvas, context: ScreenContext[MaydayView], headline: Headline, tally: Tallied | None, buttoned: bool
) -> Box:
    """Draw the bar, and return the place of its button. The words take that place unless it is `buttoned`."""
    log_box = _LOG_BUTTON if ui.large_text else _LOG
    box = BAR.trimmed(right=log_box.w + _MARGIN) if context.settings.memory_aids else BAR
    ui.rect(box, CREAM, _RADIUS, shadow=Shadow.DEEP)
    place = Box.around((box.right - _MARGIN - _BUTTON[0] / 2, box.cy), *_BUTTON)
    rest = box.inset(_MARGIN, 0).trimmed(right=place.w + 16 if buttoned else 0)
    if tally:
        left = box._replace(w=COUNT_WIDTH)
        ui.rect(left, PAPER, (_RADIUS, 0, 0, _RADIUS))
        draw_count(ui, left, {vote: tally.count(vote) for vote in Vote})
        for dash in Box(left.right - 2, box.y + 10, 4, box.h - 16).rows(9, 6):
            ui.pill(dash, mixed(SAND, UMBER, 0.3))
        rest = rest.trimmed(left=COUNT_WIDTH)
    face = Box.around((rest.x + _FACE / 2, box.cy), _FACE)
    if headline.seat:
        portrait(ui, context.player(headline.seat), face)
    else:
        ui.pill(face, AMBER)
        ui.art("mayday/icon-plane", face.inset(14), INK)
    _draw_words(ui, rest.trimmed(left=_FACE + 16), headline, context.commands.task())
    return place


def _draw_words(ui: Canvas, box: Box, headline: Headline, task: Phrase | None) -> None:
    lines = headline.lines
    top = 6 if task or len(lines) > 1 else 14 if lines else (box.h - _TITLE) / 2
    first = box.part(0, top, box.w, _TITLE)
    beside = first.trimmed(left=ui.text(headline.title, first, TITLE_M, INK, HEAD).w + _MARGIN, top=6)
    below = box.trimmed(top=top + _TITLE, bottom=6)
    if task:
        draw_task(ui, below.inset(0, 2), task)
    elif len(lines) == 1:
        ui.text(lines[0], below.moved(0, 2), TEXT_M, CABIN, lines=2, top=True)
    elif ui.large_text and lines and ui.measure(lines[0], _READABLE, grows=False) <= beside.w:
        # Two rows in place of three.
        ui.text(lines[0], beside, TEXT_S, CABIN)
        ui.text(lines[1], below, TEXT_S, CABIN)
    else:
        for line, row in zip(lines, below.rows(2), strict=False):
            ui.text(line, row, TEXT_S, CABIN)


def draw_log(ui: Canvas, context: ScreenContext[MaydayView], view: MaydayView) -> None:
    hint = Phrase("mayday.log.open")
    box = _LOG_BUTTON if ui.large_text else _LOG
    lit = ui.add(Widget("log", box, Phrase("table.log"), context.commands.open_log, hint, radius=_RADIUS))
    ui.rect(box, CABIN, _RADIUS, edge=AMBER if lit else None, width=EDGE_S, shadow=Shadow.CARD)
    if ui.large_text:
        ui.art("icon/list", box.inset(30), CREAM)
        return
    inside, free = _LOG.inset(12, 8), _LOG_ROWS
    shown: list[tuple[LogEntry, int]] = []
    for line in log.latest_first(view, context.players):
        rows = 1 if ui.measure(line.text, _LOG_SIZE) <= inside.w - _LOG_MARK else 2
        if rows > free:
            break
        shown.insert(0, (line, rows))
        free -= rows
    if not shown:
        ui.text(Phrase("table.log_empty"), inside, _LOG_SIZE, AQUA, align="centre")
    pitch = inside.h / _LOG_ROWS
    y = inside.y + free * pitch / 2
    for line, rows in shown:
        row = Box(inside.x, y, inside.w, rows * pitch)
        draw_mark(ui, line, Box.around((row.x + 16, row.cy), 32), context.players)
        ui.text(line.text, row.trimmed(left=_LOG_MARK), _LOG_SIZE, CREAM if line is shown[-1][0] else AQUA, lines=rows)
        y = row.bottom
