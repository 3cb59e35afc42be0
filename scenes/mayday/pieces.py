"""The cards, tiles and tokens, the same on every screen. Each takes the size of its cell."""

from typing import NamedTuple

from assets.phrases import Phrase
from game.core.model import Seat
from game.core.setup import Player
from game.mayday.pieces import Position, Team, Tile, Vote
from game.mayday.text import words
from scenes.app.parts.faces import portrait
from scenes.ui.geometry import Box
from scenes.ui.layout import (
    START,
    Art,
    Caption,
    Child,
    FirstFit,
    Node,
    Panel,
    Picture,
    Piece,
    Pose,
    Responsive,
    Row,
    Stack,
    Title,
)
from scenes.ui.motion import flip
from scenes.ui.sizes import EDGE_M, EDGE_S, ROUND_S, ROUND_XS, TEXT_M, TEXT_XS
from scenes.ui.text.typeset import Text
from scenes.ui.theme import (
    AMBER,
    AQUA,
    CABIN,
    CORAL,
    CREAM,
    CREW,
    CRIMSON,
    INK,
    PAPER,
    SAND,
    SLATE,
    TEAL,
    UMBER,
    Colour,
    Shadow,
    mixed,
)
from scenes.ui.widgets import Style, disc, tag

PEACH = "#FFA184"
DEEP_TEAL = mixed(TEAL, CABIN, 0.35)
SLOT = mixed(CREAM, SAND, 0.4)
SMALL_FACE = 92  # On the board and at the foot of a close-up alike, so that each is drawn once.
STATUS_CARD = 330  # High.
CARD = 5 / 7  # Its width to its height.
SKIRMISH = 168 / 101
SKY_BUTTON = Style(CABIN, CREAM)
VOTE_COLOUR = {Vote.PROTECT: CABIN, Vote.PUNCH: CRIMSON}
VOTE_ICON = {Vote.PROTECT: "mayday/icon-hand", Vote.PUNCH: "mayday/icon-fist"}


class StatusLook(NamedTuple):
    fill: Colour
    text: Colour
    icon: str


# By the keys of `words.standing`. A candidate has no tag, only a word.
STATUS_LOOK = {
    "punched": StatusLook(CRIMSON, PAPER, "mayday/icon-fist"),
    "trial": StatusLook(AMBER, INK, "mayday/icon-magnifier"),
    "out": StatusLook(SLATE, PAPER, "mayday/icon-out"),
    "doubt": StatusLook(AQUA, INK, "mayday/icon-lifebuoy"),
    "reliable": StatusLook(AMBER, INK, "mayday/icon-rosette"),
    "captain": StatusLook(INK, AMBER, "mayday/icon-cap"),
    "inside": StatusLook(DEEP_TEAL, PAPER, "mayday/icon-key"),
}
# The least sizes at which a card's caption is legible.
_CAPTIONED_IDENTITY = 210
_CAPTIONED_STATUS = 280
_CAPTIONED_SKIRMISH = 90


def face(player: Player, mood: str | None = None) -> Picture:
    """Make a face as one sprite, so that it can travel."""
    return Piece(_face, player, mood or "calm").square()


def _face(player: Player, mood: str) -> Node:
    return portrait(player, mood=mood).margin(4)


# The keys by which the same piece is known on the board and in a close-up.


def face_key(seat: Seat) -> str:
    return f"portrait.{seat}"


def card_key(seat: Seat, position: Position) -> str:
    return f"identity.{seat}.{position}"


def tile_key(tile: Tile) -> str:
    return f"tile.{tile.looker}.{tile.target}"


def identity(face: Team | None, shadow: Shadow = Shadow.CARD) -> Picture:
    """Make an identity card, face down if `face` is None. Both faces shed the same light on a room."""
    return Piece(_identity, face).shadowed(shadow).shaped(CARD)


def _identity(face: Team | None) -> Node:
    def caption(box: Box) -> Child:
        if not face or box.h < _CAPTIONED_IDENTITY:
            return None
        return Title(words.team(face), max(TEXT_M, round(box.h * 0.105)), align="centre").part(0.07, 0.82, 0.86, 0.16)

    return Stack(Art(f"mayday/id-{face or 'back'}"), Responsive(caption))


def turning(face: Team, t: float) -> Picture:
    squeeze, turned = flip(t)
    return identity(face if turned else None).posed(Pose(squeeze=squeeze))


def sign_width(tile: Box) -> float:
    """Measure the part of a tile that says who placed it."""
    return min(tile.h * 1.05, tile.w * 0.42)


def tile(crew: str | None, claim: Team) -> Picture:
    """Make a tile, with the sign of the `crew` member who placed it."""
    return Piece(_tile, crew, claim).shadowed(Shadow.SMALL)


