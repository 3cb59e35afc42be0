"""The negotiator returns one key to the box."""

from game.core.model import Move
from game.getaway.pieces import KEY_OF, KEYS, NEGOTIATOR, Card, deck, without
from game.getaway.view import GetawayView
from scenes.app.screen_context import Screen
from scenes.getaway import pieces
from scenes.getaway.private import private_frame
from scenes.getaway.table.choices import Choice
from scenes.getaway.table.moment import GetawayContext
from scenes.getaway.table.prompt_bar import draw_confirm
from scenes.getaway.text.words import explained, phrase, the, title
from scenes.ui.canvas import Canvas
from scenes.ui.geometry import Box
from scenes.ui.theme import AMBER, CREAM, INK, SAND
from scenes.ui.widgets import tag


class Boxing(Screen[GetawayView]):
    def __init__(self, context: GetawayContext) -> None:
        super().__init__(context)
        self._choice = Choice(context.stack)

    def draw(self, ui: Canvas) -> None:
        context, picked, mat = self.context, self._choice.move, private_frame.MIDDLE
        private_frame.draw_public(ui, context)
        private_frame.draw_mat(ui)
        ui.art("getaway/box-lid", Box.around((mat.cx, mat.y + 180), 250, 192))
        for key, side in zip(KEYS, (-1, 1), strict=True):
            box, move = pieces.at((mat.cx + side * 246, mat.y + 176)), Move.of("box", key)
            if self._choice.option(ui, move, box, title(key), explained(key), default=True):
                pieces.draw_glow(ui, box, move == picked)
            pieces.draw_card(ui, box.centre, key)
            if picked:
                fate, fill = ("box.boxed", AMBER) if move == picked else ("box.kept", CREAM)
                tag(ui, phrase(fate), Box(box.x - 16, box.bottom + 16, box.w + 32, 40), fill, INK)
        useless = next((car for car, key in KEY_OF.items() if picked and key is Card(picked.words[0])), None)
        outlook = phrase("box.useless", car=the(useless)) if useless else phrase("box.need")
        ui.text(outlook, Box(mat.x + 20, mat.bottom - 46, mat.w - 40, 36), 23, SAND, align="centre")
        private_frame.draw_note(ui, context, "box", "icon/lock")
        private_frame.draw_hand(ui, without(deck(context.view.table.tenth), *KEYS), (), phrase("box.advice"))
        (box,) = private_frame.draw_bar(ui, context, NEGOTIATOR, "box", [384])
        draw_confirm(ui, context, box, picked, phrase("box.need"), phrase("box.confirm"))
