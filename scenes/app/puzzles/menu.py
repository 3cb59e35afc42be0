"""The puzzles' menu: each game's shelf, side by side."""

from collections.abc import Iterable

from assets.phrases import Phrase
from game.storage.puzzle_book import PuzzleBook
from scenes.app.navigator import Navigator
from scenes.app.parts.menu import BACKDROP, Menu, game_shelf
from scenes.ui.layout import Grid, Node


class PuzzleMenu(Menu):
    def __init__(self, app: Navigator) -> None:
        super().__init__(app)
        book = PuzzleBook(app.home)
        self._shelves = [(game, shelf) for game in app.game_uis.values() if (shelf := game.puzzles(app, book))]
        for _, shelf in self._shelves:
            shelf.menu = self

    def art(self) -> Iterable[str]:
        return [BACKDROP, *(name for game, shelf in self._shelves for name in (f"{game.id}/box", *shelf.art()))]

    def update(self) -> None:
        for _, shelf in self._shelves:
            shelf.update()

    def build(self) -> Node:
        shelves = (game_shelf(game, shelf.title, shelf.about, shelf.build().grow()) for game, shelf in self._shelves)
        columns = Grid(*shelves, columns=len(self._shelves), gap=28)
        return self.screen(Phrase("puzzles.title"), columns)
