"""The foot of the table: the tally, the prompt and the latest lines of the log."""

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
from scenes.ui.theme import AMBER, AQUA, CABIN, CREAM, HEAD, INK, PAPER, SAND, UMBER, Shadow, mixed

BAR = Box(24, 946, 1872, 118)
_LOG = Box(1440, 946, 456, 118)
_LOG_ROWS = 3
_TALLY = 376


def draw_count(ui: Canvas, box: Box, counts: Mapping[Vote, int]) -> None:
    ui.rect(Box(box.cx - 1, box.y + 22, 3, box.h - 44), SAND)
    for vote, way in zip(Vote, (-1, 1), strict=True):
        colour, x = pieces.VOTE_COLOUR[vote], box.cx + way * 48
        pieces.token(ui, Box.around((box.cx + way * 134, box.cy), 92), vote)
        ui.text(str(counts[vote]), Box.around((x, box.cy - 14), 84, 64), 62, colour, HEAD, "centre")
        ui.text(words.vote(vote), Box.around((x, box.cy + 34), 88, 30), 23, colour, HEAD, "centre")


def draw_bar(
    ui: Canvas, context: ScreenContext[MaydayView], prompt: Headline, tally: Tallied | None, room: float
) -> Box:
    """Returns a box of width `room` at the bar's end, for its buttons."""
    box = BAR.trimmed(right=_LOG.w + 20) if context.settings.memory_aids else BAR
    ui.rect(box, CREAM, 20, shadow=Shadow.DEEP)
    rest = box.trimmed(left=20, right=room + 36)
    if tally:
        left = box._replace(w=_TALLY)
        ui.rect(left, PAPER, (20, 0, 0, 20))
        draw_count(ui, left, {vote: tally.count(vote) for vote in Vote})
        for y in range(10, 112, 12):
            ui.pill(Box(left.right - 2, box.y + y, 4, 6), mixed(SAND, UMBER, 0.3))
        rest = rest.trimmed(left=_TALLY - 4)
    face = Box(rest.x, box.cy - 44, 88, 88)
    if prompt.seat:
        portrait(ui, context.player(prompt.seat), face)
    else:
        ui.pill(face, AMBER)
        ui.art("mayday/icon-plane", face.inset(14), INK)
    rest = rest.trimmed(left=104)
    task = context.commands.task()
    many = len(prompt.lines) > 1 or bool(task)
    ui.text(prompt.title, rest.part(0, 6 if many else 14 if prompt.lines else 34, rest.w, 48), 40, INK, HEAD)
    if task:
        draw_task(ui, rest.part(0, 56, rest.w, 54), task)
    for index, line in enumerate(() if task else prompt.lines):
        row = rest.part(0, 53 + 29 * index, rest.w, 28) if many else rest.part(0, 64, rest.w, 52)
        ui.text(line, row, 23 if many else 25, CABIN, lines=1 if many else 2, top=not many)
    return Box(box.right - room - 20, box.cy - 39, room, 78)


def draw_log(ui: Canvas, context: ScreenContext[MaydayView], view: MaydayView) -> None:
    title = Phrase("table.log")
    lit = ui.add(Widget("log", _LOG, title, context.commands.open_log, Phrase("mayday.log.open"), radius=20))
    ui.rect(_LOG, CABIN, 20, edge=AMBER if lit else None, width=3, shadow=Shadow.CARD)
    inside, free = _LOG.inset(12, 8), _LOG_ROWS
    shown: list[tuple[LogEntry, int]] = []
    for line in log.latest_first(view, context.players):
        rows = 1 if ui.measure(line.text, 22) <= inside.w - 40 else 2
        if rows > free:
            break
        shown.insert(0, (line, rows))
        free -= rows
    if not shown:
        ui.text(Phrase("table.log_empty"), inside, 22, AQUA, align="centre")
    pitch = inside.h / _LOG_ROWS
    y = inside.y + free * pitch / 2
    for line, rows in shown:
        row = Box(inside.x, y, inside.w, rows * pitch)
        draw_mark(ui, line, Box.around((row.x + 16, row.cy), 32), context.players)
        ui.text(line.text, row.trimmed(left=40), 22, CREAM if line is shown[-1][0] else AQUA, lines=rows)
        y = row.bottom
