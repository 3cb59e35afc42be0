"""At the cockpit door: three cards are shuffled and turned one by one, and the door opens on sunshine or on alarms."""

import math
from collections.abc import Callable
from functools import partial

from assets.phrases import Phrase
from game.core.setup import Player
from game.mayday.pieces import Team
from game.mayday.text import facts, reactions
from game.mayday.text.timing import TURNS, VERDICT
from game.mayday.view import MaydayView
from game.session.log import Players
from scenes.app.parts.faces import portrait
from scenes.mayday import pieces
from scenes.mayday.board import layout
from scenes.ui.layout import (
    CENTRE,
    PILL,
    Art,
    Caption,
    Child,
    Column,
    Cover,
    Label,
    Moving,
    Node,
    Panel,
    Piece,
    Pose,
    Row,
    Spread,
    Stack,
    Title,
)
from scenes.ui.motion import ease, hump, mix, overshoot, shake, span
from scenes.ui.sizes import EDGE_XL, TEXT_M, TITLE_L
from scenes.ui.theme import AMBER, AQUA, CABIN, CORAL, CREAM, CRIMSON, INK, NIGHT, PAPER, Colour, Shadow, mixed

_CARD_PITCH = 252
_FLASHES = 5  # In the whole beat: one a second, well under the three that can set off a seizure.
_OPEN_DOOR = {Team.HONEST: "mayday/door-open", Team.INFILTRATOR: "mayday/door-breached"}


def turned_order(team: Team) -> tuple[Team, ...]:
    """Order the cards so that the last decides. Everyone holds one of each, so the first two tell nothing."""
    return Team.HONEST, Team.INFILTRATOR, team


def entry(player: Player, team: Team, progress: Callable[[], float]) -> Node:
    title = Column(
        Title(Phrase("mayday.door.title", name=player.name), TITLE_L, CREAM),
        Label(Phrase("mayday.door.rule"), TEXT_M, AQUA, lines=2),
        justify=CENTRE,
    )
    inside = _reveal(player, team, title, frames=lambda build: Moving(lambda: build(progress())))
    return _panel(inside, CABIN, edge=AMBER, fade_to=mixed(CABIN, NIGHT, 0.6)).covering()


def finale(view: MaydayView, players: Players, progress: Callable[[], float]) -> Node:
    """Hold the deciding entry over the dimmed cabin, above everyone else's faces. An infiltrator turns it all red."""
    table = view.table
    seat = table.cockpit[-1]
    team = facts.entered_team(table, seat)
    fill = CRIMSON if table.intruder else CABIN
    cry = Title(Phrase(f"mayday.door.cry_{team}"), 72, CREAM)
    inside = _reveal(players[seat - 1], team, cry, frames=lambda build: Stack(build(1)))
    crowd = (portrait(players[other - 1], mood=mood) for other, mood in reactions.moods(view).items() if other != seat)
    return Stack(
        Cover(0.78, mixed(fill, NIGHT, 0.55)),
        _panel(
            inside, mixed(fill, NIGHT, 0.2), edge=CORAL if table.intruder else AMBER, fade_to=mixed(fill, NIGHT, 0.7)
        ),
        Spread(*crowd, gap=28).at(layout.CROWD),
        Moving(lambda: _alarms(progress())).at(layout.DOOR_PANEL) if table.intruder else None,
    )


def _panel(inside: Node, fill: Colour, *, edge: Colour, fade_to: Colour) -> Node:
    panel = Panel(inside, fill=fill, radius=32, edge=edge, edge_width=EDGE_XL, fade_to=fade_to, shadow=Shadow.DEEP)
    return panel.at(layout.DOOR_PANEL)


def _reveal(player: Player, team: Team, title: Node, *, frames: Callable[[Callable[[float], Child]], Node]) -> Node:
    """Arrange the reveal. `frames` makes a node of each part that depends on its progress."""
    mood = "glad" if team is Team.HONEST else "smug"

    def face(t: float) -> Node:
        return portrait(player, mood=mood if t >= VERDICT else "calm")

    def verdict(t: float) -> Child:
        return Piece(_verdict, player.name, team).shadowed(Shadow.CARD) if t >= VERDICT else None

    story = Column(
        Row(frames(face).square(124), title.grow(), gap=20).sized(h=124),
        frames(partial(_cards, team)).grow(),
        frames(verdict).sized(h=88),
        gap=27,
    )
    return Row(frames(partial(_door, team)).sized(420, 560), story.grow(), gap=34).margin(36, 34)


def _door(team: Team, t: float) -> Node:
    opened = span(t, VERDICT - 0.02, VERDICT + 0.03)
    return Stack(Art("mayday/door-closed") if opened < 1 else None, Art(_OPEN_DOOR[team]).posed(Pose(opacity=opened)))


def _cards(team: Team, t: float) -> Node:
    shuffling = span(t, 0, TURNS[0] - 0.03)
    gathered = ease(min(1, 2.5 * hump(shuffling)))
    cards = []
    for index, (face, start) in enumerate(zip(turned_order(team), TURNS, strict=True)):
        swing = 130 * math.sin(2 * math.pi * (3 * shuffling + index / 3))
        tremble = 5 * shake(span(t, 0.58, start), 9) if start == TURNS[-1] else 0
        x = mix((index - 1) * _CARD_PITCH, swing, gathered) + tremble
        cards.append(pieces.turning(face, span(t, start, start + 0.07)).moved(x, 0))
    return Stack(*cards)


def _alarms(t: float) -> Node:
    glow = abs(math.sin(math.pi * _FLASHES * t))
    pose = Pose(zoom=overshoot(span(t, 0, 0.06)) * mix(0.8, 1.1, glow))
    return Stack(*(Art("mayday/alarm").posed(pose).square(240).pinned(x, -0.015) for x in (0.016, 0.984)))


def _verdict(name: str, team: Team) -> Node:
    honest = team is Team.HONEST
    text = Phrase(f"mayday.log.entered_{team}", name=name)
    caption = Caption(text, TITLE_L, CABIN if honest else INK, icon="icon/shield" if honest else "icon/mask")
    return Panel(caption.margin(30, 0), fill=PAPER if honest else pieces.PEACH, radius=PILL)
