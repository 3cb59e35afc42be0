"""The negotiation cards."""

from collections.abc import Sequence

from assets.phrases import Phrase
from game.getaway.pieces import TYPE, Card, Slot
from game.getaway.text.words import BACK, explained, phrase, picture, slot_name, title
from game.session.description import Fact
from scenes.ui.geometry import Box, Point
from scenes.ui.layout import (
    FLAT,
    START,
    Art,
    Caption,
    Child,
    Column,
    FirstFit,
    Node,
    Panel,
    Picture,
    Piece,
    Pose,
    Responsive,
    Spread,
    Stack,
    Title,
)
from scenes.ui.sizes import ROUND_S, ROUND_XS, TEXT_L, TEXT_M, TEXT_XS, TITLE_S
from scenes.ui.theme import CREAM, CRIMSON, GREEN, INK, MAUVE, NAVY, PAPER, SLATE, Colour, Shadow
from scenes.ui.widgets import Pressable

WIDTH = 192  # Of a card on the table.
HEIGHT = 269
RATIO = WIDTH / HEIGHT
HELD_HEIGHT = 281  # Of a card in a hand, from which one is chosen.
HELD_WIDTH = HELD_HEIGHT * RATIO
BAND = {Slot.SAFETY: GREEN, Slot.TRAP: CRIMSON}
ICON = {Slot.SAFETY: "icon/shield", Slot.TRAP: "icon/jaws"}
ANGLE = {Slot.SAFETY: 0, Slot.TRAP: 90}
_NARROWEST = 76  # Of a picture that still has its name.
_ONE_WORD = 62  # The width of a name whose two words stand one over the other.
_GROUND = {Slot.SAFETY: "#F8CE74", Slot.TRAP: NAVY}


def upright(card: Card | None) -> Picture:
    """Make a card with all its words, or face down if it is None."""
    return (
        (Piece(_face, card, CREAM, phrase(f"card.{card}.rule")) if card else Art(BACK))
        .shadowed(Shadow.CARD)
        .shaped(RATIO)
    )


def spent(card: Card) -> Picture:
    return Piece(_face, card, MAUVE, phrase("card.spent")).shaped(RATIO)


def named(card: Card) -> Picture:
    """Make a card whose name fills its foot, for where its rule is written beside it."""
    return Piece(_face, card, CREAM, None).shadowed(Shadow.CARD).shaped(RATIO)


def titled(card: Card) -> Picture:
    """Make a middling card: its picture and, if that fits, its name."""
    return Piece(_titled, card).shadowed(Shadow.SMALL)


def thumb(card: Card | None) -> Picture:
    """Make a small card: its picture under a band with its type's sign."""
    return (Piece(_thumb, card) if card else Art(BACK)).shadowed(Shadow.SMALL)


def turned(card: Card | None, pose: Pose, scale: float = 1) -> Picture:
    """Make a card at any angle. Once it lies across, its text is level, so that nobody has to tilt their head."""
    tilt = pose.angle - ANGLE[Slot.TRAP]
    if tilt <= -45:
        return upright(card).posed(pose).sized(WIDTH * scale, HEIGHT * scale)
    across = Piece(_sideways, card).shadowed(Shadow.CARD).posed(pose._replace(angle=tilt))
    return across.shaped(1 / RATIO).sized(HEIGHT * scale, WIDTH * scale)


def card_at(centre: Point, card: Card | None, pose: Pose = FLAT, *, scale: float = 1) -> Picture:
    return turned(card, pose, scale).at(Box.around(centre, HEIGHT * scale))


def explaining(id: str, card: Card | None, look: Child) -> Node:
    """Give a card that is face up a hint that says what it does."""
    return Pressable(id, title(card), look=look, hint=explained(card), radius=ROUND_XS) if card else Stack(look)


def card_row(id: str, cards: Sequence[Card | None], facts: Sequence[Fact] = (), justify: float = START) -> Node:
    """Make small cards as high as their cell, which overlap if they must."""
    thumbs = [explaining(f"{id}.{index}", card, thumb(card)).shaped(RATIO) for index, card in enumerate(cards)]
    for node, fact in zip(thumbs, facts, strict=False):
        node.shows(fact)
    return Spread(*thumbs, gap=5, justify=justify)


