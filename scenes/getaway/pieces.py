"""The negotiation cards at every size, and the slots that they lie in."""

from collections.abc import Sequence

from game.core.setup import Player
from game.getaway.pieces import CRIMINAL, TYPE, Card, Slot
from scenes.app.portraits import portrait
from scenes.getaway.text.honesty import Honesty
from scenes.getaway.text.words import BACK, costume, explained, phrase, picture, slot_name, title
from scenes.ui.canvas import FLAT, Canvas, Pose
from scenes.ui.controls import Widget
from scenes.ui.geometry import Box, Point
from scenes.ui.sizes import EDGE_M, ROUND_L, ROUND_S, ROUND_XS, TEXT_L, TEXT_M, TEXT_S, TEXT_XS
from scenes.ui.theme import (
    AMBER,
    CORAL,
    CREAM,
    CRIMSON,
    GREEN,
    HEAD,
    INK,
    MAUVE,
    MINT,
    NAVY,
    NIGHT,
    PAPER,
    Colour,
    Shadow,
    faded,
)
from scenes.ui.widgets import caption, tag

W, H = 192, 269

BAND = {Slot.SAFETY: GREEN, Slot.TRAP: CRIMSON}
RIM = {Slot.SAFETY: MINT, Slot.TRAP: CORAL}
ICON = {Slot.SAFETY: "icon/shield", Slot.TRAP: "icon/jaws"}
ANGLE = {Slot.SAFETY: 0, Slot.TRAP: 90}
# As bright as coral, so that the glow of a private screen does not tell a truth from a lie.
_TRUTH = "#54B4A0"
_FORCED = "#7486B0"
HONESTY = {
    Honesty.TRUTH: (_TRUTH, "icon/check"),
    Honesty.LIE: (CORAL, "icon/mask"),
    Honesty.FORCED: (_FORCED, "icon/lock"),
    Honesty.MISPLACED: (AMBER, "icon/swap"),
}
SLOT_ICON = 92
_GROUND = {Slot.SAFETY: "#F8CE74", Slot.TRAP: NAVY}
_SLOT_MARGIN, SLOT_TAG, _SEAL = 14, 44, 92
# The parts of an upright card at full size.
_FACE_BAND = Box(7, 7, 178, 36)
_FACE_PICTURE = Box(7, 42, 178, 178 * 186 / 214)
_FACE_TITLE = Box(6, 200, 180, 34)
_FACE_RULE = Box(5, 232, 182, 30)


def at(centre: Point, w: float = W) -> Box:
    """Give an upright card's box."""
    return Box.around(centre, w, w * H / W)


def lying(centre: Point, slot: Slot, w: float = W) -> Box:
    """Give the box that a card covers in that slot."""
    box = at(centre, w)
    return Box.around(centre, box.h, box.w) if ANGLE[slot] else box


def face(ui: Canvas, box: Box, card: Card, spent: bool = False) -> None:
    """Draw an upright card at full size. A `spent` one lies in the discard pile."""
    kind, band = TYPE[card], box.part(*_FACE_BAND)
    stock, ink = (MAUVE, CREAM) if spent else (CREAM, INK)
    ui.rect(box, stock, ROUND_S)
    ui.rect(band, BAND[kind], (ROUND_XS, ROUND_XS, 0, 0))
    ui.art(picture(card), box.part(*_FACE_PICTURE))
    caption(ui, slot_name(kind), band.inset(4, 0), TEXT_XS, PAPER, ICON[kind], spacing=1)
    ui.text(title(card), box.part(*_FACE_TITLE), TEXT_L, ink, HEAD, "centre")
    rule = phrase("card.spent") if spent else phrase(f"card.{card}.rule")
    ui.text(rule, box.part(*_FACE_RULE), TEXT_XS, ink, align="centre")


def sideways(ui: Canvas, box: Box, card: Card | None) -> None:
    """Draw a card in the TRAP slot, with its text level so that nobody has to tilt their head."""
    if not card:
        ui.art(BACK, at(box.centre), pose=Pose(ANGLE[Slot.TRAP]))
        return
    kind = TYPE[card]
    ui.rect(box, CREAM, ROUND_S)
    band = box.inset(7)._replace(h=34)
    _framed(ui, band.part(0, band.h - 1, band.w, 110), card)
    ui.rect(band, BAND[kind], (ROUND_XS, ROUND_XS, 0, 0))
    caption(ui, slot_name(kind), band, TEXT_XS, PAPER, ICON[kind], spacing=1)
    ui.text(title(card), Box(band.x, box.bottom - 40, band.w, 36), TEXT_L, INK, HEAD, "centre")


def titled(ui: Canvas, box: Box, card: Card) -> None:
    """Draw a middling card: its picture and its name."""
    ui.rect(box, CREAM, ROUND_XS)
    _framed(ui, box.trimmed(6, 6, 6, 44), card)
    ui.text(title(card), Box(box.x + 4, box.bottom - 42, box.w - 8, 38), TEXT_S, INK, HEAD, "centre")


