"""Everyone's face in a strip along the foot of a close-up, with the small signs that a face wears."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from itertools import product
from typing import TYPE_CHECKING, NamedTuple

from assets.phrases import Phrase
from game.core.model import Remark, Seat
from game.core.setup import Player
from game.mayday.pieces import Team
from game.mayday.text import facts, reactions, recent, words
from game.session.description import Fact
from scenes.mayday import pieces
from scenes.mayday.board.controls import Controls
from scenes.mayday.close_ups import layout
from scenes.mayday.dialogs.talk import face_label
from scenes.ui.geometry import Box
from scenes.ui.layout import PILL, Child, Kept, Node, Panel, Stack, Title
from scenes.ui.sizes import TEXT_SOFA
from scenes.ui.theme import AMBER, AQUA, CREAM, INK, NIGHT, PAPER, PLUM, Colour
from scenes.ui.widgets import Pressable, disc

if TYPE_CHECKING:
    from scenes.mayday.close_ups.stage import Stage

_BADGE = 44


class Sign(NamedTuple):
    icon: str
    fill: Colour
    colour: Colour
    edge: Colour
    fact: Fact | None = None

    def badge(self) -> Node:
        return disc(self.icon, self.fill, self.colour, edge=self.edge).shows(self.fact)


class _Member(NamedTuple):
    seat: Seat
    player: Player
    mood: str | None
    place: Box
    face: Box
    signs: tuple[Sign | None, ...]  # One for each corner of the face.


def strip(stage: Stage) -> Node:
    cast = recent.cast(stage.view, stage.snapshot.answered)
    awaited = recent.awaited(stage.snapshot, stage.view)

    def member(seat: Seat) -> Node:
        ballot = _ballot(stage, seat, seat in cast) if seat in cast or seat in awaited else None
        remark = spoke(stage, seat) or peeks(stage, seat)
        signs = phone(stage, seat) or team(stage, seat), ballot, status(stage, seat), remark
        place = layout.crew_place(stage.table.size, seat, stage.snapshot.lone)
        who = _Member(
            seat=seat,
            player=stage.context.player(seat),
            mood=stage.moods.get(seat),
            place=place,
            face=stage.crew_face(seat),
            signs=() if stage.context.switching else signs,
        )
        return Kept(_member, who, stage.controls, face_label(stage.context, seat)).at(place)

    return Stack(*map(member, stage.table.seats))


def _member(who: _Member, controls: Controls | None, label: Phrase) -> Node:
    face = who.face

    def look(lit: bool) -> Node:
        name = Title(who.player.name, TEXT_SOFA, AMBER if lit else CREAM, align="centre", grows=False)
        corners = product((face.x - 10, face.right + 10), (face.y + 24, face.bottom - 20))
        worn = zip(who.signs, corners, strict=False)
        return Stack(
            Panel(fill=AMBER, radius=PILL).at(face.inset(-3)) if lit else None,
            pieces.face(who.player, who.mood).keyed(pieces.face_key(who.seat)).at(face),
            name.at(who.place.trimmed(top=face.h)),
            *(sign.badge().at(Box.around(corner, _BADGE)) for sign, corner in worn if sign),
        )

    return face_button(controls, who.seat, label, look).keyed(f"player.{who.seat}")


def face_button(
    controls: Controls | None, seat: Seat, label: Phrase, look: Child | Callable[[bool], Child], id: str | None = None
) -> Node:
    """Make a player's face pressable. Every face in a close-up that can be pressed is made here."""
    if not controls:
        return Stack(look(False) if callable(look) else look)
    return Pressable(id or f"seat.{seat}", label, partial(controls.press_seat, seat), look=look)


def status(stage: Stage, seat: Seat) -> Sign | None:
    standing = words.standing(stage.table, seat)
    if not standing or not (look := pieces.STATUS_LOOK.get(standing)):
        return None
    return Sign(look.icon, look.fill, look.text, PAPER, facts.status(seat, standing))


def phone(stage: Stage, seat: Seat) -> Sign | None:
    if seat not in stage.snapshot.own_screens:
        return None
    fill, colour = (AMBER, INK) if seat in stage.snapshot.asked else (NIGHT, PAPER)
    return Sign("icon/phone", fill, colour, colour)


def peeks(stage: Stage, seat: Seat) -> Sign | None:
    count = reactions.peeks(stage.view)[seat]
    return Sign("icon/eye", PLUM, CREAM, AMBER, facts.peeks(seat, count)) if count else None


def spoke(stage: Stage, seat: Seat) -> Sign | None:
    """Mark whoever has a remark in the talk, where pointing at their face brings it back."""
    said = any(speaker == seat and isinstance(event, Remark) for speaker, event in recent.asides(stage.view))
    return Sign("icon/speech", PAPER, INK, INK) if said else None


def team(stage: Stage, seat: Seat) -> Sign | None:
    """Mark the infiltrators that a replay's viewer knows."""
    known = stage.face_up and stage.face_up.team(seat) is Team.INFILTRATOR
    return Sign("icon/mask", INK, pieces.PEACH, pieces.PEACH) if known else None


def _ballot(stage: Stage, seat: Seat, voted: bool) -> Sign:
    if voted:
        return Sign("icon/check", AQUA, INK, INK, facts.covered_vote(stage.players, seat))
    return Sign("icon/clock", AMBER, INK, INK, facts.awaited_vote(stage.players, seat))
