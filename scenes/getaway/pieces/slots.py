"""The two slots of an offer, and the seal that judges a card in one."""

from game.getaway.pieces import Card, Cards, Laid, Slot
from game.getaway.text.honesty import Honesty, honesty
from game.getaway.text.words import phrase, slot_name
from scenes.getaway.pieces.cards import ANGLE, BAND, HEIGHT, ICON, WIDTH, turned
from scenes.ui.layout import CENTRE, Art, Child, Column, Node, Panel, Piece, Pose, Responsive, Stack, Title
from scenes.ui.sizes import EDGE_M, ROUND_L, TEXT_M
from scenes.ui.theme import AMBER, CORAL, MINT, NIGHT, PAPER, SAND, Colour, Shadow, faded
from scenes.ui.widgets import tag

RIM = {Slot.SAFETY: MINT, Slot.TRAP: CORAL}
HONESTY = {
    # As bright as coral, so that the glow of a private screen does not tell a truth from a lie.
    Honesty.TRUTH: ("#54B4A0", "icon/check"),
    Honesty.LIE: (CORAL, "icon/mask"),
    Honesty.FORCED: ("#7486B0", "icon/lock"),
    Honesty.MISPLACED: (AMBER, "icon/swap"),
}
_AROUND = 28
# An upright card's seal stays clear of the TRAP slot beside it, or it could be taken for that card's.
_SEAL_PIN = {Slot.SAFETY: (0.936, 0.303), Slot.TRAP: (1.027, 0.064)}


def size(slot: Slot, scale: float = 1) -> tuple[float, float]:
    """Give the size of a slot whose card is that many times its usual size."""
    short = WIDTH * scale + _AROUND
    long = HEIGHT * scale + _AROUND
    return (short, long) if slot is Slot.SAFETY else (long, short)


def slot_frame(slot: Slot, *contents: Child, filled: bool = True, rim: Colour | None = None, scale: float = 1) -> Node:
    """Make a slot's outline and its name, round what lies in it."""
    name = tag(slot_name(slot), BAND[slot], PAPER, icon=ICON[slot], size=TEXT_M * scale)
    name.at_most(260 * scale, 46 * scale)
    name.keyed(f"open.{slot}.name")  # So that a coach's ring round the card takes it in.
    return Panel(
        name.pinned(0.5, 0).moved(0, -16 * scale),
        *contents,
        fill=faded(NIGHT, 0.92),
        radius=ROUND_L,
        edge=rim or RIM[slot],
        edge_width=EDGE_M,
        dashed=not filled,
    ).sized(*size(slot, scale))


def laid_card(
    slot: Slot, card: Card | None, honesty: Honesty | None = None, *, stamped: float = 1, scale: float = 1
) -> Node:
    """Make a card as it lies in that slot, with any seal on its edge. The seal grows as it is `stamped`."""
    stamp = seal(honesty, stamped).square(92 * scale).pinned(*_SEAL_PIN[slot]) if honesty else None
    return Stack(turned(card, Pose(ANGLE[slot]), scale).keyed(f"laid.{slot}"), stamp)


def own_slot(slot: Slot, laid: Laid | None, hand: Cards, *, next_up: bool = False, scale: float = 1) -> Node:
    """Make a slot as the negotiator sees it, with any card laid in it from that hand."""
    if laid:
        card = laid_card(slot, laid.card, honesty(laid, hand), scale=scale)
        return slot_frame(slot, card, rim=AMBER if next_up else None, scale=scale)
    words = phrase("offer.choose" if next_up else "offer.empty")
    empty = Column(
        Art(ICON[slot], faded(RIM[slot], 0.45)).square(92 * scale),
        Title(words, TEXT_M * scale, AMBER if next_up else SAND, align="centre", lines=2).at_most(h=80 * scale),
        gap=14,
        justify=CENTRE,
    )
    return slot_frame(slot, empty.margin(12), filled=False, rim=AMBER if next_up else None, scale=scale)


def seal(honesty: Honesty, zoom: float = 1) -> Node:
    return Piece(_seal, honesty).shadowed(Shadow.SMALL).posed(Pose(-8, zoom)).square()


def _seal(honesty: Honesty) -> Node:
    fill, icon = HONESTY[honesty]
    if honesty in (Honesty.FORCED, Honesty.MISPLACED):
        return Stack(Art("icon/burst", fill), Art(icon, NIGHT).part(0.28, 0.28, 0.44, 0.44))
    word = Responsive(lambda box: Title(phrase(f"seal.{honesty}"), max(TEXT_M, box.w * 0.42), NIGHT, align="centre"))
    return Stack(Art("icon/burst", fill), word.part(0.17, 0.17, 0.66, 0.66))