def thumb(ui: Canvas, box: Box, card: Card) -> None:
    """Draw a small card: its picture under a band with its type's sign."""
    rim, kind = max(2, min(box.w, box.h) / 22), TYPE[card]
    ui.rect(box, CREAM, box.w / 9)
    inside = box.inset(rim)
    band = inside._replace(h=inside.h * (0.2 if box.h > box.w else 0.26))
    _framed(ui, inside.trimmed(top=band.h), card)
    ui.rect(band, BAND[kind], (box.w / 14, box.w / 14, 0, 0))
    ui.art(ICON[kind], band.inset(band.h * 0.1), PAPER)


def _framed(ui: Canvas, box: Box, card: Card) -> None:
    ui.rect(box, _GROUND[TYPE[card]], 3)
    ui.art(picture(card), box)


def draw_card(ui: Canvas, centre: Point, card: Card | None, pose: Pose = FLAT) -> None:
    """Draw a card at full size, face down if it is None."""
    if (tilt := pose.angle - ANGLE[Slot.TRAP]) > -45:
        ui.piece(sideways, lying(centre, Slot.TRAP), card, shadow=Shadow.CARD, pose=pose._replace(angle=tilt))
    elif card:
        ui.piece(face, at(centre), card, shadow=Shadow.CARD, pose=pose)
    else:
        ui.art(BACK, at(centre), shadow=Shadow.CARD, pose=pose)


def draw_thumb(ui: Canvas, box: Box, card: Card | None, pose: Pose = FLAT) -> None:
    if card:
        ui.piece(thumb, box, card, shadow=Shadow.SMALL, pose=pose)
    else:
        ui.art(BACK, box, shadow=Shadow.SMALL, pose=pose)


def explain(ui: Canvas, id: str, box: Box, card: Card) -> bool:
    """Give a card a hint that says what it does. Returns whether it is hovered or focused."""
    return ui.add(Widget(id, box, title(card), hint=explained(card), radius=box.w / 12))


def draw_row(ui: Canvas, id: str, box: Box, cards: Sequence[Card | None], centred: bool = False) -> None:
    """Draw small cards as high as the box, which overlap if they must."""
    w = box.h * W / H
    if not centred:
        box = box._replace(w=min(box.w, len(cards) * (w + 5) - 5))
    for index, (card, place) in enumerate(zip(cards, box.spread(len(cards), w, 5), strict=True)):
        draw_thumb(ui, place, card)
        if card:
            explain(ui, f"{id}.{index}", place, card)


def draw_empty_row(ui: Canvas, box: Box, edge: Colour) -> None:
    ui.rect(box._replace(w=box.h * W / H), None, 5, edge=edge, dashed=True)


def draw_glow(ui: Canvas, box: Box, chosen: bool, radius: float = 14) -> None:
    """Draw a glow round something that is pointed at, or more boldly round what is chosen."""
    reach = 8 if chosen else 5
    ui.rect(box.inset(-reach), AMBER if chosen else PAPER, radius + reach)


def draw_tick(ui: Canvas, centre: Point, size: float = 40, icon: str = "icon/check", fill: Colour = AMBER) -> None:
    disc = Box.around(centre, size)
    ui.pill(disc, fill, edge=NIGHT)
    ui.art(icon, disc.inset(size * 0.2), INK)


def slot_box(centre: Point, slot: Slot) -> Box:
    return lying(centre, slot).inset(-_SLOT_MARGIN)


def draw_slot(ui: Canvas, centre: Point, slot: Slot, filled: bool, rim: Colour | None = None) -> Box:
    """Draw a slot's outline and its name. Returns the outline's box."""
    box = slot_box(centre, slot)
    ui.rect(box, faded(NIGHT, 0.6), ROUND_L, edge=rim or RIM[slot], width=EDGE_M, dashed=not filled)
    tag(ui, slot_name(slot), box._replace(y=box.y - SLOT_TAG + 6, h=SLOT_TAG), BAND[slot], PAPER, ICON[slot])
    return box


def seal(ui: Canvas, box: Box, honesty: Honesty) -> None:
    fill, icon = HONESTY[honesty]
    ui.art("icon/burst", box, fill)
    if honesty in (Honesty.FORCED, Honesty.MISPLACED):
        ui.art(icon, box.inset(box.w * 0.28), NIGHT)
    else:
        text = phrase("seal.lie" if honesty is Honesty.LIE else "seal.truth")
        ui.text(text, box.inset(box.w * 0.17), TEXT_M, NIGHT, HEAD, "centre")


def draw_seal(ui: Canvas, centre: Point, slot: Slot, honesty: Honesty, zoom: float = 1) -> None:
    """Stamp lie or truth on the edge of the card that lies at `centre`."""
    card = lying(centre, slot)
    # An upright card's stays clear of the TRAP slot beside it, or it could be taken for that card's.
    box = Box.around((card.right + 22, card.y) if ANGLE[slot] else (card.right, card.y + 76), _SEAL)
    ui.piece(seal, box, honesty, shadow=Shadow.SMALL, pose=Pose(-8, zoom))


def draw_fury(ui: Canvas, box: Box, criminal: Player, pose: Pose = FLAT) -> None:
    """Draw the criminal's own face in an outburst."""
    ui.piece(_fury, box, criminal, pose=pose)


def _fury(ui: Canvas, box: Box, criminal: Player) -> None:
    ui.art("icon/burst", box, CRIMSON)
    ui.art("icon/burst", box.inset(box.w * 0.07), AMBER)
    portrait(ui, criminal, box.inset(box.w * 0.19), costume=costume(CRIMINAL), mood="angry")
