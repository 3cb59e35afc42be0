"""What has just been said, in a band across a close-up. Remarks that do not fit together take turns."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from itertools import starmap
from typing import TYPE_CHECKING

from assets.phrases import Phrase
from game.core.model import Event, Remark, Seat, Stance
from game.core.setup import Player
from game.mayday.events import LookSkipped
from game.mayday.text import captions, facts, reactions, recent, words
from game.mayday.text.shots import Shot
from scenes.mayday import pieces
from scenes.ui.geometry import Box
from scenes.ui.layout import (
    CENTRE,
    START,
    Child,
    Column,
    Extent,
    FirstFit,
    Kept,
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
from scenes.ui.sizes import EDGE_M, ROUND_XL, TEXT_SOFA
from scenes.ui.theme import AMBER, BOLD, CREAM, CREW, LAMPLIGHT, NIGHT, PAPER, PLUM, UMBER

if TYPE_CHECKING:
    from scenes.mayday.close_ups.stage import Stage

TURN = 4.5  # Seconds.
_TESTIMONY_TYPE = 42
_WRAPPED = 0.58  # The width of words on two lines, as a share of their length on one.
_BESIDE_THE_WORDS = 280

_Aside = tuple[Seat, Event]


def band(stage: Stage, place: Box) -> Child:
    """Set the latest remarks and notices beside their faces. While there are none, quote a tile or explain."""
    if asides := recent.asides(stage.view):
        return Measuring(partial(_asides, stage, asides, place))
    said = captions.testimony(stage.view, stage.players, stage.shot)
    note = stage.captions.note
    # A caught lie is the one subject, so the band keeps quiet and gives its proof.
    caught = stage.captions.alarming and reactions.caught(stage.snapshot)
    if stage.shot is Shot.COCKPIT and said and note and (caught or isinstance(recent.latest(stage.view), LookSkipped)):
        both = Column(_line(note, 1), _line(said[1], 1))
        return _quiet(FirstFit(both, _line(said[1]), across_only=True), place)
    if said and not caught and not (stage.withheld and stage.shot is Shot.NEIGHBOURS):
        seat, text = said
        return Kept(_speech, stage.context.player(seat), text, stage.moods.get(seat, "calm"), False).at(place)
    door = stage.table.at_door  # Its tiles have no room for names.
    note = captions.claims(stage.table, stage.players, door) if door else note
    return _quiet(_line(note), place) if note else None


def _line(text: Phrase, lines: int = 2) -> Node:
    return Label(text, TEXT_SOFA, CREAM, face=BOLD, lines=lines, grows=False)


def _quiet(told: Node, place: Box) -> Node:
    return Panel(told.margin(26, 3), fill=NIGHT, radius=ROUND_XL).at_least(h=62).centred().at(place)


def _asides(stage: Stage, asides: list[_Aside], place: Box, measure: Callable[[Node, Extent], Extent]) -> Node:
    """Make the asides whose turn it is: the latest first, or those of a face that is pointed at."""

    def width(seat: Seat, event: Event) -> float:
        line = Label(facts.aside(stage.players, seat, event).text, TEXT_SOFA, face=BOLD, grows=False)
        return measure(line, Extent(2 * place.w, place.h)).w * _WRAPPED + _BESIDE_THE_WORDS

    pages: list[list[_Aside]] = [[]]
    for aside in reversed(asides):
        if pages[0] and sum(starmap(width, [aside, *pages[0]])) > place.w:
            pages.insert(0, [])
        pages[0].insert(0, aside)
    pointed = stage.context.stack.attention.current
    asked_for = (page for page in reversed(pages) if any(pointed == f"seat.{seat}" for seat, _ in page))
    page = next(asked_for, pages[(stage.talk_turn - 1) % len(pages)])
    return Row(*(_aside(stage, *aside).grow(width(*aside)) for aside in page), gap=12).at(place)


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
    name = Title(speaker.name, TEXT_SOFA, UMBER, grows=False).at_most(160) if remark else None
    large = None if remark else Label(text, _TESTIMONY_TYPE, face=BOLD, grows=False)
    line = FirstFit(large, Label(text, TEXT_SOFA, face=BOLD, lines=2, grows=False), across_only=True)
    said = Row(name, line, gap=16).margin(22, 3)
    bubble = Stack(tail, Panel(said, fill=PAPER, radius=ROUND_XL, edge=colour, edge_width=EDGE_M))
    return Row(pieces.face(speaker, mood).square(pieces.SMALL_FACE), bubble, gap=18, justify=CENTRE)


def _diamond(colour: str) -> Node:
    return Panel(fill=colour, radius=3)


def _notice(player: Player, text: Phrase) -> Node:
    said = Label(text, TEXT_SOFA, LAMPLIGHT, face=BOLD, lines=2, grows=False).margin(22, 4)
    return Row(
        pieces.face(player).square(pieces.SMALL_FACE),
        Panel(said, fill=PLUM, radius=ROUND_XL, edge=AMBER, edge_width=EDGE_M),
        gap=12,
    )
