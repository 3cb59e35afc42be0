"""What lies before each player: the negotiator's piles, the criminal's loot, and the cards out of play."""

from game.core.model import Seat
from game.getaway import events as ev
from game.getaway.deduction.worlds import Worlds
from game.getaway.pieces import CRIMINAL, NEGOTIATOR, Card, Cards, without
from game.getaway.text import facts
from game.getaway.text.words import phrase, role
from game.session.description import Fact
from scenes.getaway.board import layout
from scenes.getaway.board.choices import Choice
from scenes.getaway.board.loot import loot
from scenes.getaway.board.shown_table import ShownTable
from scenes.getaway.pieces.cards import RATIO, card_row, thumb, vacancy
from scenes.getaway.pieces.faces import face
from scenes.getaway.pieces.marks import glow, panel, tight_line
from scenes.ui.layout import (
    CENTRE,
    PILL,
    START,
    Child,
    Column,
    FirstFit,
    Kept,
    Node,
    Panel,
    Piece,
    Pose,
    Row,
    Stack,
    StandIn,
    Title,
)
from scenes.ui.sizes import ROUND_L, TEXT_S, TEXT_XS, TITLE_M
from scenes.ui.text.typeset import Text
from scenes.ui.theme import AMBER, BOLD, CORAL, CREAM, MIST, NIGHT, SAND, SLATE, Colour
from scenes.ui.widgets import Pressable, tag

_FACE = 116


def negotiator(shown: ShownTable) -> Node:
    outlook = shown_standing(shown, NEGOTIATOR)
    words = Column(
        Title(shown.context.name(NEGOTIATOR), TITLE_M, _ink(shown, NEGOTIATOR)).sized(h=46),
        tight_line(role(NEGOTIATOR), MIST, size=TEXT_S),
        Stack(outlook).sized(h=42).margin(left=-34, right=-6, top=2),
    )
    who = Row(unplated_face(shown, NEGOTIATOR), words.margin(top=4).grow(), gap=8)
    return Stack(
        _panel(shown, NEGOTIATOR).at(layout.NEGOTIATOR_PANEL),
        who.at(layout.NEGOTIATOR_SEAT),
        _piles(shown).at(layout.PILES),
    )


def criminal(shown: ShownTable, choice: Choice | None) -> Node:
    outlook = shown_standing(shown, CRIMINAL)
    who = Column(
        unplated_face(shown, CRIMINAL),
        Title(shown.context.name(CRIMINAL), TITLE_M, _ink(shown, CRIMINAL), align="centre").sized(h=42),
        Stack(outlook or tight_line(role(CRIMINAL), MIST, size=TEXT_S).centred()).margin(-20, 0).grow(),
    )
    return Stack(
        _panel(shown, CRIMINAL).at(layout.CRIMINAL_PANEL),
        shown_loot(shown, choice).at(layout.LOOT),
        who.at(layout.CRIMINAL_SEAT),
    )


def plate_key(seat: Seat) -> str:
    return f"plate.{seat}"


def unplated_face(shown: ShownTable, seat: Seat, side: float = _FACE, *, badged: bool = True) -> Node:
    """Make a face, from whose foot a close-up's name plate sets off with it."""
    plate = StandIn(plate_key(seat)).part(0, 0.77, 1, 0.3)
    return Stack(shown_face(shown, seat, side, badged=badged), plate).square(side)


def _panel(shown: ShownTable, seat: Seat) -> Node:
    """Make a seat's panel, which is ringed with light while its player is on the spot."""
    return Stack(glow(chosen=True, radius=ROUND_L) if seat == shown.on_the_spot else None, panel())


def _ink(shown: ShownTable, seat: Seat) -> Colour:
    return AMBER if seat == shown.on_the_spot else CREAM


def shown_loot(shown: ShownTable, choice: Choice | None = None) -> Node:
    event = shown.event
    held = shown.table.loot
    if isinstance(event, ev.Infiltrated) and event.taken:
        held = without(held, event.taken)
    # A card on its way to the loot needs its place already.
    return loot(shown.context.view if isinstance(event, ev.Looted) else shown.view, held, choice)


def standing(id: str, seat: Seat, seen: Worlds, *, why: Text, size: float = TEXT_XS) -> Node:
    """Tag a seat that is at match point, or the criminal once no escape is left."""
    hopeless = seat == CRIMINAL and seen.escape_impossible
    text = phrase("seat.no_escape" if hopeless else "seat.match_point")
    look = tag(text, SAND if hopeless else CORAL, NIGHT, size=size).at_most(h=size * 1.6)
    return Pressable(id, text, look=look, hint=why, radius=PILL).centred()


