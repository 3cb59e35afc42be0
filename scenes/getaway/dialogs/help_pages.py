"""How to play, pictured with the game's own pieces."""

from collections.abc import Callable
from functools import partial

from game.getaway.pieces import LOOT, OUTBURST_AT, Card, Laid, Slot, deck
from game.getaway.text.honesty import Honesty
from game.getaway.text.how_to_play import help_phrase
from game.getaway.text.words import phrase
from scenes.getaway.board.hotel import CLOSED, HOSTAGE
from scenes.getaway.pieces.cards import HEIGHT, RATIO, WIDTH, card_row, explaining, thumb, titled, upright
from scenes.getaway.pieces.marks import highlighted, tick
from scenes.getaway.pieces.slots import laid_card, seal, slot_frame
from scenes.getaway.pieces.tracks import board, track
from scenes.ui.layout import CENTRE, Art, Column, Grid, Label, Node, Panel, Paragraph, Pose, Row, Spread, Stack, Title
from scenes.ui.sizes import ROUND_L, TEXT_L, TEXT_M, TEXT_S, TEXT_XL, TEXT_XS, TITLE_XS
from scenes.ui.theme import AMBER, CREAM, HEAD, INK, MIST, NIGHT, Shadow
from scenes.ui.widgets import tag

_GAP = 20


def pictures(tenth: Card) -> dict[str, Callable[[], Node]]:
    def with_margin(picture: Callable[[], Node]) -> Callable[[], Node]:
        return lambda: picture().margin(_GAP)

    by_page: dict[str, Callable[[], Node]] = {
        "goal": _goal,
        "set_up": partial(_deck, tenth),
        "offer": _offer,
        "effects": _effects,
        "outburst": _outburst,
        "turn": _turn,
    }
    return {page: with_margin(picture) for page, picture in by_page.items()}


def _inset(content: Node) -> Node:
    return Panel(content.margin(16), fill=NIGHT, radius=ROUND_L)


def _full_size(card: Card) -> Node:
    return explaining(f"picture.{card}", card, upright(card)).sized(WIDTH, HEIGHT)


def _goal() -> Node:
    def side(name: str, aim: Node) -> Node:
        who = Column(
            Art(f"getaway/{name}").shadowed(Shadow.CARD).square(170),
            Title(phrase(f"side.{name}"), TITLE_XS, CREAM, align="centre").sized(h=44),
            gap=10,
            justify=CENTRE,
        )
        wants = Column(
            Title(help_phrase(f"goal.{name}"), TEXT_L, AMBER, align="centre").sized(h=44), aim.grow(), gap=16
        )
        return _inset(Row(who.sized(198), wants.grow(), gap=16))

    def needed(card: Card) -> Node:
        return explaining(f"picture.{card}", card, titled(card)).grow()

    plus = Art("icon/plus", CREAM).square(24).margin(3)
    getaway = Row(needed(Card.MONEY), plus, needed(Card.RED_CAR), plus, needed(Card.RED_KEY))
    rooms = Grid(*(Art(look).shadowed(Shadow.CARD) for look in (CLOSED, HOSTAGE, CLOSED)), columns=3, gap=30)
    return Grid(side("criminal", getaway), side("negotiator", rooms), columns=1, gap=_GAP)


def _deck(tenth: Card) -> Node:
    cards = [explaining(f"picture.{index}", card, titled(card)) for index, card in enumerate(deck(tenth))]
    boxing = Row(
        card_row("picture.keys", (Card.RED_KEY, Card.BLUE_KEY)).sized(h=118),
        Art("icon/arrow-right", AMBER).square(44),
        Art("getaway/box-lid").sized(206),
        Paragraph(help_phrase("set_up.box"), TEXT_M, CREAM, face=HEAD).grow(),
        gap=14,
    )
    return Column(Grid(*cards, columns=len(cards) // 2, gap=13).grow(), _inset(boxing).sized(h=190), gap=_GAP)


def _offer() -> Node:
    def example(laid: Laid) -> Node:
        verdict = Column(
            seal(Honesty.LIE if laid.lie else Honesty.TRUTH).square(84),
            Paragraph(help_phrase("offer.lie" if laid.lie else "offer.truth"), TEXT_XS, CREAM, align="centre").grow(),
        )
        arrow = Art("icon/chevron-down", AMBER).square(48).pinned(0.5, 0).moved(0, -22)
        return Stack(Row(card_row(f"picture.{laid.slot}", [laid.card]).sized(h=154), verdict.grow(), gap=8), arrow)

    offer = Laid(Slot.SAFETY, Card.CAMERA), Laid(Slot.TRAP, Card.LIGHT)
    slots = Grid(*(slot_frame(slot, laid_card(slot, None)) for slot in Slot), columns=2)
    return Column(
        slots.margin(top=30).grow(), _inset(Grid(*map(example, offer), columns=2, gap=12)).sized(h=220), gap=8
    )


def _effects() -> Node:
    safe = Card.MONEY, Card.BLUE_CAR, Card.FOOD
    traps = (card for card in Card if card not in (*LOOT, Card.FOOD))
    return Grid(Spread(*map(_full_size, safe), gap=36), Spread(*map(_full_size, traps), gap=36), columns=1)


def _outburst() -> Node:
    distrust = board("distrust", track("distrust", OUTBURST_AT), help_phrase("outburst.board"))
    removed = highlighted(_full_size(Card.CAMERA), lit=True, chosen=True, mark=tick(56, "icon/trash").pinned(1, 0))
    hand = Spread(_full_size(Card.BLUE_KEY), _full_size(Card.FOOD), removed.sized(WIDTH, HEIGHT), gap=30)
    return Column(Row(distrust.sized(h=210).grow(), Art("getaway/outburst").square(230), gap=6).grow(), hand.grow())


def _turn() -> Node:
    def way(verb: str, picture: Node) -> Node:
        name = tag(phrase(f"way.{verb}.title"), AMBER, INK, size=TEXT_XL).at_most(h=50)
        words = Label(help_phrase(f"turn.{verb}"), TEXT_S, MIST, align="centre")
        return _inset(Column(picture.grow(), name, words.sized(h=40), gap=10))

    backs = (
        thumb(None).posed(Pose(-6 * aside)).sized(168 * RATIO, 168).moved(0, 4 * aside**2) for aside in range(-2, 3)
    )
    ways = Grid(way("raid", Art("getaway/raid")), way("continue", Spread(*backs).margin(24, 0)), columns=2, gap=_GAP)
    return Column(board("turn", track("turn", 1), help_phrase("turn.board")).sized(540, 210), ways.grow(), gap=_GAP)