def vacancy(edge: Colour) -> Node:
    """Make the outline of a small card that is not there."""
    return Panel(radius=5, edge=edge, dashed=True).shaped(RATIO)


def _face(card: Card, stock: Colour, rule: Phrase | None) -> Node:
    ink = INK if stock == CREAM else CREAM
    faint = SLATE if stock == CREAM else ink

    def printed(box: Box) -> Node:
        zoom = box.w / WIDTH
        name = Title(title(card), (TEXT_L if rule else TITLE_S) * zoom, ink, align="centre")
        return Panel(
            _band(card, zoom).part(0.036, 0.026, 0.928, 0.134),
            Art(picture(card)).part(0.036, 0.156, 0.928, 0.576),
            name.part(0.03, 0.743, 0.94, 0.126 if rule else 0.23),
            Title(rule, TEXT_XS * zoom, faint, align="centre").part(0.026, 0.862, 0.948, 0.112) if rule else None,
            fill=stock,
            radius=ROUND_S * zoom,
        )

    return Responsive(printed)


def _sideways(card: Card | None) -> Node:
    def printed(box: Box) -> Node:
        if not card:
            return Art(BACK).posed(Pose(ANGLE[Slot.TRAP])).at(Box.around(box.centre, box.h, box.w))
        zoom = box.h / WIDTH
        return Panel(
            _framed(card).part(0.026, 0.208, 0.948, 0.573),
            _band(card, zoom).part(0.026, 0.036, 0.948, 0.177),
            Title(title(card), TEXT_L * zoom, align="centre").part(0.026, 0.792, 0.948, 0.188),
            fill=CREAM,
            radius=ROUND_S * zoom,
        )

    return Responsive(printed)


def _titled(card: Card) -> Node:
    inside = over_name(_framed(card).margin(2), title(card), INK, splits=TYPE[card] is Slot.SAFETY)
    return Panel(inside.margin(4), fill=CREAM, radius=ROUND_XS)


def over_name(picture: Node, name: Phrase, colour: Colour, *, splits: bool = True) -> Node:
    """Put a picture over its name, or alone where the name would be too small to read. One that `splits` may wrap."""

    def lettered(size: float, lines: int = 1) -> Node:
        words = Title(name, size, colour, align="centre", lines=lines, grows=False)
        words.sized(_ONE_WORD if lines > 1 else None, 34 * lines)
        return Column(Responsive(lambda _: picture).grow(), words)

    narrow = Responsive(lambda box: lettered(TEXT_M, lines=2) if box.h > box.w >= _NARROWEST else picture)
    return FirstFit(lettered(TEXT_L), lettered(TEXT_M), narrow if splits else picture, across_only=True)


def _thumb(card: Card) -> Node:
    kind = TYPE[card]

    def printed(box: Box) -> Node:
        corner = box.w / 14
        band = Panel(Art(ICON[kind], PAPER).part(0, 0.1, 1, 0.8), fill=BAND[kind], radius=(corner, corner, 0, 0))
        inside = Column(band.grow(1 if box.h > box.w else 1.4), _framed(card).grow(4))
        return Panel(inside.margin(max(2, min(box.w, box.h) / 22)), fill=CREAM, radius=box.w / 9)

    return Responsive(printed)


def _band(card: Card, zoom: float) -> Node:
    kind = TYPE[card]
    names = (Caption(slot_name(kind), TEXT_XS * zoom, PAPER, icon=icon, spacing=1) for icon in (ICON[kind], None))
    corner = ROUND_XS * zoom
    return Panel(FirstFit(*names, across_only=True).margin(2, 0), fill=BAND[kind], radius=(corner, corner, 0, 0))


def _framed(card: Card) -> Node:
    return Panel(Art(picture(card)), fill=_GROUND[TYPE[card]], radius=3)
