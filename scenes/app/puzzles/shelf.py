"""What a game offers to the puzzles' menu."""

from collections.abc import Iterable

from assets.phrases import Phrase
from game.records import disk_problem
from game.storage.puzzle_book import PuzzleBook, Result
from scenes.app.navigator import Navigator
from scenes.ui.layout import Node
from scenes.ui.scene import Scene


class Shelf:
    """One game's puzzles. `build` gets a column of the menu, on the game's dark colour."""

    title: Phrase
    about: Phrase
    menu: Scene  # The one that it stands in, to come back to.

    def __init__(self, app: Navigator, book: PuzzleBook) -> None:
        self.app = app
        self.book = book

    def build(self) -> Node:
        raise NotImplementedError

    def art(self) -> Iterable[str]:
        return ()

    def update(self) -> None:
        """Look after slow work, on every frame while the menu is in front."""

    def note(self, result: Result) -> None:
        try:
            self.book.add(result)
        except OSError as error:
            self.app.stack.notify(Phrase("puzzles.unsaved", cause=disk_problem(error)))
