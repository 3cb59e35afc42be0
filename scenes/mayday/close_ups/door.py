"""At the cockpit door: three cards are shuffled and turned one by one, and the door opens on sunshine or on alarms."""

import math

from assets.phrases import Phrase
from game.core.model import Seat
from game.mayday import events as ev
from game.mayday.pieces import Team
from game.mayday.text import facts, log, recent, timing
from game.mayday.text.timing import TURNS, VERDICT
from game.session.description import Headline
from scenes.mayday import pieces
from scenes.mayday.close_ups import cockpit, crew, evidence, layout
from scenes.mayday.close_ups.stage import ALARM, CABIN, DARKENED, Stage
from scenes.ui.layout import PILL, Art, Backdrop, Caption, Moving, Node, Panel, Pose, Stack
from scenes.ui.motion import ease, hump, mix, shake, span
from scenes.ui.theme import CABIN as DEEP
from scenes.ui.theme import INK, PAPER, Shadow

_OPEN_DOOR = {Team.HONEST: "mayday/door-open", Team.INFILTRATOR: "mayday/door-breached"}
_CARD = 350
_CARD_PITCH = 300


def close_up(stage: Stage) -> Node:
    if isinstance(event := stage.event, ev.Entered):
        return _entry(stage, event.seat, event.team)
    table = stage.table
    seat = table.at_door
    assert seat
    subject: Node = Stack(stage.subject(seat, mood="calm"), evidence.cards(stage, seat, layout.BY_THE_DOOR))
    if isinstance(stage.context.event, ev.Admitted):
        subject = stage.arriving(seat, subject, origin=cockpit.face_place(stage, seat))
    return stage.frame(
        Art("mayday/door-closed").shows(facts.door(stage.players, seat)).at(layout.DOOR),
        subject,
        cockpit.aboard(stage).at(layout.FOOT),
        stage.controls.enter(table, layout.name_plate(layout.SUBJECT), layout.ENTER) if stage.controls else None,
        backdrop=_light(stage),
    )


def _light(stage: Stage) -> str:
    """Put out the cabin's lights for the last door."""
    if stage.table.intruder:
        return ALARM
    return DARKENED if stage.table.at_door and recent.last_door(stage.table) else CABIN


def _entry(stage: Stage, seat: Seat, team: Team) -> Node:
    name = stage.context.name(seat)
    progress = stage.between(0, timing.door_seconds(stage.snapshot))
    title = Phrase(f"mayday.log.entered_{team}", name=name)
    if stage.withheld:
        title = Phrase("mayday.prompt.last_door" if recent.last_door(stage.table) else "mayday.door.title", name=name)
    mood = "calm" if stage.withheld else "glad" if team is Team.HONEST else "smug"
    return Stack(
        Backdrop(_light(stage)),
        crew.strip(stage),
        Moving(lambda: _door(team, progress())).at(layout.DOOR),
        stage.subject(seat, mood=mood),
        Moving(lambda: _cards(team, progress())).at(layout.SHUFFLED),
        None if stage.withheld else _verdict(team).at(layout.TEAM_SHOWN),
        cockpit.aboard(stage).at(layout.FOOT),
        stage.headline(title),
        stage.news(log.door_stake(stage.table, stage.players)) if stage.withheld else None,
        stage.bar(Headline(seat, Phrase("mayday.door.rule"))),
    )


def turned_order(team: Team) -> tuple[Team, ...]:
    """Order the cards so that the last decides. Everyone holds one of each, so the first two tell nothing."""
    return Team.HONEST, Team.INFILTRATOR, team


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
        cards.append(pieces.turning(face, span(t, start, start + 0.07)).sized(h=_CARD).moved(x, 0))
    return Stack(*cards)


def _verdict(team: Team) -> Node:
    honest = team is Team.HONEST
    text = Phrase(f"mayday.team.{team}")
    caption = Caption(text, 64, DEEP if honest else INK, icon="icon/shield" if honest else "icon/mask")
    return Panel(caption.margin(30, 0), fill=PAPER if honest else pieces.PEACH, radius=PILL, shadow=Shadow.CARD)
