"""One claim in a candidate's row: who says it and what they say, as fully as there is room for."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from assets.phrases import Phrase
from game.core.setup import Player
from game.mayday.pieces import Team
from game.mayday.text import words
from scenes.mayday.close_ups import parts
from scenes.ui.layout import CENTRE, START, Column, FirstFit, Node, Panel, Row, Spread, Title
from scenes.ui.sizes import ROUND_S, TEXT_SOFA
from scenes.ui.text.typeset import Text
from scenes.ui.theme import CORAL, SAND

_LINE = 36
_FACE = 34
_EDGE = 2


class Claim(NamedTuple):
    lookers: tuple[Player, ...]
    said: Team
    doubted: bool


def on_two_lines(claim: Claim) -> Node:
    """Set the names over the claim. Where room is short, the faces go and the names stay."""
    names = tuple(looker.name for looker in claim.lookers)
    keys = ("says", "says_briefly") if len(names) == 1 else ("says_briefly",)
    openings = (_line(claim, Phrase(f"mayday.close_up.{key}", name=names)) for key in keys)
    with_faces = (Row(_faces(claim.lookers), opening, gap=6, justify=CENTRE) for opening in openings)
    who = FirstFit(*with_faces, _line(claim, _listed(names)), across_only=True)
    what = FirstFit(_line(claim, _quoted(claim)), _line(claim, words.team(claim.said)), across_only=True)
    return _plate(claim, Column(who.sized(h=_LINE), what.sized(h=_LINE), justify=CENTRE))


def on_one_line(claim: Claim) -> Node:
    """Set a claim in half the height of a row."""
    row = partial(Row, gap=8, justify=CENTRE)
    names = _listed([looker.name for looker in claim.lookers])
    team = words.team(claim.said)
    ways = (
        row(_line(claim, names), _line(claim, _quoted(claim))),
        row(_line(claim, Phrase("mayday.close_up.says_briefly", name=names)), _line(claim, team)),
        Row(_faces(claim.lookers).grow(), _line(claim, team), gap=2),
    )
    return _plate(claim, FirstFit(*ways, across_only=True))


def _plate(claim: Claim, inside: Node) -> Node:
    fill, _ = parts.CLAIM_COLOURS[claim.said]
    edge = CORAL if claim.doubted else SAND if claim.said is Team.HONEST else None
    return Panel(inside.margin(4, 0), fill=fill, radius=ROUND_S, edge=edge, edge_width=_EDGE)


def _listed(names: Sequence[str]) -> Text:
    *earlier, last = names
    return Phrase("mayday.close_up.listed", first=_listed(earlier), second=last) if earlier else last


def _quoted(claim: Claim) -> Phrase:
    return Phrase("mayday.close_up.quoted", face=words.team(claim.said))


def _faces(lookers: Sequence[Player]) -> Node:
    return Spread(*(parts.lookers_face(looker).square(_FACE) for looker in lookers), justify=START)


def _line(claim: Claim, text: Text) -> Node:
    _, colour = parts.CLAIM_COLOURS[claim.said]
    return Title(text, TEXT_SOFA, colour, align="centre", grows=False)
