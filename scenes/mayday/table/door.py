"""At the cockpit door: three cards are shuffled and turned one by one, and the door opens on sunshine or on alarms."""

import math

from assets.phrases import Phrase
from game.core.setup import Player
from game.mayday.pieces import Team
from game.mayday.view import MaydayView
from scenes.app.portraits import portrait
from scenes.flow.log import Players
from scenes.mayday import pieces
from scenes.mayday.text import reactions
from scenes.mayday.text.timing import TURNS, VERDICT
from scenes.ui.canvas import Canvas, Pose
from scenes.ui.geometry import Box
from scenes.ui.motion import ease, hump, mix, overshoot, shake, span
from scenes.ui.sizes import EDGE_XL, TEXT_M, TITLE_L
from scenes.ui.theme import AMBER, AQUA, CABIN, CORAL, CREAM, CRIMSON, HEAD, INK, NIGHT, PAPER, Shadow, mixed
from scenes.ui.widgets import caption

PANEL = Box(130, 150, 1250, 642)
_DOOR = PANEL.part(36, 41, 420, 560)
_FACE = PANEL.part(490, 30, 124, 124)
_TITLE = PANEL.part(634, 36, 588, 64)
_RULE = PANEL.part(634, 100, 588, 44)
_ROW = PANEL.part(490, 176, 724, 308)
_CARDS = _ROW.spread(3, 220, 32)
_VERDICT = PANEL.part(490, 516, 724, 88)
_CROWD = Box(PANEL.x, PANEL.bottom + 14, PANEL.w, 124)
_BEACONS = Box.around((PANEL.x + 20, PANEL.y - 10), 240), Box.around((PANEL.right - 20, PANEL.y - 10), 240)
_FLASHES = 5  # In the whole beat: one a second, well under the three that can set off a seizure.
_OPEN_DOOR = {Team.HONEST: "mayday/door-open", Team.INFILTRATOR: "mayday/door-breached"}


def turned_order(team: Team) -> tuple[Team, ...]:
    """Order the cards so that the last decides. Everyone holds one of each, so the first two tell nothing."""
    return Team.HONEST, Team.INFILTRATOR, team


def draw_panel(ui: Canvas, player: Player) -> None:
    pieces.conceal(ui, PANEL)
    ui.rect(PANEL, CABIN, 32, edge=AMBER, width=EDGE_XL, fade_to=mixed(CABIN, NIGHT, 0.6), shadow=Shadow.DEEP)
    portrait(ui, player, _FACE)
    ui.text(Phrase("mayday.door.title", name=player.name), _TITLE, TITLE_L, CREAM, HEAD)
    ui.text(Phrase("mayday.door.rule"), _RULE, TEXT_M, AQUA)


def draw_reveal(ui: Canvas, player: Player, team: Team, t: float) -> None:
    opened = span(t, VERDICT - 0.02, VERDICT + 0.03)
    if opened < 1:
        ui.art("mayday/door-closed", _DOOR)
    ui.art(_OPEN_DOOR[team], _DOOR, pose=Pose(opacity=opened))
    shuffling = span(t, 0, TURNS[0] - 0.03)
    for index, (face, box, start) in enumerate(zip(turned_order(team), _CARDS, TURNS, strict=True)):
        swing = math.sin(2 * math.pi * (3 * shuffling + index / 3))
        gathered = ease(min(1, 2.5 * hump(shuffling)))
        x = mix(box.cx, _ROW.cx + 130 * swing, gathered)
        tremble = 5 * shake(span(t, 0.58, TURNS[-1]), 9) if start == TURNS[-1] else 0
        pieces.turning(ui, Box.around((x + tremble, box.cy), box.w, box.h), face, span(t, start, start + 0.07))
    if t >= VERDICT:
        portrait(ui, player, _FACE, mood="glad" if team is Team.HONEST else "smug")
        ui.piece(_verdict, _VERDICT, player.name, team, shadow=Shadow.CARD)


def draw_finale(ui: Canvas, view: MaydayView, players: Players) -> None:
    """Hold the deciding entry over the dimmed cabin, above everyone else's faces. An infiltrator turns it all red."""
    table, moods = view.table, reactions.moods(view)
    seat, team = table.cockpit[-1], Team.INFILTRATOR if table.intruder else Team.HONEST
    fill, edge = (CRIMSON, CORAL) if table.intruder else (CABIN, AMBER)
    ui.cover(0.78, mixed(fill, NIGHT, 0.55))
    ui.rect(
        PANEL,
        mixed(fill, NIGHT, 0.2),
        32,
        edge=edge,
        width=EDGE_XL,
        fade_to=mixed(fill, NIGHT, 0.7),
        shadow=Shadow.DEEP,
    )
    ui.text(Phrase(f"mayday.door.cry_{team}"), _TITLE._replace(h=_RULE.bottom - _TITLE.y), 72, CREAM, HEAD)
    draw_reveal(ui, players[seat - 1], team, 1)
    others = [other for other in table.seats if other != seat]
    for other, box in zip(others, _CROWD.spread(len(others), _CROWD.h, 28), strict=True):
        portrait(ui, players[other - 1], box, mood=moods[other])


def draw_alarms(ui: Canvas, t: float) -> None:
    glow = abs(math.sin(math.pi * _FLASHES * t))
    for box in _BEACONS:
        ui.art("mayday/alarm", box, pose=Pose(zoom=overshoot(span(t, 0, 0.06)) * mix(0.8, 1.1, glow)))


def _verdict(ui: Canvas, box: Box, name: str, team: Team) -> None:
    honest = team is Team.HONEST
    ui.pill(box, PAPER if honest else pieces.PEACH)
    text = Phrase(f"mayday.log.entered_{team}", name=name)
    caption(ui, text, box.inset(30, 0), TITLE_L, CABIN if honest else INK, "icon/shield" if honest else "icon/mask")