def _tile(crew: str | None, claim: Team) -> Node:
    def sized(box: Box) -> Node:
        radius = box.h * 0.18
        sign = None
        if crew:
            emblem = Art(f"crew/emblem-{crew}", CREW[crew].text).margin(sign_width(box) * 0.1)
            sign = Panel(emblem, fill=CREW[crew].fill, radius=(radius, 0, 0, radius)).sized(sign_width(box))
        row = Row(sign, Art(f"mayday/wings-{claim}").margin(box.w * 0.015, 0).grow())
        if claim is Team.HONEST:
            return Panel(row, fill=PAPER, radius=radius, edge=SAND, edge_width=1)
        return Panel(row, fill=INK, radius=radius)

    return Responsive(sized)


def lie_mark() -> Node:
    """Make the outline and the badge that go over a false tile."""

    def badge(box: Box) -> Node:
        side = min(32, box.w * 0.6, box.h * 1.3)
        return lie_badge().square(side).pinned(1, 0).moved(-side * 0.2, 5)

    return Stack(Panel(radius=ROUND_XS, edge=CORAL, edge_width=EDGE_M).margin(-2), Responsive(badge))


def lie_badge() -> Picture:
    return Piece(_lie_badge).shadowed(Shadow.SMALL)


def _lie_badge() -> Node:
    return Stack(Art("icon/burst", CORAL), Art("icon/mask", INK).part(0.2, 0.2, 0.6, 0.6))


def token(vote: Vote | None) -> Picture:
    return Art(f"mayday/vote-{vote or 'back'}").square()


def veteran(first: bool = False, shadow: Shadow = Shadow.SMALL) -> Picture:
    """Make a veteran card: face down, or the one that says who goes `first`."""
    return Art("mayday/veteran-first" if first else "mayday/veteran-back").shadowed(shadow).shaped(CARD)


def skirmish_card() -> Picture:
    return Piece(_skirmish).shadowed(Shadow.CARD).posed(Pose(3)).shaped(SKIRMISH)


def _skirmish() -> Node:
    def caption(box: Box) -> Child:
        if box.h < _CAPTIONED_SKIRMISH:
            return None
        title = Title(Phrase("mayday.skirmish"), round(box.h * 0.24), CREAM, align="centre", spacing=1)
        return title.part(0.07, 0.65, 0.86, 0.3)

    return Stack(Art("mayday/skirmish"), Responsive(caption))


def status_card(status: str) -> Picture:
    """Make the card of a status, of `access` to the cockpit, or of being `out`."""
    return Piece(_status_card, status).shadowed(Shadow.CARD).shaped(CARD)


def _status_card(status: str) -> Node:
    def caption(box: Box) -> Child:
        if box.h < _CAPTIONED_STATUS:
            return None
        size = max(TEXT_M, round(box.h * 0.087))
        title = Title(Phrase(f"mayday.status_card.{status}"), size, CREAM, align="centre", lines=2)
        return title.part(0.065, 0.745, 0.87, 0.225)

    return Stack(Art(f"mayday/status-{status}"), Responsive(caption))


def status_tag(standing: str, size: float = 20) -> Node:
    """Make a status's tag, which gives up its icon sooner than shrink."""
    look = STATUS_LOOK.get(standing)
    text = words.status(standing)
    if not look:
        return Title(text, max(size, TEXT_XS), UMBER).margin(0, 2, left=8)
    whole = tag(text, look.fill, look.text, icon=look.icon, size=size)
    tight = Panel(Caption(text, size, look.text).margin(6, 2), fill=look.fill, radius=ROUND_S, shadow=Shadow.SMALL)
    return FirstFit(whole.at_most(h=size * 1.8).aligned(START), tight, across_only=True)


def team_tag(team: Team, text: Text | None = None, size: float = TEXT_XS) -> Node:
    if team is Team.HONEST:
        return tag(text or words.team(team), DEEP_TEAL, PAPER, icon="icon/shield", size=size)
    return tag(text or words.team(team), INK, PEACH, icon="icon/mask", size=size)


def tick() -> Node:
    return disc("icon/check", AMBER, INK)


def ring(radius: float, width: float = 6) -> Node:
    """Make an amber ring that lies round its cell."""
    return Panel(radius=radius + width, edge=AMBER, edge_width=width).margin(-width)


def eye(crew: str) -> Picture:
    """Make an eye in the looker's colour."""
    return Piece(_eye, crew).shadowed(Shadow.SMALL).square()


def _eye(crew: str) -> Node:
    return disc("icon/eye", CREW[crew].fill, CREW[crew].text, edge=PAPER, edge_width=EDGE_S)
