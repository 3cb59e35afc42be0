"""The cards, tiles and tokens, drawn the same way on every screen."""

from typing import NamedTuple

from assets.phrases import Phrase
from game.mayday.pieces import Team, Vote
from scenes.mayday.text import words
from scenes.ui.canvas import FLAT, Canvas, Pose
from scenes.ui.controls import Widget
from scenes.ui.geometry import Box
from scenes.ui.motion import flip
from scenes.ui.sizes import EDGE_M, EDGE_S, ROUND_XS, TEXT_XS
from scenes.ui.theme import (
    AMBER,
    AQUA,
    CABIN,
    CORAL,
    CREAM,
    CREW,
    CRIMSON,
    HEAD,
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
from scenes.ui.typeset import Text
from scenes.ui.widgets import Style, tag

PEACH = "#FFA184"
DEEP_TEAL = mixed(TEAL, CABIN, 0.35)
SLOT = mixed(CREAM, SAND, 0.4)
_TILTED = Pose(3)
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
    "out": StatusLook(SLATE, PAPER, "mayday/icon-out"),
    "doubt": StatusLook(AQUA, INK, "mayday/icon-lifebuoy"),
    "reliable": StatusLook(AMBER, INK, "mayday/icon-rosette"),
    "captain": StatusLook(INK, AMBER, "mayday/icon-cap"),
    "inside": StatusLook(DEEP_TEAL, PAPER, "mayday/icon-key"),
}
# The least sizes at which a card's caption is legible.
_CAPTIONED_IDENTITY, _CAPTIONED_STATUS, _CAPTIONED_SKIRMISH = 180, 240, 90


def card_box(centre: tuple[float, float], h: float) -> Box:
    return Box.around(centre, h * 5 / 7, h)


def _identity(ui: Canvas, box: Box, face: Team | None) -> None:
    ui.art(f"mayday/id-{face or 'back'}", box)
    if face and box.h >= _CAPTIONED_IDENTITY:
        band = Box(box.x + box.w * 0.07, box.y + box.h * 0.82, box.w * 0.86, box.h * 0.16)
        ui.text(words.team(face), band, max(22, round(box.h * 0.105)), INK, HEAD, "centre")


def identity(ui: Canvas, box: Box, face: Team | None, pose: Pose = FLAT) -> None:
    """Draw an identity card, face down if `face` is None. Both faces shed the same light on a room."""
    ui.piece(_identity, box, face, shadow=Shadow.CARD if box.h > 120 else Shadow.SMALL, pose=pose)


def turning(ui: Canvas, box: Box, face: Team, t: float) -> None:
    squeeze, turned = flip(t)
    identity(ui, box, face if turned else None, Pose(squeeze=squeeze))


def explain_card(ui: Canvas, id: str, box: Box, face: Team) -> None:
    ui.add(Widget(id, box, words.team(face), hint=Phrase(f"mayday.explain.{face}"), radius=ROUND_XS))


def sign_width(tile: Box) -> float:
    """Measure the part of a tile that says who placed it."""
    return min(tile.h * 1.05, tile.w * 0.42)


def _tile(ui: Canvas, box: Box, crew: str | None, claim: Team) -> None:
    honest, radius = claim is Team.HONEST, box.h * 0.18
    ui.rect(box, PAPER if honest else INK, radius, edge=SAND if honest else None, width=1)
    if crew:
        sign = box._replace(w=sign_width(box))
        ui.rect(sign, CREW[crew].fill, (radius, 0, 0, radius))
        ui.art(f"crew/emblem-{crew}", sign.inset(sign.w * 0.1), CREW[crew].text)
        box = box.trimmed(left=sign.w)
    ui.art(f"mayday/wings-{claim}", box.inset(box.w * 0.02, 0))


def tile(ui: Canvas, box: Box, crew: str | None, claim: Team, pose: Pose = FLAT) -> None:
    """Draw a tile, with the sign of the `crew` member who placed it."""
    ui.piece(_tile, box, crew, claim, shadow=Shadow.SMALL, pose=pose)


