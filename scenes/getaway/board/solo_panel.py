"""A lone player's secrets, in a panel that folds away."""

from collections.abc import Iterable, Sequence

from game.getaway.pieces import Card, Room
from game.getaway.text import facts
from game.getaway.text.words import phrase
from game.getaway.view import GetawayView
from game.session.description import Fact
from scenes.getaway.board.hotel import HOSTAGE
from scenes.getaway.pieces.cards import RATIO, explaining, thumb, vacancy
from scenes.ui.layout import CENTRE, Art, Caption, Child, Column, Label, Node, Panel, Row
from scenes.ui.sizes import ROUND_L, ROUND_S, TEXT_M, TEXT_S
from scenes.ui.theme import AMBER, BOLD, CREAM, NIGHT, PLUM, SAND, Shadow, faded
from scenes.ui.widgets import Pressable

_CARD = 72  # High. No hand needs more than four rows of them.
_ACROSS = 5
_GAP = 4
_NAME = 137  # Wide.
_SHORT_NAME = 84


class SoloPanel:
    def __init__(self) -> None:
        self.open = True

    def build(self, aid: Node, view: GetawayView) -> Node:
        """Put the panel under a memory aid. A negotiator's cards take the aid's place until they are folded away."""
        known = view.known
        if not (known.hostage or known.boxed_key):
            return aid
        tab = Pressable("solo_panel", phrase("solo_panel.title"), self._toggle, look=self._tab, radius=ROUND_L)

        def panel(secrets: Child = None) -> Node:
            return Panel(Column(tab.sized(h=54), secrets), fill=PLUM, radius=ROUND_L, edge=AMBER, shadow=Shadow.CARD)

        if not self.open:
            return Column(aid.grow(), panel(), gap=12)
        if known.hostage:
            return Column(aid.grow(), panel(_hostage(known.hostage).margin(left=22, right=16, bottom=10)), gap=12)
        return panel(_cards(view).margin(9, 0, top=-4, bottom=10).grow())

    def _toggle(self) -> None:
        self.open = not self.open

    def _tab(self, lit: bool) -> Node:
        name = Caption(phrase("solo_panel.title"), TEXT_S, AMBER, icon="icon/lock", align="left")
        arrow = Art("icon/chevron-down" if self.open else "icon/chevron-up", AMBER if lit else CREAM)
        return Row(name.grow(), arrow.square(30)).margin(22, 0)


def _hostage(room: Room) -> Node:
    words = Label(phrase("solo_panel.hostage", room=room), TEXT_M, CREAM, face=BOLD, lines=2)
    return Row(Art(HOSTAGE).sized(58), words.grow(), gap=18).sized(h=80).shows(facts.own_hostage(room))


def _cards(view: GetawayView) -> Node:
    known = view.known
    assert known.boxed_key
    hand = _pile("hand", known.hand, facts.own_hand(view))
    in_slots = [card for slot, card in known.offer if slot in view.table.slots]
    offer = _pile("offer", in_slots, facts.own_offer(view).values())
    boxed = _pile("boxed", [known.boxed_key], [facts.own_box(known.boxed_key)], name_width=_SHORT_NAME)
    unseen = _pile("unseen", known.discard_unseen, facts.own_unseen(view))
    return Column(hand, Row(offer, boxed.grow(0), gap=_GAP).grow(), unseen, gap=_GAP)


def _pile(key: str, cards: Sequence[Card], told: Iterable[Fact], name_width: float = _NAME) -> Node:
    """Make a tray with a pile's name and its cards, which take a second row in place of overlapping."""
    thumbs = [explaining(f"solo_panel.{key}.{index}", card, thumb(card)) for index, card in enumerate(cards)]
    for node, fact in zip(thumbs, told, strict=True):
        node.shows(fact)
    sized = [node.sized(_CARD * RATIO, _CARD) for node in thumbs or [vacancy(faded(SAND, 0.4))]]
    rows = [Row(*sized[first : first + _ACROSS], gap=3) for first in range(0, len(sized), _ACROSS)]
    name = Label(phrase(f"solo_panel.{key}"), TEXT_M, SAND, lines=2, grows=False)
    inside = Row(name.sized(name_width), Column(*rows, gap=3, justify=CENTRE).grow())
    return Panel(inside.margin(left=10, right=4), fill=faded(NIGHT, 0.8), radius=ROUND_S).grow(len(rows))
