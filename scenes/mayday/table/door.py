"""At the cockpit door: three cards are shuffled and turned one by one."""

import math

from assets.phrases import Phrase
from game.core.setup import Player
from game.mayday.pieces import Team
from scenes.app.portraits import portrait
from scenes.mayday import pieces
from scenes.mayday.text.timing import TURNS, VERDICT
from scenes.ui.canvas import Canvas, Pose
from scenes.ui.geometry import Box
from scenes.ui.motion import ease, hump, mix, shake, span
from scenes.ui.theme import AMBER, AQUA, CABIN, CREAM, HEAD, INK, NIGHT, PAPER, Shadow, mixed
from scenes.ui.widgets import caption

PANEL = Box(130, 196, 1250, 642)
_DOOR = PANEL.part(36, 41, 420, 560)
_ROW = PANEL.part(490, 176, 724, 308)
_CARDS = _ROW.spread(3, 220, 32)
_VERDICT = PANEL.part(490, 516, 724, 88)


def turned_order(team: Team) -> tuple[Team, ...]:
    """Everyone holds one of each, so the first two tell nothing and the last decides."""
    return Team.HONEST, Team.INFILTRATOR, team


def draw_panel(ui: Canvas, player: Player) -> None:
    pieces.conceal(ui, PANEL)
    ui.rect(PANEL, CABIN, 32, edge=AMBER, width=6, fade_to=mixed(CABIN, NIGHT, 0.6), shadow=Shadow.DEEP)
    portrait(ui, player, PANEL.part(490, 36, 112, 112))
    ui.text(Phrase("mayday.door.title", name=player.name), PANEL.part(622, 40, 600, 60), 48, CREAM, HEAD)
    ui.text(Phrase("mayday.door.rule"), PANEL.part(622, 100, 600, 44), 26, AQUA)


def draw_reveal(ui: Canvas, player: Player, team: Team, t: float) -> None:
    opened = span(t, VERDICT - 0.02, VERDICT + 0.03)
    ui.art("mayday/door-open" if opened == 1 else "mayday/door-closed", _DOOR)
    if 0 < opened < 1:
        ui.art("mayday/door-open", _DOOR, pose=Pose(opacity=opened))
    shuffling = span(t, 0, TURNS[0] - 0.03)
    for index, (face, box, start) in enumerate(zip(turned_order(team), _CARDS, TURNS, strict=True)):
        swing = math.sin(2 * math.pi * (3 * shuffling + index / 3))
        gathered = ease(min(1, 2.5 * hump(shuffling)))
        x = mix(box.cx, _ROW.cx + 130 * swing, gathered)
        tremble = 5 * shake(span(t, 0.58, TURNS[-1]), 9) if start == TURNS[-1] else 0
        pieces.turning(ui, Box.around((x + tremble, box.cy), box.w, box.h), face, span(t, start, start + 0.07))
    if t >= VERDICT:
        ui.piece(_verdict, _VERDICT, player.name, team, shadow=Shadow.CARD)


def explain(ui: Canvas, team: Team) -> None:
    for index, (face, box) in enumerate(zip(turned_order(team), _CARDS, strict=True)):
        pieces.explain_card(ui, f"door.{index}", box, face)


def _verdict(ui: Canvas, box: Box, name: str, team: Team) -> None:
    honest = team is Team.HONEST
    ui.pill(box, PAPER if honest else pieces.PEACH)
    text = Phrase(f"mayday.log.entered_{team}", name=name)
    caption(ui, text, box.inset(30, 0), 44, CABIN if honest else INK, "icon/shield" if honest else "icon/mask")
