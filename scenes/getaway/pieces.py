"""The negotiation cards at every size, and the slots that they lie in."""

from collections.abc import Sequence

from game.getaway.pieces import TYPE, Card, Laid, Slot
from scenes.getaway.text.words import BACK, explained, phrase, picture, slot_name, title
from scenes.ui.canvas import FLAT, Canvas, Pose
from scenes.ui.controls import Widget
from scenes.ui.geometry import Box, Point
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
TRUTH = "#54B4A0"
_GROUND = {Slot.SAFETY: "#F8CE74", Slot.TRAP: NAVY}
_PICTURE = 186 / 214


def at(centre: Point, w: float = W) -> Box:
    """An upright card's box."""
    return Box.around(centre, w, w * H / W)


def lying(centre: Point, slot: Slot, w: float = W) -> Box:
    """The box that a card covers in that slot."""
    box = at(centre, w)
    return Box.around(centre, box.h, box.w) if ANGLE[slot] else box


def face(ui: Canvas, box: Box, card: Card, spent: bool = False) -> None:
    kind, k = TYPE[card], box.w / W
    stock, ink = (MAUVE, CREAM) if spent else (CREAM, INK)
    ui.rect(box, stock, 13 * k)
    band = box.part(7 * k, 7 * k, 178 * k, 36 * k)
    ui.rect(band, BAND[kind], (8 * k, 8 * k, 0, 0))
    ui.art(picture(card), box.part(7 * k, 42 * k, 178 * k, 178 * k * _PICTURE))
    caption(ui, slot_name(kind), band.inset(4, 0), 22, PAPER, ICON[kind], spacing=1)
    ui.text(title(card), box.part(6, 200 * k, box.w - 12, 34 * k), 27, ink, HEAD, "centre")
    rule = phrase("card.spent") if spent else phrase(f"card.{card}.rule")
    ui.text(rule, box.part(5, 232 * k, box.w - 10, 30 * k), 22, ink, align="centre")


def sideways(ui: Canvas, box: Box, card: Card | None) -> None:
    """A card in the TRAP slot, set across its length so that nobody has to tilt their head."""
    if not card:
        ui.art(BACK, at(box.centre), pose=Pose(ANGLE[Slot.TRAP]))
        return
    kind = TYPE[card]
    ui.rect(box, CREAM, 13)
    band = box.inset(7)._replace(h=34)
    _framed(ui, band.part(0, band.h - 1, band.w, 110), card)
    ui.rect(band, BAND[kind], (8, 8, 0, 0))
    caption(ui, slot_name(kind), band, 22, PAPER, ICON[kind], spacing=1)
    ui.text(title(card), Box(band.x, box.bottom - 40, band.w, 36), 27, INK, HEAD, "centre")


def titled(ui: Canvas, box: Box, card: Card) -> None:
    """A middling card: its picture and its name."""
    ui.rect(box, CREAM, 10)
    _framed(ui, box.trimmed(6, 6, 6, 44), card)
    ui.text(title(card), Box(box.x + 4, box.bottom - 42, box.w - 8, 38), 24, INK, HEAD, "centre")


def thumb(ui: Canvas, box: Box, card: Card) -> None:
    """A small card: its picture under a band with its type's sign."""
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
    """At full size, and face down if it is None."""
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
    return ui.add(Widget(id, box, title(card), hint=explained(card), radius=box.w / 12))


def draw_row(ui: Canvas, id: str, box: Box, cards: Sequence[Card | None], centred: bool = False) -> None:
    """Small cards as high as the box, which overlap if they must."""
    w = box.h * W / H
    if not centred:
        box = box._replace(w=min(box.w, len(cards) * (w + 5) - 5))
    for index, (card, place) in enumerate(zip(cards, box.spread(len(cards), w, 5), strict=True)):
        draw_thumb(ui, place, card)
        if card:
            explain(ui, f"{id}.{index}", place, card)


def draw_glow(ui: Canvas, box: Box, chosen: bool, radius: float = 14) -> None:
    """Round something that is pointed at, or more boldly round what is chosen."""
    reach = 8 if chosen else 5
    ui.rect(box.inset(-reach), AMBER if chosen else PAPER, radius + reach)


def draw_tick(ui: Canvas, centre: Point, size: float = 40, icon: str = "icon/check", fill: Colour = AMBER) -> None:
    disc = Box.around(centre, size)
    ui.pill(disc, fill, edge=NIGHT)
    ui.art(icon, disc.inset(size * 0.2), INK)


def draw_slot(ui: Canvas, centre: Point, slot: Slot, filled: bool, rim: Colour | None = None) -> Box:
    """Its outline and its name. Returns the outline's box."""
    box = lying(centre, slot).inset(-14)
    ui.rect(box, faded(NIGHT, 0.6), 20, edge=rim or RIM[slot], width=4, dashed=not filled)
    tag(ui, slot_name(slot), Box(box.x, box.y - 38, box.w, 44), BAND[slot], PAPER, ICON[slot])
    return box


def seal(ui: Canvas, box: Box, lie: bool) -> None:
    ui.art("icon/burst", box, CORAL if lie else TRUTH)
    ui.text(phrase("seal.lie" if lie else "seal.truth"), box.inset(box.w * 0.17), 26, NIGHT, HEAD, "centre")


def draw_seal(ui: Canvas, centre: Point, laid: Laid, zoom: float = 1) -> None:
    """Lie or truth, on the edge of the card that lies at `centre`."""
    card = lying(centre, laid.slot)
    # An upright card's stays clear of the TRAP slot beside it, or it could be taken for that card's.
    box = Box.around((card.right + 22, card.y) if ANGLE[laid.slot] else (card.right, card.y + 76), 92)
    ui.piece(seal, box, laid.lie, shadow=Shadow.SMALL, pose=Pose(-8, zoom))
