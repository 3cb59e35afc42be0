"""The negotiator returns one key to the box."""

from game.core.model import Move
from game.getaway.pieces import KEY_OF, KEYS, NEGOTIATOR, Card, deck, without
from game.getaway.view import GetawayView
from scenes.getaway import cards, desk
from scenes.getaway.choice import Choice
from scenes.getaway.moment import GetawaySitting
from scenes.getaway.prompts import draw_confirm
from scenes.getaway.words import explained, phrase, the, title
from scenes.kit.canvas import Canvas
from scenes.kit.geometry import Box
from scenes.kit.theme import AMBER, CREAM, INK, SAND
from scenes.kit.widgets import tag
from scenes.shell.sitting import Screen


class Boxing(Screen[GetawayView]):
    def __init__(self, sitting: GetawaySitting) -> None:
        super().__init__(sitting)
        self._choice = Choice(sitting.stage)

    def draw(self, ui: Canvas) -> None:
        sitting, picked, mat = self.sitting, self._choice.move, desk.MIDDLE
        desk.draw_public(ui, sitting)
        desk.draw_mat(ui)
        ui.art("getaway/box-lid", Box.around((mat.cx, mat.y + 180), 250, 192))
        for key, side in zip(KEYS, (-1, 1), strict=True):
            box, move = cards.at((mat.cx + side * 246, mat.y + 176)), Move.of("box", key)
            if self._choice.option(ui, move, box, title(key), explained(key), default=True):
                cards.draw_glow(ui, box, move == picked)
            cards.draw_card(ui, box.centre, key)
            if picked:
                fate, fill = ("box.boxed", AMBER) if move == picked else ("box.kept", CREAM)
                tag(ui, phrase(fate), Box(box.x - 16, box.bottom + 16, box.w + 32, 40), fill, INK)
        useless = next((car for car, key in KEY_OF.items() if picked and key is Card(picked.words[0])), None)
        outlook = phrase("box.useless", car=the(useless)) if useless else phrase("box.need")
        ui.text(outlook, Box(mat.x + 20, mat.bottom - 46, mat.w - 40, 36), 23, SAND, align="centre")
        desk.draw_note(ui, sitting, "box", "icon/lock")
        desk.draw_hand(ui, without(deck(sitting.view.table.tenth), *KEYS), (), phrase("box.advice"))
        (box,) = desk.draw_bar(ui, sitting, NEGOTIATOR, "box", [384])
        draw_confirm(ui, sitting, box, picked, phrase("box.need"), phrase("box.confirm"))
