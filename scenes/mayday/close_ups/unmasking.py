"""The ending: the infiltrators are unmasked one by one, each with the lie that mattered most."""

import math
from itertools import starmap

from assets.phrases import Phrase
from game.core.model import Ended, Seat
from game.mayday.pieces import SIDE, Team
from game.mayday.text import facts, log, recent, unmasking
from game.mayday.text.unmasking import Unmasked
from game.session.description import Headline
from scenes.mayday import pieces
from scenes.mayday.close_ups import layout, parts
from scenes.mayday.close_ups.stage import ALARM, CABIN, Stage
from scenes.ui.geometry import Box
from scenes.ui.layout import PILL, Art, Backdrop, Moving, Node, Panel, Pose, Spread, Stack, Title
from scenes.ui.motion import ease_out, flip, staggered
from scenes.ui.sizes import EDGE_M, EDGE_XL, ROUND_XL
from scenes.ui.theme import CREAM, INK, Shadow, faded

_FLIP = 0.4  # Seconds.
_CROWD_TURNS = 0.5


def close_up(stage: Stage) -> Node:
    table = stage.table
    gang = unmasking.unmasked(stage.snapshot)
    shown = stage.cut if isinstance(stage.context.event, Ended) else len(gang)
    verdict = log.verdict(stage.view, stage.players)
    title = verdict.headline
    news = Phrase("mayday.unmasking.were")
    if recent.decided(table):
        team = facts.entered_team(table, table.cockpit[-1])
        title = Phrase(f"mayday.door.cry_{team}")
        if not shown:
            news = Phrase(f"mayday.log.entered_{team}", name=stage.context.name(table.cockpit[-1]))
    hijacked = table.intruder or (table.outcome and table.outcome.winner == SIDE[Team.INFILTRATOR])
    places = layout.unmasked(table.counts.infiltrators)
    return Stack(
        Backdrop(ALARM if hijacked else CABIN),
        *(
            _unmasked(stage, gang[index], index, face=face, sheet=sheet) if index < shown else _mask().at(face)
            for index, (face, sheet) in enumerate(places)
        ),
        None if shown else _crowd(stage),
        stage.headline(title),
        stage.news(news),
        Moving(lambda: _alarms(stage.seconds)) if table.intruder else None,
        stage.bar(Headline(table.intruder, Phrase("mayday.next.summary", verdict=verdict.headline), (verdict.story,))),
    )


def _crowd(stage: Stage) -> Node:
    """Turn the crew's faces up one after another."""
    turning = stage.between(0, _CROWD_TURNS)
    seats = stage.table.seats

    def face(index: int, seat: Seat) -> Node:
        squeeze = ease_out(staggered(turning(), index, len(seats), share=0.3))
        return pieces.face(stage.context.player(seat), stage.moods.get(seat)).posed(Pose(squeeze=squeeze))

    return Moving(lambda: Spread(*starmap(face, enumerate(seats)), gap=12)).at(layout.CROWD)


def _mask() -> Node:
    return Panel(
        Art("icon/mask", pieces.PEACH).margin(70), fill=INK, radius=PILL, edge=pieces.PEACH, edge_width=EDGE_XL
    )


def _unmasked(stage: Stage, who: Unmasked, index: int, *, face: Box, sheet: Box) -> Node:
    player = stage.context.player(who.seat)
    turning = stage.between(stage.cuts[index], stage.cuts[index] + _FLIP) if stage.cuts else lambda: 1.0
    winner = stage.table.outcome and stage.table.outcome.winner == SIDE[Team.INFILTRATOR]

    def frame() -> Node:
        squeeze, _ = flip(0.5 + turning() / 2)
        return parts.plated_face(player, "smug" if winner else "angry").posed(Pose(squeeze=squeeze))

    story = Title(who.story(stage.players), 52, CREAM, align="centre", lines=4)
    return Stack(
        stage.halo(face),
        Moving(frame).at(face),
        Panel(fill=faded(INK, 0.92), radius=ROUND_XL, edge=pieces.PEACH, edge_width=EDGE_M, shadow=Shadow.CARD).at(
            sheet
        ),
        parts.name_plate(player).at(layout.name_plate(face)),
        story.at(sheet.inset(24, 14)),
    ).shows(who.fact(stage.players))


def _alarms(seconds: float) -> Node:
    """Flash once a second, well under the three times that can set off a seizure."""
    pose = Pose(zoom=0.6 + 0.2 * round(abs(math.sin(math.pi * seconds)), 1))
    return Stack(*(Art("mayday/alarm").posed(pose).at(place) for place in layout.ALARMS))