def _lie_badge(ui: Canvas, box: Box) -> None:
    ui.art("icon/burst", box, CORAL)
    ui.art("icon/mask", box.inset(box.w * 0.2), INK)


def mark_lie(ui: Canvas, box: Box) -> None:
    """Mark as a lie the tile that lies in the box."""
    ui.rect(box.inset(-2), None, ROUND_XS, edge=CORAL, width=EDGE_M)
    size = min(32, box.w * 0.6, box.h * 1.3)
    ui.piece(_lie_badge, Box.around((box.right - size * 0.2, box.y + 5), size), shadow=Shadow.SMALL)


def token(ui: Canvas, box: Box, vote: Vote | None, pose: Pose = FLAT) -> None:
    ui.art(f"mayday/vote-{vote or 'back'}", box, pose=pose)


def _skirmish(ui: Canvas, box: Box) -> None:
    ui.art("mayday/skirmish", box)
    if box.h >= _CAPTIONED_SKIRMISH:
        band = Box(box.x + 12, box.y + box.h * 0.65, box.w - 24, box.h * 0.3)
        ui.text(Phrase("mayday.skirmish"), band, round(box.h * 0.24), CREAM, HEAD, "centre", spacing=1)


def skirmish_card(ui: Canvas, box: Box, pose: Pose = _TILTED) -> None:
    ui.piece(_skirmish, box, shadow=Shadow.CARD, pose=pose)


def _status_card(ui: Canvas, box: Box, status: str) -> None:
    ui.art(f"mayday/status-{status}", box)
    if box.h >= _CAPTIONED_STATUS:
        band = Box(box.x + 12, box.y + box.h * 0.745, box.w - 24, box.h * 0.225)
        ui.text(Phrase(f"mayday.status_card.{status}"), band, TEXT_XS, CREAM, HEAD, "centre", lines=2)


def status_card(ui: Canvas, box: Box, status: str, pose: Pose = FLAT) -> None:
    """Draw the card of a status, of `access` to the cockpit, or of being `out`."""
    ui.piece(_status_card, box, status, shadow=Shadow.CARD, pose=pose)


def status_tag(ui: Canvas, box: Box, standing: str) -> None:
    if look := STATUS_LOOK.get(standing):
        tag(ui, words.status(standing), box, *look, align="left")
    else:
        ui.text(words.status(standing), box.trimmed(left=8), TEXT_XS, UMBER, HEAD)


def tick(ui: Canvas, box: Box) -> None:
    ui.pill(box, AMBER)
    ui.art("icon/check", box.inset(round(box.w * 0.175)), INK)


def team_tag(ui: Canvas, box: Box, team: Team, text: Text | None = None) -> None:
    fill, colour, icon = (DEEP_TEAL, PAPER, "icon/shield") if team is Team.HONEST else (INK, PEACH, "icon/mask")
    tag(ui, text or words.team(team), box, fill, colour, icon)


def ring(ui: Canvas, box: Box, radius: float = 12, width: float = 6) -> None:
    ui.rect(box.inset(-width), None, radius + width, edge=AMBER, width=width)


def magnifier(ui: Canvas, box: Box, lit: bool = False) -> None:
    ui.pill(box, AMBER if lit else CABIN, edge=CREAM)
    ui.art("mayday/icon-magnifier", box.inset(box.w * 0.22), INK if lit else CREAM)


def conceal(ui: Canvas, box: Box) -> None:
    """Forget the labels in a box that something opaque is about to cover, since they can no longer be read."""
    ui.labels[:] = [label for label in ui.labels if label.cut or not label.box.overlaps(box.inset(-8))]


def _eye(ui: Canvas, box: Box, crew: str) -> None:
    ui.pill(box, CREW[crew].fill, edge=PAPER, width=EDGE_S)
    ui.art("icon/eye", box.inset(box.w * 0.18), CREW[crew].text)


def eye(ui: Canvas, box: Box, crew: str) -> None:
    """Draw an eye in the looker's colour."""
    ui.piece(_eye, box, crew, shadow=Shadow.SMALL)
