"""A lone player's secrets, in a panel that folds away."""

from collections.abc import Iterable, Sequence

from game.getaway.pieces import Card, Room
from game.getaway.text import facts
from game.getaway.text.words import phrase
from game.getaway.view import GetawayView
from game.session.description import Fact
from scenes.getaway.board.hotel import HOSTAGE
from scenes.getaway.pieces.cards import card_row, vacancy
from scenes.getaway.pieces.marks import tight_line
from scenes.ui.layout import Art, Caption, Child, Column, Label, Node, Panel, Row
from scenes.ui.sizes import ROUND_L, TEXT_M, TEXT_S
from scenes.ui.theme import AMBER, BOLD, CREAM, PLUM, SAND, Shadow
from scenes.ui.widgets import Pressable


class SoloPanel:
    def __init__(self) -> None:
        self.open = True

    def build(self, view: GetawayView) -> Child:
        known = view.known
        if not (known.hostage or known.boxed_key):
            return None
        tab = Pressable("solo_panel", phrase("solo_panel.title"), self._toggle, look=self._tab, radius=ROUND_L)
        secrets = _hostage(known.hostage) if known.hostage else _cards(view)
        inside = Column(tab.sized(h=54), secrets.margin(left=22, right=16, bottom=10) if self.open else None)
        return Panel(inside, fill=PLUM, radius=ROUND_L, edge=AMBER, shadow=Shadow.CARD)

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
    offer = _pile("offer", [laid.card for laid in known.offer], facts.own_offer(view).values())
    boxed = _pile("boxed", [known.boxed_key], [facts.own_box(known.boxed_key)])
    return Column(
        _pile("hand", known.hand, facts.own_hand(view)),
        Row(offer.grow(), boxed),
        _pile("unseen", known.discard_unseen, facts.own_unseen(view)),
        gap=6,
    )


def _pile(key: str, cards: Sequence[Card], told: Iterable[Fact]) -> Node:
    row = card_row(f"solo_panel.{key}", cards, list(told)) if cards else Row(vacancy(SAND))
    return Row(tight_line(phrase(f"solo_panel.{key}"), SAND).at_least(106), row.grow(), gap=8).sized(h=50)
