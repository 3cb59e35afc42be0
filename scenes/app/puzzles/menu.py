"""The puzzles' menu: each game's shelf, side by side."""

from collections.abc import Iterable

from assets.phrases import Phrase
from game.storage.puzzle_book import PuzzleBook
from scenes.app.game_ui import AnyGameUI
from scenes.app.navigator import Navigator
from scenes.app.parts.menu import BACKDROP, game_box, menu_screen, panel
from scenes.app.puzzles.shelf import Shelf
from scenes.ui.layout import CENTRE, Column, Grid, Node, Paragraph, Row, Title
from scenes.ui.scene import Scene
from scenes.ui.sizes import TEXT_M, TITLE_L
from scenes.ui.theme import CREAM, LAMPLIGHT


class PuzzleMenu(Scene):
    def __init__(self, app: Navigator) -> None:
        self._app = app
        book = PuzzleBook(app.home)
        self._shelves = [(game, shelf) for game in app.game_uis.values() if (shelf := game.puzzles(app, book))]
        for _, shelf in self._shelves:
            shelf.menu = self

    def art(self) -> Iterable[str]:
        return [BACKDROP, *(name for game, shelf in self._shelves for name in (f"{game.id}/box", *shelf.art()))]

    def update(self) -> None:
        for _, shelf in self._shelves:
            shelf.update()

    def back(self) -> None:
        self._app.go_home()

    def build(self) -> Node:
        columns = Grid(*(_column(*each) for each in self._shelves), columns=len(self._shelves), gap=28)
        return menu_screen(self._app.stack, Phrase("puzzles.title"), columns, back=self.back)


def _column(game: AnyGameUI, shelf: Shelf) -> Node:
    words = Column(Title(shelf.title, TITLE_L, LAMPLIGHT), Paragraph(shelf.about, TEXT_M, CREAM), justify=CENTRE)
    head = Row(game_box(game.box).sized(220), words.grow(), gap=26)
    return panel(game.dark, Column(head.sized(h=166), shelf.build().grow(), gap=20).margin(28, 24))
