"""Everyone's face in a strip along the foot of a close-up, with the small signs that a face wears."""

from __future__ import annotations

from itertools import product
from typing import TYPE_CHECKING

from game.core.model import Remark, Seat
from game.mayday.pieces import Team
from game.mayday.text import facts, reactions, recent, words
from scenes.mayday import pieces
from scenes.mayday.close_ups import layout
from scenes.ui.geometry import Box
from scenes.ui.layout import (
    PILL,
    Child,
    Node,
    Panel,
    Stack,
    Title,
)
from scenes.ui.sizes import TEXT_SOFA
from scenes.ui.theme import AMBER, AQUA, CREAM, INK, NIGHT, PAPER, PLUM
from scenes.ui.widgets import disc

if TYPE_CHECKING:
    from scenes.mayday.close_ups.stage import Stage

_BADGE = 44


def strip(stage: Stage) -> Node:
    cast = recent.cast(stage.view, stage.snapshot.answered)
    awaited = recent.awaited(stage.snapshot, stage.view)
    return Stack(*(_member(stage, seat, seat in cast, seat in awaited) for seat in stage.table.seats))


def _member(stage: Stage, seat: Seat, voted: bool, awaited: bool) -> Node:
    player = stage.context.player(seat)
    place = layout.crew_place(stage.table.size, seat, stage.snapshot.lone)
    face = stage.crew_face(seat)

    def look(lit: bool) -> Node:
        name = Title(player.name, TEXT_SOFA, AMBER if lit else CREAM, align="centre", grows=False)
        corners = product((face.x - 10, face.right + 10), (face.y + 24, face.bottom - 20))
        ballot = _ballot(stage, seat, voted) if voted or awaited else None
        remark = spoke(stage, seat) or peeks(stage, seat)
        signs = phone(stage, seat) or team(stage, seat), ballot, status(stage, seat), remark
        worn = () if stage.context.switching else zip(signs, corners, strict=True)
        return Stack(
            Panel(fill=AMBER, radius=PILL).at(face.inset(-3)) if lit else None,
            pieces.face(player, stage.moods.get(seat)).keyed(pieces.face_key(seat)).at(face),
            name.at(place.trimmed(top=face.h)),
            *(sign.at(Box.around(corner, _BADGE)) for sign, corner in worn if sign),
        )

    return stage.face_button(seat, look).keyed(f"player.{seat}").at(place)


def status(stage: Stage, seat: Seat) -> Child:
    standing = words.standing(stage.table, seat)
    if not standing or not (look := pieces.STATUS_LOOK.get(standing)):
        return None
    return disc(look.icon, look.fill, look.text, edge=PAPER).shows(facts.status(seat, standing))


def phone(stage: Stage, seat: Seat) -> Child:
    if seat not in stage.snapshot.own_screens:
        return None
    fill, colour = (AMBER, INK) if seat in stage.snapshot.asked else (NIGHT, PAPER)
    return disc("icon/phone", fill, colour, edge=colour)


def peeks(stage: Stage, seat: Seat) -> Child:
    count = reactions.peeks(stage.view)[seat]
    return disc("icon/eye", PLUM, CREAM, edge=AMBER).shows(facts.peeks(seat, count)) if count else None


def spoke(stage: Stage, seat: Seat) -> Child:
    """Mark whoever has a remark in the talk, where pointing at their face brings it back."""
    said = any(speaker == seat and isinstance(event, Remark) for speaker, event in recent.asides(stage.view))
    return disc("icon/speech", PAPER, INK, edge=INK) if said else None


def team(stage: Stage, seat: Seat) -> Child:
    """Mark the infiltrators that a replay's viewer knows."""
    known = stage.face_up and stage.face_up.team(seat) is Team.INFILTRATOR
    return disc("icon/mask", INK, pieces.PEACH, edge=pieces.PEACH) if known else None


def _ballot(stage: Stage, seat: Seat, voted: bool) -> Node:
    if voted:
        return disc("icon/check", AQUA, INK, edge=INK).shows(facts.covered_vote(stage.players, seat))
    return disc("icon/clock", AMBER, INK, edge=INK).shows(facts.awaited_vote(stage.players, seat))
