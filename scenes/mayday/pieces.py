"""The cards, tiles and tokens. Each plain function of a canvas and a box suits `Canvas.piece`."""

from assets.phrases import Phrase
from game.mayday.pieces import Status, Team, Vote
from scenes.mayday.text import words
from scenes.ui.canvas import FLAT, Canvas, Pose
from scenes.ui.controls import Widget
from scenes.ui.geometry import Box
from scenes.ui.motion import flip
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
    TEAL,
    UMBER,
    Shadow,
    mixed,
)
from scenes.ui.typeset import Text
from scenes.ui.widgets import Style, tag

PEACH = "#FFA184"
DEEP_TEAL = mixed(TEAL, CABIN, 0.35)
SLOT = mixed(CREAM, SAND, 0.4)
SKY_BUTTON = Style(CABIN, CREAM)
VOTE_COLOUR = {Vote.PROTECT: CABIN, Vote.PUNCH: CRIMSON}
VOTE_ICON = {Vote.PROTECT: "mayday/icon-hand", Vote.PUNCH: "mayday/icon-fist"}
# Fill, text and icon.
STATUS_LOOK = {
    Status.PUNCHED: (CRIMSON, PAPER, "mayday/icon-fist"),
    Status.DOUBT: (AQUA, INK, "mayday/icon-lifebuoy"),
    Status.RELIABLE: (AMBER, INK, "mayday/icon-rosette"),
    Status.CAPTAIN: (INK, AMBER, "mayday/icon-cap"),
}


def card_box(centre: tuple[float, float], h: float) -> Box:
    return Box.around(centre, h * 5 / 7, h)


def _identity(ui: Canvas, box: Box, face: Team | None, private: bool) -> None:
    ui.art(f"mayday/id-{face or 'back'}{'-private' if face and private else ''}", box)
    if face and box.h >= 180:
        band = Box(box.x + box.w * 0.07, box.y + box.h * 0.82, box.w * 0.86, box.h * 0.16)
        colour = CREAM if face is Team.HONEST and not private else INK
        ui.text(words.team(face), band, max(22, round(box.h * 0.105)), colour, HEAD, "centre")


def identity(ui: Canvas, box: Box, face: Team | None, pose: Pose = FLAT, private: bool = False) -> None:
    """Face down if `face` is None. The two private faces shed the same light."""
    ui.piece(_identity, box, face, private, shadow=Shadow.CARD if box.h > 120 else Shadow.SMALL, pose=pose)


def turning(ui: Canvas, box: Box, face: Team, t: float, private: bool = False) -> None:
    squeeze, turned = flip(t)
    identity(ui, box, face if turned else None, Pose(squeeze=squeeze), private)


def explain_card(ui: Canvas, id: str, box: Box, face: Team) -> None:
    ui.add(Widget(id, box, words.team(face), hint=Phrase(f"mayday.explain.{face}"), radius=8))


def sign_width(tile: Box) -> float:
    """Of the part of a tile that says who placed it."""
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
    """`crew` is the portrait of whoever placed it."""
    ui.piece(_tile, box, crew, claim, shadow=Shadow.SMALL, pose=pose)


def _lie_badge(ui: Canvas, box: Box) -> None:
    ui.art("icon/burst", box, CORAL)
    ui.art("icon/mask", box.inset(box.w * 0.2), INK)


def mark_lie(ui: Canvas, box: Box) -> None:
    """On the tile that lies in the box."""
    ui.rect(box.inset(-2), None, 8, edge=CORAL, width=4)
    size = min(32, box.w * 0.6, box.h * 1.3)
    ui.piece(_lie_badge, Box.around((box.right - size * 0.2, box.y + 5), size), shadow=Shadow.SMALL)


def token(ui: Canvas, box: Box, vote: Vote | None, pose: Pose = FLAT) -> None:
    ui.art(f"mayday/vote-{vote or 'back'}", box, pose=pose)


def _skirmish(ui: Canvas, box: Box) -> None:
    ui.art("mayday/skirmish", box)
    band = Box(box.x + 12, box.y + box.h * 0.65, box.w - 24, box.h * 0.3)
    ui.text(Phrase("mayday.skirmish"), band, round(box.h * 0.24), CREAM, HEAD, "centre", spacing=1)


def skirmish_card(ui: Canvas, box: Box, angle: float = 3) -> None:
    ui.piece(_skirmish, box, shadow=Shadow.CARD, pose=Pose(angle))


def _status_card(ui: Canvas, box: Box, status: Status | None) -> None:
    ui.art(f"mayday/status-{status or 'access'}", box)
    if box.h >= 240:
        band = Box(box.x + 12, box.y + box.h * 0.745, box.w - 24, box.h * 0.225)
        ui.text(Phrase(f"mayday.status_card.{status or 'access'}"), band, 22, CREAM, HEAD, "centre", lines=2)


def status_card(ui: Canvas, box: Box, status: Status | None, pose: Pose = FLAT) -> None:
    """None is the cockpit access card."""
    ui.piece(_status_card, box, status, shadow=Shadow.CARD, pose=pose)


def status_tag(ui: Canvas, box: Box, status: Status) -> None:
    if status is Status.NONE:
        ui.text(words.status(status), box.trimmed(left=8), 22, UMBER, HEAD)
    else:
        tag(ui, words.status(status), box, *STATUS_LOOK[status], align="left")


def team_tag(ui: Canvas, box: Box, team: Team, text: Text | None = None) -> None:
    fill, colour, icon = (DEEP_TEAL, PAPER, "icon/shield") if team is Team.HONEST else (INK, PEACH, "icon/mask")
    tag(ui, text or words.team(team), box, fill, colour, icon)


def ring(ui: Canvas, box: Box, radius: float = 12, width: float = 6) -> None:
    ui.rect(box.inset(-width), None, radius + width, edge=AMBER, width=width)


def magnifier(ui: Canvas, box: Box, lit: bool = False) -> None:
    ui.pill(box, AMBER if lit else CABIN, edge=CREAM)
    ui.art("mayday/icon-magnifier", box.inset(box.w * 0.22), INK if lit else CREAM)


def conceal(ui: Canvas, box: Box) -> None:
    """Something opaque is about to lie here, so the text beneath it can no longer be read."""
    ui.labels[:] = [label for label in ui.labels if label.cut or not label.box.overlaps(box.inset(-8))]


def _looking_glass(ui: Canvas, box: Box, crew: str) -> None:
    ui.pill(box, CREW[crew].fill, edge=PAPER, width=3)
    ui.art("icon/eye", box.inset(box.w * 0.18), CREW[crew].text)


def looking_glass(ui: Canvas, box: Box, crew: str) -> None:
    """An eye in the looker's colour."""
    ui.piece(_looking_glass, box, crew, shadow=Shadow.SMALL)
