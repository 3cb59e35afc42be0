"""The negotiator returns one key to the box."""

from functools import partial

from game.core.model import Move
from game.getaway.pieces import KEYS, Card
from game.getaway.text import facts
from game.getaway.text.wording import wording
from game.getaway.text.words import explained, phrase
from scenes.getaway.pieces.cards import HEIGHT, WIDTH, upright
from scenes.getaway.pieces.marks import highlighted
from scenes.getaway.private.desk import desk, hand_to_read
from scenes.getaway.private.private_frame import Deciding, note
from scenes.ui.layout import Art, Column, Grid, Label, Node
from scenes.ui.sizes import TEXT_S
from scenes.ui.theme import AMBER, CREAM, INK, SAND
from scenes.ui.widgets import tag


class Boxing(Deciding):
    def build(self) -> Node:
        context = self.context
        picked = self.choice.move
        first, second = map(self._key, self.choice.legal)
        outcome = wording(context.snapshot, picked).note if picked else None
        on_mat = Column(
            Grid(first, Art("getaway/box-lid").margin(bottom=56), second, columns=3).grow(),
            Label(outcome or phrase("box.need"), TEXT_S, SAND, align="centre").sized(h=38).margin(20, 0),
            gap=6,
        )
        body = desk(
            context,
            on_mat.margin(top=44, bottom=12),
            note(context.players, "box", "icon/lock"),
            hand=hand_to_read(context.view, without=KEYS),
            advice=phrase("box.advice"),
        )
        return self.page(body, phrase("box.need"))

    def _key(self, move: Move) -> Node:
        view = self.context.view
        key = Card(move.words[0])
        chosen = move == self.choice.move
        look = partial(highlighted, upright(key), chosen=chosen)
        card = self.choice.option(move, look, hint=explained(key), default=True, secret=True)
        card.shows(facts.own_hand(view)[facts.held(view).index(key)])
        fate = tag(phrase("box.boxed" if chosen else "box.kept"), AMBER if chosen else CREAM, INK, size=TEXT_S)
        return Column(card.sized(WIDTH, HEIGHT), fate.at_most(h=42) if self.choice.move else None, gap=16)
