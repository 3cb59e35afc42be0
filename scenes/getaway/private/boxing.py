"""The negotiator returns one key to the box."""

from game.getaway.pieces import KEYS, Card, deck, without
from scenes.getaway import pieces
from scenes.getaway.private import private_frame
from scenes.getaway.private.overview import draw_overview
from scenes.getaway.private.private_frame import MAT, Deciding
from scenes.getaway.text.wording import wording
from scenes.getaway.text.words import explained, phrase
from scenes.ui.canvas import Canvas
from scenes.ui.geometry import Box
from scenes.ui.sizes import TEXT_S
from scenes.ui.theme import AMBER, CREAM, INK, SAND
from scenes.ui.widgets import tag

_FIRST, _LID, _SECOND = MAT.part(0, 40, MAT.w, pieces.H).columns(3)
_FATE = 40  # The height of the tag under a key.
_FOOT = MAT.trimmed(20, MAT.h - 46, 20, 10)


class Boxing(Deciding):
    def draw(self, ui: Canvas) -> None:
        context, picked = self.context, self.choice.move
        draw_overview(ui, context)
        private_frame.draw_mat(ui)
        ui.art("getaway/box-lid", _LID)
        for move, place in zip(self.choice.legal, (_FIRST, _SECOND), strict=True):
            key, box = Card(move.words[0]), pieces.at(place.centre)
            if self.choice.option(ui, move, box, explained(key), default=True, secret=True):
                pieces.draw_glow(ui, box, move == picked)
            pieces.draw_card(ui, box.centre, key)
            if picked:
                fate, fill = ("box.boxed", AMBER) if move == picked else ("box.kept", CREAM)
                tag(ui, phrase(fate), Box(place.x, box.bottom + 16, place.w, _FATE), fill, INK)
        note = wording(context.snapshot, picked).note if picked else None
        ui.text(note or phrase("box.need"), _FOOT, TEXT_S, SAND, align="centre")
        private_frame.draw_note(ui, context, "box", "icon/lock")
        private_frame.draw_hand(ui, without(deck(context.view.table.tenth), *KEYS), (), phrase("box.advice"))
        self.draw_bar(ui, phrase("box.need"))
