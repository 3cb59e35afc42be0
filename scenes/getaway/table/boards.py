"""The turn board and the distrust board, with their chips."""

from assets.phrases import Phrase
from game.getaway.pieces import OUTBURST_AT, TURNS
from scenes.getaway.table.layout import DISTRUST_BOARD, TURN_BOARD
from scenes.getaway.table.shown_table import ShownTable
from scenes.getaway.text.aids import offer_count
from scenes.getaway.text.words import phrase, told
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Widget
from scenes.ui.geometry import Box, Point
from scenes.ui.motion import glide, span
from scenes.ui.sizes import ROUND_M, ROUND_S, TEXT_L, TEXT_S, TITLE_XS
from scenes.ui.theme import BLUE, BOLD, BRASS, CORAL, CREAM, CRIMSON, HEAD, INK, SAND, UMBER, Shadow, mixed
from scenes.ui.widgets import heading

SPACES = {"turn": range(1, TURNS + 1), "distrust": range(OUTBURST_AT + 1)}
_INKS = {"turn": mixed(BLUE, INK, 0.3), "distrust": CRIMSON}
# The parts of a board.
_TITLE = Box(25, 20, 170, 36)
_STATUS = Box(186, 20, 226, 36)
_TRACK = Box(72, 103, 294, 12)
_RULE = Box(20, 158, 398, 32)
_SPACE, _CHIP = 70, 88


def chip(ui: Canvas, box: Box, kind: str, value: int) -> None:
    ui.art(f"getaway/chip-{kind}", box)
    ui.text(str(value), box.trimmed(bottom=box.h * 0.08), max(22, box.w * 0.4), INK, HEAD, "centre")


def draw_chip(ui: Canvas, centre: Point, kind: str, value: int, w: float = _CHIP) -> None:
    ui.piece(chip, Box.around(centre, w, w * 94 / _CHIP), kind, value, shadow=Shadow.SMALL)


def space(box: Box, kind: str, value: int) -> Point:
    spaces, track = SPACES[kind], box.part(*_TRACK)
    return track.x + track.w * spaces.index(value) / (len(spaces) - 1), track.cy


def board(ui: Canvas, box: Box, kind: str, rule: Phrase) -> None:
    """Draw a board without its chip, as a piece to be cached."""
    ui.rect(box, mixed(BRASS, SAND, 0.35), ROUND_M)
    ui.rect(box.trimmed(bottom=7), CREAM, ROUND_M)
    ui.rect(box.trimmed(7, 7, 7, 14), None, ROUND_S, edge=_INKS[kind])
    heading(ui, phrase(f"board.{kind}"), box.part(*_TITLE), INK, TEXT_L)
    ui.rect(box.part(*_TRACK), SAND)
    for value in SPACES[kind]:
        disc = Box.around(space(box, kind, value), _SPACE)
        if kind == "distrust" and value == OUTBURST_AT:
            ui.art("icon/burst", disc.inset(-12), CRIMSON)
            ui.art("icon/burst", disc.inset(-8), mixed(CORAL, CREAM, 0.75))
        else:
            ui.pill(disc, SAND, edge=mixed(SAND, UMBER, 0.25))
    ui.text(rule, box.part(*_RULE), TEXT_S, INK, align="centre")


def draw_board(ui: Canvas, box: Box, kind: str, rule: Phrase, value: int | None) -> None:
    """Draw a board with its chip at `value`, or with none while the chip is moving."""
    ui.piece(board, box, kind, rule, shadow=Shadow.CARD)
    for other in SPACES[kind]:
        if other != value:
            ui.text(
                str(other), Box.around(space(box, kind, other), 50), TITLE_XS, mixed(UMBER, INK, 0.2), HEAD, "centre"
            )
    if value is not None:
        draw_chip(ui, space(box, kind, value), kind, value)


def draw_boards(ui: Canvas, shown: ShownTable) -> None:
    table, after = shown.table, shown.after
    level = phrase("board.level", level=table.distrust, most=OUTBURST_AT)
    _draw_track(ui, shown, TURN_BOARD, "turn", table.turn, after.turn, offer_count(table))
    _draw_track(ui, shown, DISTRUST_BOARD, "distrust", table.distrust, after.distrust, level)


def _draw_track(ui: Canvas, shown: ShownTable, box: Box, kind: str, old: int, new: int, status: Phrase) -> None:
    rule = told(shown.players, f"board.{kind}_rule", last=SPACES[kind][-1])
    draw_board(ui, box, kind, rule, old if old == new else None)
    ui.add(Widget(f"board.{kind}", box, phrase(f"overview.{kind}"), value=str(old)))
    ui.text(status, box.part(*_STATUS), TEXT_S, _INKS[kind], BOLD, "right")

    def hop(frame: Canvas, t: float) -> None:
        along = span(t, 0.1, 0.6)
        centre = glide(space(box, kind, old), space(box, kind, new), along, 34)
        draw_chip(frame, centre, kind, new if along > 0.5 else old)

    if old != new:
        shown.animate(ui, hop)
