"""The foot of a close-up: everyone's face in a strip, and above it what has just been said."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from assets.phrases import Phrase
from game.core.model import Event, Remark, Seat, Stance
from game.core.setup import Player
from game.mayday.text import facts, reactions, recent, shots, words
from game.mayday.text.shots import Shot
from scenes.app.parts.faces import portrait
from scenes.mayday import pieces
from scenes.mayday.close_ups import layout, parts
from scenes.ui.geometry import Box
from scenes.ui.layout import (
    CENTRE,
    PILL,
    START,
    Child,
    Extent,
    Label,
    Measuring,
    Moving,
    Node,
    Panel,
    Piece,
    Pose,
    Row,
    Stack,
    Title,
)
from scenes.ui.motion import overshoot, span
from scenes.ui.sizes import EDGE_M, ROUND_XL, TEXT_M
from scenes.ui.theme import AMBER, AQUA, BOLD, CREAM, CREW, INK, LAMPLIGHT, NIGHT, PAPER, PLUM, UMBER
from scenes.ui.widgets import disc

if TYPE_CHECKING:
    from scenes.mayday.close_ups.stage import Stage

_HEARD = 3  # The most remarks in sight. The board and the log have the others.
_SPEECH_TYPE = 36
_TESTIMONY_TYPE = 42
_WRAPPED = 0.58  # The width of words on two lines, as a share of their length on one.
_BESIDE_THE_WORDS = 250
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
        name = Title(player.name, layout.SMALL_TYPE, AMBER if lit else CREAM, align="centre")
        ballot = _ballot(stage, seat, voted) if voted or awaited else None
        return Stack(
            Panel(fill=AMBER, radius=PILL).at(face.inset(-3)) if lit else None,
            parts.face(player, stage.moods.get(seat)).at(face),
            Row(name, ballot, gap=6, justify=CENTRE).at(place.trimmed(top=face.h)),
            *_badges(stage, seat, face),
        )

    return stage.face_button(seat, look).keyed(f"player.{seat}").at(place)


def _badges(stage: Stage, seat: Seat, face: Box) -> Iterator[Node]:
    standing = words.standing(stage.table, seat)
    if standing and (look := pieces.STATUS_LOOK.get(standing)):
        badge = disc(look.icon, look.fill, look.text, edge=PAPER).shows(facts.status(seat, standing))
        yield badge.at(Box.around((face.right + 10, face.y + 26), _BADGE))
    if seat in stage.snapshot.own_screens:
        fill, colour = (AMBER, INK) if seat in stage.snapshot.asked else (NIGHT, PAPER)
        yield disc("icon/phone", fill, colour, edge=colour).at(Box.around((face.x - 8, face.y + 22), _BADGE))
    if count := reactions.peeks(stage.view)[seat]:
        badge = disc("icon/eye", PLUM, CREAM, edge=AMBER).shows(facts.peeks(seat, count))
        yield badge.at(Box.around((face.right + 10, face.bottom - 18), _BADGE - 8))


def _ballot(stage: Stage, seat: Seat, voted: bool) -> Node:
    word = Title(Phrase(f"mayday.vote.{'cast' if voted else 'awaited'}"), TEXT_M, align="centre", grows=False)
    fact = facts.covered_vote if voted else facts.awaited_vote
    return Panel(word, fill=AQUA if voted else AMBER, radius=PILL).sized(96, 36).shows(fact(stage.players, seat))


def talk(stage: Stage) -> Child:
    """Set the latest remarks and notices side by side, each beside a face. While there are none, quote a new tile."""
    band = layout.beside_secrets(layout.TALK, stage.snapshot.lone)
    if asides := recent.asides(stage.view)[-_HEARD:]:
        return Measuring(partial(_asides, stage, asides, band))
    said = shots.testimony(stage.view, stage.players, stage.shot)
    if not said or (stage.withheld and stage.shot is Shot.NEIGHBOURS):
        return None
    seat, text = said
    return _speech(stage.context.player(seat), text, stage.moods.get(seat, "calm"), remark=False).at(band)


def _asides(
    stage: Stage, asides: list[tuple[Seat, Event]], band: Box, measure: Callable[[Node, Extent], Extent]
) -> Node:
    """Make as many of the latest asides as fit at their full size."""

    def width(seat: Seat, event: Event) -> float:
        line = Label(facts.aside(stage.players, seat, event).text, _SPEECH_TYPE, face=BOLD, grows=False)
        return measure(line, Extent(2 * band.w, band.h)).w * _WRAPPED + _BESIDE_THE_WORDS

    widths = [width(*aside) for aside in asides]
    first = next((index for index in range(len(asides)) if sum(widths[index:]) <= band.w), -1)
    shown = zip(asides[first:], widths[first:], strict=True)
    return Row(*(_aside(stage, *aside).grow(share) for aside, share in shown), gap=12).at(band)


def _aside(stage: Stage, seat: Seat, event: Event) -> Node:
    player = stage.context.player(seat)
    fact = facts.aside(stage.players, seat, event)
    if isinstance(event, Remark):
        mood = "angry" if event.stance is Stance.ACCUSE else "calm"
        bubble = Piece(_speech, player, words.speech(event, stage.players), mood, True)
    else:
        bubble = Piece(_notice, player, fact.text)
    if event is stage.context.event:
        return Moving(lambda: Stack(bubble).moved(0, 40 * (1 - overshoot(span(stage.context.t, 0, 0.2))))).shows(fact)
    return bubble.shows(fact)


def _speech(speaker: Player, text: Phrase, mood: str, remark: bool) -> Node:
    colour = CREW[speaker.portrait].fill
    tail = Piece(_diamond, colour).posed(Pose(45)).square(26).aligned(START).moved(-10, 0)
    name = Title(speaker.name, layout.SMALL_TYPE, UMBER, grows=False).at_most(130) if remark else None
    line = Label(text, _SPEECH_TYPE if remark else _TESTIMONY_TYPE, face=BOLD, lines=2, grows=False)
    said = Row(name, line, gap=16).margin(22, 3)
    bubble = Stack(tail, Panel(said, fill=PAPER, radius=ROUND_XL, edge=colour, edge_width=EDGE_M))
    return Row(portrait(speaker, mood=mood).margin(2), bubble, gap=18, justify=CENTRE)


def _diamond(colour: str) -> Node:
    return Panel(fill=colour, radius=3)


def _notice(player: Player, text: Phrase) -> Node:
    said = Label(text, _SPEECH_TYPE, LAMPLIGHT, face=BOLD, lines=2, grows=False).margin(22, 4)
    return Row(
        portrait(player).margin(2), Panel(said, fill=PLUM, radius=ROUND_XL, edge=AMBER, edge_width=EDGE_M), gap=12
    )
