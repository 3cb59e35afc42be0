"""One claim in a candidate's row: who says it and what they say, as fully as there is room for."""

from collections.abc import Sequence
from enum import Flag, auto
from functools import partial
from typing import NamedTuple

from assets.phrases import Phrase
from game.core.setup import Player
from game.mayday.pieces import Team
from game.mayday.text import words
from scenes.mayday.close_ups import parts
from scenes.ui.layout import CENTRE, START, Column, FirstFit, Node, Panel, Row, Spread, Title
from scenes.ui.sizes import ROUND_S, ROUND_XS, TEXT_SOFA
from scenes.ui.text.typeset import Text
from scenes.ui.theme import AMBER, CORAL, INK, SAND, Colour

_LINE = 36
_FACE = 34
_EDGE = 2


class Claim(NamedTuple):
    lookers: tuple[Player, ...]
    said: Team
    new: bool  # The last looker's tile is the newest on the table.
    doubted: bool


class _Shown(Flag):
    FACES = auto()
    NAMES = auto()
    BOTH = FACES | NAMES


def on_two_lines(claim: Claim) -> Node:
    ways = [_who(claim, _Shown.BOTH), _who(claim, _Shown.NAMES)]
    ways += [_who(claim, _Shown.FACES, newest=_Shown.NAMES), _who(claim, _Shown.FACES)]
    if len(claim.lookers) == 1 and not claim.new:
        says = _line(Phrase("mayday.close_up.says", name=claim.lookers[0].name), _ink(claim))
        ways.insert(0, Row(_faces(claim.lookers), says, gap=6, justify=CENTRE))
    who = FirstFit(*ways, across_only=True)
    what = FirstFit(_what(claim, quoted=True), _what(claim, quoted=False), across_only=True)
    return _plate(claim, Column(who.sized(h=_LINE), what.sized(h=_LINE), justify=CENTRE))


def on_one_line(claim: Claim) -> Node:
    """Set a claim in half a row. Where no tag fits, the plate's edge alone says that it is new."""
    row = partial(Row, gap=8, justify=CENTRE)
    return _plate(
        claim,
        FirstFit(
            row(_who(claim, _Shown.BOTH), _what(claim, quoted=True)),
            row(_who(claim, _Shown.NAMES), _what(claim, quoted=False)),
            row(_who(claim, _Shown.FACES), _what(claim, quoted=False)),
            Row(_faces(claim.lookers).grow(), _what(claim, quoted=False), gap=2),
            across_only=True,
        ),
    )


def _plate(claim: Claim, inside: Node) -> Node:
    fill, _ = parts.CLAIM_COLOURS[claim.said]
    edge = AMBER if claim.new else CORAL if claim.doubted else SAND if claim.said is Team.HONEST else None
    return Panel(inside.margin(6, 0), fill=fill, radius=ROUND_S, edge=edge, edge_width=_EDGE)


def _who(claim: Claim, shown: _Shown, newest: _Shown | None = None) -> Node:
    """Line up the lookers. The newest shares a tag with the word that says so."""
    if not claim.new:
        return _group(claim.lookers, shown, _ink(claim))
    *older, last = claim.lookers
    tagged = Row(_line(Phrase("mayday.close_up.new"), INK), _group([last], newest or shown, INK), gap=8)
    tag = Panel(tagged.margin(8, 0), fill=AMBER, radius=ROUND_XS)
    return Row(_group(older, shown, _ink(claim), key="names") if older else None, tag, gap=6, justify=CENTRE)


def _group(lookers: Sequence[Player], shown: _Shown, colour: Colour, key: str = "says_briefly") -> Node:
    names = _line(Phrase(f"mayday.close_up.{key}", name=tuple(looker.name for looker in lookers)), colour)
    faces = _faces(lookers) if _Shown.FACES in shown else None
    return Row(faces, names if _Shown.NAMES in shown else None, gap=6, justify=CENTRE)


def _what(claim: Claim, *, quoted: bool) -> Node:
    team = words.team(claim.said)
    return _line(Phrase("mayday.close_up.quoted", face=team) if quoted else team, _ink(claim))


def _faces(lookers: Sequence[Player]) -> Node:
    return Spread(*(parts.lookers_face(looker).square(_FACE) for looker in lookers), justify=START)


def _ink(claim: Claim) -> Colour:
    return parts.CLAIM_COLOURS[claim.said][1]


def _line(text: Text, colour: Colour) -> Node:
    return Title(text, TEXT_SOFA, colour, align="centre", grows=False)