def out_of_play(shown: ShownTable) -> Node:
    table = shown.table
    keys = shown.worlds.boxed_keys
    deduced = keys[0] if len(keys) == 1 and shown.context.settings.memory_aids else None
    gone = (shown.exposed.boxed_key or deduced, *table.removed) if table.boxed else ()
    return Kept(_out_of_play, gone, tuple(facts.out_of_play(table)), shown.large_text)


def _out_of_play(gone: tuple[Card | None, ...], told: tuple[Fact, ...], large_text: bool) -> Node:
    cards = card_row("out", gone, told) if gone else Row(vacancy(SLATE))
    cards.at_least(44).at_most(44).grow()
    text = phrase("seat.out")
    name = Title(text, TEXT_XS, MIST, lines=2).sized(88 if large_text else 72).margin(0, -4)
    inside = FirstFit(Row(name, cards, gap=4), Row(cards), across_only=True)
    return Pressable("out", text, look=panel(inside.margin(12, 6)), hint=phrase("seat.out_hint"))


def shown_face(shown: ShownTable, seat: Seat, side: float = _FACE, *, badged: bool = True) -> Node:
    view = shown.context.view if isinstance(shown.event, ev.Outburst) else shown.view  # The faces are its news.
    node = face(view, shown.players, seat, badged=badged).square(side)
    return node.shows(facts.mood(view, shown.players, seat)).shows(facts.player(shown.players, seat))


def shown_standing(shown: ShownTable, seat: Seat, size: float = TEXT_XS) -> Child:
    if seat not in shown.outlook:
        return None
    fact = facts.outlook(seat, shown.outlook[seat])
    return standing(fact.id, seat, shown.worlds, why=fact.text, size=size).shows(fact)


def _piles(shown: ShownTable) -> Node:
    table = shown.table
    exposed = shown.exposed
    held = min(table.hand_size, shown.after.hand_size)
    discarded = 0 if isinstance(shown.event, ev.Continued) else table.discard_size
    counts = held, table.discard_size
    if not exposed.boxed_key:
        return Kept(_hidden_piles, table.shown, tuple(facts.shown(table)), counts, discarded)
    discards = (table.discard_seen + exposed.discard_unseen)[:discarded]
    hand = card_row("hand", exposed.hand, facts.shown(table), justify=CENTRE).margin(0, 8)
    pile = card_row("discard", discards, justify=CENTRE).margin(0, 8)
    share = min(max(len(exposed.hand) / max(1, len(exposed.hand + discards)), 0.38), 0.6)
    return _two_piles(hand, pile, counts=counts, share=share)


def _hidden_piles(bared: Cards, told: tuple[Fact, ...], counts: tuple[int, int], discarded: int) -> Node:
    hand = card_row("shown", bared, told, CENTRE).margin(0, 8) if bared else _backs(counts[0], reach=104, turn=24)
    return _two_piles(hand, _backs(discarded, reach=44, turn=14), counts=counts, share=0.53)


def _two_piles(hand: Node, pile: Node, *, counts: tuple[int, int], share: float) -> Node:
    held, discarded = counts
    return Row(
        _counted(hand, facts.hand(held)).grow(share),
        Panel(fill=SLATE).sized(2, 112).aligned(y=START).moved(0, 4),
        _counted(pile, facts.discard(discarded)).grow(1 - share),
        gap=10,
    )


def _counted(pile: Node, count: Fact) -> Node:
    words = tight_line(count.text, face=BOLD).centred().margin(-8, 0)
    return Column(pile.grow(), words, gap=10).shows(count)


def _backs(count: int, reach: float, turn: float) -> Node:
    if not count:
        return vacancy(SLATE).sized(layout.PILE_CARD)
    return Piece(_fanned_backs, count, reach, turn).margin(-14)


def _fanned_backs(count: int, reach: float, turn: float) -> Node:
    """Fan card backs over `reach` pixels and `turn` degrees."""

    def back(index: int) -> Node:
        aside = (index - (count - 1) / 2) / max(2.6, count - 1)
        card = thumb(None).posed(Pose(round(-aside * turn))).sized(layout.PILE_CARD, layout.PILE_CARD / RATIO)
        return card.moved(aside * reach, 16 * aside**2)

    return Stack(*map(back, range(count)))
