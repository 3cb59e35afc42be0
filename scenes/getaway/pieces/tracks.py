"""The turn board and the distrust board, with their chips."""

from assets.phrases import Phrase
from game.getaway.pieces import OUTBURST_AT, TURNS
from game.getaway.text.words import phrase
from scenes.ui.geometry import Box
from scenes.ui.layout import (
    PILL,
    Art,
    Child,
    Column,
    Label,
    Node,
    Panel,
    Picture,
    Piece,
    Responsive,
    Row,
    Stack,
    Title,
    heading,
)
from scenes.ui.sizes import ROUND_M, ROUND_S, TEXT_S, TEXT_SOFA, TEXT_XS
from scenes.ui.theme import BLUE, BRASS, CORAL, CREAM, CRIMSON, INK, SAND, UMBER, Shadow, mixed

SPACES = {"turn": range(1, TURNS + 1), "distrust": range(OUTBURST_AT + 1)}
INKS = {"turn": mixed(BLUE, INK, 0.3), "distrust": CRIMSON}
_SPACE = 70
_CHIP = 88
_REACH = 48  # Of the outer spaces, beyond the ends of the track.


def chip(kind: str, value: int, width: float = _CHIP) -> Picture:
    return Piece(_chip, kind, value).shadowed(Shadow.SMALL).sized(width, width * 94 / _CHIP)


def board(kind: str, track: Node, rule: Phrase | None, *, status: Child = None) -> Node:
    """Make a board: its name and any `status`, a track, and any rule that it stands for."""
    head = Row(heading(phrase(f"board.{kind}"), INK, TEXT_SOFA), Stack(status).grow(), gap=8)
    words = Column(
        head.sized(h=42).margin(9, 0),
        track.margin(56, 0).grow(),
        Label(rule, TEXT_S, align="centre").sized(h=32) if rule else None,
    )
    return Stack(Piece(_blank_board, kind).shadowed(Shadow.CARD), words.margin(16, 18, top=-4))


def track(kind: str, value: int, *, moving: bool = False) -> Node:
    """Make the spaces with the chip on one. While the chip is `moving`, that space too shows its number."""
    spaces = Piece(_spaces, kind, None if moving else value).margin(-_REACH, 0)
    return Stack(spaces, chip(kind, value).keyed(f"chip.{kind}").pinned(_along(kind, value), 0.5))


def _along(kind: str, space: int) -> float:
    return SPACES[kind].index(space) / (len(SPACES[kind]) - 1)


def _spaces(kind: str, covered: int | None) -> Node:
    spaces = (_space(kind, space, space != covered).pinned(_along(kind, space), 0.5) for space in SPACES[kind])
    return Stack(Panel(fill=SAND).sized(h=12), *spaces).margin(_REACH, 0)


def _space(kind: str, space: int, numbered: bool) -> Node:
    number = Title(str(space), TEXT_SOFA, mixed(UMBER, INK, 0.2), align="centre").margin(10) if numbered else None
    if kind == "distrust" and space == OUTBURST_AT:
        paler = mixed(CORAL, CREAM, 0.75)
        return Stack(Art("icon/burst", CRIMSON).margin(-12), Art("icon/burst", paler).margin(-8), number).square(_SPACE)
    return Panel(number, fill=SAND, radius=PILL, edge=mixed(SAND, UMBER, 0.25)).square(_SPACE)


def _blank_board(kind: str) -> Node:
    top = Panel(Panel(radius=ROUND_S, edge=INKS[kind]).margin(7), fill=CREAM, radius=ROUND_M)
    return Panel(top.margin(bottom=7), fill=mixed(BRASS, SAND, 0.35), radius=ROUND_M)


def _chip(kind: str, value: int) -> Node:
    def number(box: Box) -> Node:
        return Title(str(value), min(TEXT_SOFA, max(TEXT_XS, box.w * 0.52)), align="centre")

    return Stack(Art(f"getaway/chip-{kind}"), Responsive(number).part(0, 0, 1, 0.92))
